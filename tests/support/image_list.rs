//! The images that upcheck expects kubeadm to pull: those that it misses in an empty registry.

use std::collections::BTreeSet;
use std::io::{BufRead as _, BufReader, Write as _};
use std::net::TcpListener;
use std::sync::LazyLock;
use std::thread;

use crate::{Scratch, text};

/// The host of a registry that has nothing.
static EMPTY: LazyLock<String> = LazyLock::new(|| {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let host = listener.local_addr().unwrap().to_string();
    thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let lines = BufReader::new(&stream).lines().map_while(Result::ok);
            let head = Vec::from_iter(lines.take_while(|line| !line.is_empty()));
            let is_ping = head.first().is_some_and(|request| request.contains(" /v2/ "));
            let status = if is_ping { "200 OK" } else { "404 Not Found" };
            let headers = "Docker-Distribution-Api-Version: registry/2.0\r\nContent-Length: 0";
            let _ = write!(stream, "HTTP/1.0 {status}\r\n{headers}\r\n\r\n");
        }
    });
    host
});

/// For a ClusterConfiguration that uses registry.k8s.io, k8s.gcr.io or registry.example.com.
pub fn expected_of(version: &str, configuration: &str) -> BTreeSet<String> {
    let empty = &*EMPTY;
    let hosts = ["registry.k8s.io", "k8s.gcr.io", "registry.example.com"];
    let mirrors = hosts.map(|host| format!("'{host}' = '{empty}'\n")).concat();
    let scratch = Scratch::new();
    scratch.write("c.toml", format!("[settings.images.mirrors]\n{mirrors}"));
    scratch.write("kubeadm.yaml", configuration);
    let run = scratch.run(&format!(
        "check --no-cluster --to {version} --planned kubeadm.yaml --config c.toml \
         --allow-host {empty} --only images -o json"
    ));
    let image = |finding: &serde_json::Value| {
        text(&finding["message"]).split(' ').next().unwrap().to_owned()
    };
    let cluster = run.expect(1).cluster();
    let findings = cluster.list("findings");
    assert!(findings.iter().all(|finding| finding["severity"] == "blocker"), "{findings:?}");
    findings.iter().map(image).collect()
}
