//! The lookups `image` and `url`, against mocks of what a plain registry does not do.

use serde_json::json;
use support::{ASK, Scratch, assert_fits, assert_no_secret};

use crate::api_server::{ApiServer, Reply, dead_url, status};

fn reply(code: u16, header: &str, body: &str) -> Option<Reply> {
    Some(Reply::raw(code, header, body.as_bytes()))
}

fn text(body: &str) -> Option<Reply> {
    reply(200, "Content-Type: text/plain", body)
}

fn host(url: &str) -> &str {
    url.trim_start_matches("http://")
}

#[test]
fn a_redirect_is_followed_only_to_an_allowed_host() {
    let storage = ApiServer::start(|_| text("v1.34.2\n"));
    let location = format!("Location: {}/file", storage.url);
    let front = ApiServer::start(move |request| match &*request.path {
        "/stable.txt" => reply(302, &location, ""),
        _ => Some(status(404)),
    });
    let keys = ["stable.txt", "other.txt"].map(|name| format!("{}/{name}", front.url));
    let scratch = Scratch::new();
    scratch.asking("url", &keys, "");
    let one = format!("{ASK} --allow-host {}", host(&front.url));
    scratch.run(&one).expect(3).says(&format!("pass --allow-host {}", host(&storage.url)));
    assert_eq!(storage.saw(""), 0);

    let both = format!("{one},{}", host(&storage.url));
    let answers = scratch.run(&both).expect(0).cluster().answers(&keys);
    assert_eq!(answers, [json!({"exists": true, "text": "v1.34.2\n"}), json!({"exists": false})]);
    assert_fits("wit/schemas/url.json", &answers[0]);
}

#[test]
fn a_token_is_fetched_only_from_an_allowed_service() {
    let service = ApiServer::start(|request| {
        let is_right = request.path.contains("scope=repository%3aapp%3apull&service=mock");
        text(if is_right { r#"{"token": "PLANTED-token"}"# } else { "{}" })
    });
    let challenge =
        format!("WWW-Authenticate: Bearer realm=\"{}/t\",service=\"mock\"", service.url);
    let registry = ApiServer::start(move |request| {
        let is_known = request.head.contains("bearer planted-token");
        reply(if is_known { 200 } else { 401 }, &challenge, "")
    });
    let keys = [format!("{}/app:1#exists", host(&registry.url))];
    let scratch = Scratch::new();
    scratch.asking("image", &keys, "");
    let one = format!("{ASK} -v --allow-host {}", host(&registry.url));
    scratch.run(&one).expect(3).says("the token service");
    assert_eq!(service.saw(""), 0);
    let run = scratch.run(&format!("{one},{}", host(&service.url))).expect(0);
    assert_eq!(run.cluster().answers(&keys), [json!({"exists": true})]);
    assert_no_secret(&run.all());
}

#[test]
fn only_a_registrys_own_404_means_not_found() {
    let page = || reply(200, "Content-Type: text/html", "");
    type Status = fn(&str) -> u16;
    let servers: [(Status, &str); 4] = [
        (|_| 404, "does not answer like an OCI registry"),
        (|path| if path == "/v2/" { 200 } else { 429 }, "answered 429"),
        (|path| if path == "/v2/" { 200 } else { 403 }, "answered 403"),
        (|_| 200, "does not answer like an OCI registry"),
    ];
    let scratch = Scratch::new();
    for (code, reason) in servers {
        let server = ApiServer::start(move |request| match code(&request.path) {
            200 => page(),
            code => reply(code, "Retry-After: 0", ""),
        });
        scratch.asking("image", &[format!("{}/app:1#exists", host(&server.url))], "");
        scratch.run(&format!("{ASK} --allow-host 127.0.0.1")).expect(3).says(reason);
    }
}

#[test]
fn a_host_that_is_down_slow_or_endless_is_unknown() {
    let server = ApiServer::start(|request| match &*request.path {
        "/big" => text(&"x".repeat(65 << 10)),
        _ => Some(Reply::Stall),
    });
    let scratch = Scratch::new();
    let run = |keys: &[String]| {
        scratch.asking("url", keys, "limits.request-timeout = '300ms'");
        scratch.run(&format!("{ASK} --allow-host 127.0.0.1")).expect(3)
    };
    run(&[format!("{}/big", server.url)]).says("raise `url-size`");
    run(&[dead_url()]).says("cannot reach");
    let keys: Vec<String> = (0..200).map(|n| format!("{}/slow{n}", server.url)).collect();
    run(&keys).says("raise `request-timeout`");
    assert!(server.saw("/slow") < 50, "a dead host is given up");
}

#[test]
fn a_snapshot_replays_answers_until_the_host_is_allowed_again() {
    let server = ApiServer::start(|request| text(&format!("answer {}", request.repeats)));
    let keys = [format!("http://me:PLANTED-a@{}/file?signature=PLANTED-b", host(&server.url))];
    let scratch = Scratch::new();
    scratch.asking("url", &keys, "");
    let plugin = "--plugin p.wasm --only test/p";
    scratch
        .run(&format!("snapshot --from c.yaml {plugin} --out s --allow-host 127.0.0.1"))
        .expect(0);
    assert_no_secret(&scratch.read_snapshot("s"));
    for (flags, expected) in [("", "answer 0"), ("--allow-host 127.0.0.1", "answer 1")] {
        let cluster =
            scratch.run(&format!("--from s {plugin} -o json {flags}")).expect(0).cluster();
        assert_eq!(cluster.answers(&keys)[0]["text"], expected);
    }
}

#[test]
fn an_image_that_is_named_by_sha512_is_checked_against_it() {
    const INDEX: &str = r#"{"manifests": []}"#;
    let (server, scratch) = (ApiServer::start(|_| text(INDEX)), Scratch::new());
    let run = |content: &str| {
        let digest = ring::digest::digest(&ring::digest::SHA512, content.as_bytes());
        let hex = String::from_iter(digest.as_ref().iter().map(|byte| format!("{byte:02x}")));
        scratch.asking("image", &[format!("{}/app@sha512:{hex}", host(&server.url))], "");
        scratch.run(&format!("{ASK} --allow-host 127.0.0.1"))
    };
    run(INDEX).expect(0);
    run("other").expect(3).says("sent content that does not match");
}
