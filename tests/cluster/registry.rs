//! A real `docker-registry` on loopback, and the little of its API that fills it.

use std::fs::File;
use std::io::{Read as _, Write as _};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use support::{Run, Scratch, assert_in_namespace, digest};

pub const USER: &str = "robot";
pub const PASSWORD: &str = "PLANTED-password";
const PASSWORD_HASH: &str = "$2b$04$/Dxjibs/ZUzXEtnZET1fl.KV0gVfnukQTD2gR8e8gPNRLotB/YRE6";
const MANIFEST: &str = "application/vnd.oci.image.manifest.v1+json";
const INDEX: &str = "application/vnd.oci.image.index.v1+json";

pub struct Registry {
    /// Holds its storage, and after [`lock`](Self::lock) its authority, `ca.pem`.
    pub scratch: Scratch,
    /// `127.0.0.1:PORT`.
    pub host: String,
    process: Option<Child>,
}

impl Registry {
    /// In plain HTTP, and open to all.
    pub fn start() -> Self {
        assert_in_namespace();
        let host = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
        let mut registry = Self { scratch: Scratch::new(), host, process: None };
        registry.serve("", "");
        registry
    }

    /// Restarts it with TLS from a private authority, and a password.
    pub fn lock(&mut self) {
        self.lock_with(&[
            "-subj /CN=authority -keyout ca.key -out ca.pem",
            "-subj /CN=registry -keyout tls.key -out tls.pem -CA ca.pem -CAkey ca.key \
             -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=critical,CA:FALSE",
        ]);
    }

    /// The same with the self-signed `tls.pem` of the registry's own guide.
    pub fn lock_self_signed(&mut self) {
        self.lock_with(&[
            "-subj /CN=registry -keyout tls.key -out tls.pem -addext subjectAltName=IP:127.0.0.1",
        ]);
    }

    fn lock_with(&mut self, certificates: &[&str]) {
        let key = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2";
        for args in certificates.iter().map(|args| format!("{key} {args}")) {
            let mut openssl = Command::new("openssl");
            self.scratch.isolate(&mut openssl);
            Run::of(openssl.args(args.split_whitespace()), "").expect(0);
        }
        self.scratch.write("users", format!("{USER}:{PASSWORD_HASH}\n"));
        self.stop();
        self.serve(
            ", tls: {certificate: tls.pem, key: tls.key}",
            "auth: {htpasswd: {realm: test, path: users}}",
        );
    }

    fn serve(&mut self, tls: &str, auth: &str) {
        let storage = "storage: {filesystem: {rootdirectory: data}, delete: {enabled: true}}";
        let config =
            format!("version: 0.1\n{storage}\nhttp: {{addr: '{}'{tls}}}\n{auth}", self.host);
        let log = File::create(self.scratch.write("config.yml", config).path("log")).unwrap();
        let mut command = Command::new("docker-registry");
        self.scratch.isolate(&mut command);
        command.args(["serve", "config.yml"]).stdout(log.try_clone().unwrap()).stderr(log);
        self.process = Some(command.spawn().expect("docker-registry is on PATH"));
        let deadline = Instant::now() + Duration::from_secs(60);
        while TcpStream::connect(&self.host).is_err() {
            assert!(Instant::now() < deadline, "{}", self.scratch.read("log"));
            thread::sleep(Duration::from_millis(50));
        }
    }

    pub fn stop(&mut self) {
        if let Some(mut process) = self.process.take() {
            let _ = process.kill();
            let _ = process.wait();
        }
    }

    /// Whether upcheck has sent it any request since it was started.
    pub fn was_asked(&self) -> bool {
        self.scratch.read("log").contains("upcheck/")
    }

    /// Pushes `PATH:TAG` for Linux on these architectures: as an index if there are several.
    /// Returns the digest of each architecture's manifest.
    pub fn push_image(&self, image: &str, architectures: &[&str]) -> Vec<String> {
        let (path, tag) = image.rsplit_once(':').unwrap();
        let push = |architecture: &&str| {
            let platform = json!({"os": "linux", "architecture": architecture});
            let config = self.push_blob(path, &platform);
            let manifest =
                json!({"schemaVersion": 2, "mediaType": MANIFEST, "config": config, "layers": []});
            let mut entry = descriptor(MANIFEST, &manifest);
            let version =
                if architectures.len() == 1 { tag } else { entry["digest"].as_str().unwrap() };
            self.send("PUT", &format!("/v2/{path}/manifests/{version}"), MANIFEST, &manifest);
            entry["platform"] = platform;
            entry
        };
        let entries: Vec<Value> = architectures.iter().map(push).collect();
        if entries.len() > 1 {
            let index = json!({"schemaVersion": 2, "mediaType": INDEX, "manifests": entries});
            self.send("PUT", &format!("/v2/{path}/manifests/{tag}"), INDEX, &index);
        }
        entries.iter().map(|entry| support::text(&entry["digest"])).collect()
    }

    pub fn delete_manifest(&self, path: &str, digest: &str) {
        self.send("DELETE", &format!("/v2/{path}/manifests/{digest}"), MANIFEST, &Value::Null);
    }

    fn push_blob(&self, path: &str, content: &Value) -> Value {
        let blob = descriptor("application/vnd.oci.image.config.v1+json", content);
        let bytes = "application/octet-stream";
        let head = self.send("POST", &format!("/v2/{path}/blobs/uploads/"), bytes, &Value::Null);
        let location = head.lines().find_map(|line| line.strip_prefix("Location: ")).unwrap();
        self.send(
            "PUT",
            &format!("{location}&digest={}", blob["digest"].as_str().unwrap()),
            bytes,
            content,
        );
        blob
    }

    fn send(&self, method: &str, target: &str, media_type: &str, body: &Value) -> String {
        let body = if body.is_null() { String::new() } else { body.to_string() };
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let head = format!("Host: {}\r\nContent-Type: {media_type}", self.host);
        write!(
            stream,
            "{method} {target} HTTP/1.0\r\n{head}\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        )
        .unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        assert!(response.starts_with("HTTP/1.0 20"), "{method} {target}: {response}");
        response
    }
}

fn descriptor(media_type: &str, content: &Value) -> Value {
    let content = content.to_string();
    json!({"mediaType": media_type, "digest": digest(content.as_bytes()), "size": content.len()})
}

impl Drop for Registry {
    fn drop(&mut self) {
        self.stop();
    }
}
