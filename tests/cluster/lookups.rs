//! The lookup `image` against a real registry.

use base64::prelude::{BASE64_STANDARD, Engine as _};
use serde_json::json;
use support::{ASK, Scratch, assert_fits, assert_no_secret};

use crate::registry::{PASSWORD, Registry, USER};

#[test]
#[ignore = "needs namespace, docker-registry"]
fn an_image_has_only_the_platforms_that_the_registry_holds() {
    let (registry, scratch) = (Registry::start(), Scratch::new());
    registry.push_image("team/one:1", &["arm64"]);
    let parts = registry.push_image("team/many:1", &["amd64", "arm64", "s390x"]);
    registry.delete_manifest("team/many", &parts[1]);
    let by_digest = format!("many:gone@{}", parts[2]);
    let names = ["one:1", "many:1", &by_digest, "one:2", "none:1", "one:1#exists", "one:2#exists"];
    let keys = names.map(|name| format!("{}/team/{name}", registry.host));
    scratch.asking("image", &keys, "");

    let answers = scratch.run(ASK).expect(0).cluster().answers(&keys);
    assert!(answers.iter().all(|answer| answer == "not-granted") && !registry.was_asked());

    let allowed = format!("{ASK} --allow-host {}", registry.host);
    let answers = scratch.run(&allowed).expect(0).cluster().answers(&keys);
    answers.iter().for_each(|answer| assert_fits("wit/schemas/image.json", answer));
    let linux = |architecture| json!({"os": "linux", "architecture": architecture});
    assert_eq!(answers[0]["platforms"], json!([linux("arm64")]));
    assert_eq!(answers[1]["platforms"], json!([linux("amd64"), linux("s390x")]));
    assert_eq!(answers[2]["digest"], parts[2]);
    assert_eq!(answers[3..], [false, false, true, false].map(|exists| json!({"exists": exists})));
    assert!(registry.was_asked());
}

#[test]
#[ignore = "needs namespace, docker-registry, openssl"]
fn a_private_registry_takes_its_authority_and_dockers_credentials() {
    let (mut registry, scratch) = (Registry::start(), Scratch::new());
    registry.push_image("app:1", &["amd64"]);
    registry.lock();
    let host = &registry.host;
    let keys = [format!("{host}/app:1")];
    let run = |code| {
        let run = scratch.run(&format!("{ASK} -v --allow-host {host}")).expect(code);
        assert_no_secret(&run.all());
        run
    };
    scratch.asking("image", &keys, "");
    run(3).says("unknown authority");
    scratch.write("ca.pem", registry.scratch.read("ca.pem"));
    scratch.asking("image", &keys, &format!("hosts.'{host}'.ca-file = 'ca.pem'"));
    run(3).says("does not allow anonymous users");

    let log_in =
        |config: serde_json::Value| scratch.write(".docker/config.json", config.to_string());
    let auth = |password| BASE64_STANDARD.encode(format!("{USER}:{password}"));
    log_in(json!({"auths": {host: {"auth": auth("PLANTED-wrong")}}}));
    run(3).says("does not allow these credentials");
    log_in(json!({"auths": {host: {"auth": auth(PASSWORD)}}}));
    assert_eq!(run(0).cluster().answers(&keys)[0]["exists"], true);

    log_in(json!({"credHelpers": {host: "test"}}));
    run(3).says("its credential helper does not start");
    let reply = json!({"Username": USER, "Secret": PASSWORD});
    scratch.program("docker-credential-test", &format!("cat >/dev/null; echo '{reply}'; exit 1"));
    run(3).says("docker-credential-test failed");
    scratch.program("docker-credential-test", &format!("cat >/dev/null; echo '{reply}'"));
    run(0);
    let snapshot = "snapshot --from c.yaml --plugin p.wasm --only test/p --out s";
    scratch.run(&format!("{snapshot} --allow-host {host}")).expect(0);
    assert_no_secret(&scratch.read_snapshot("s"));
}

#[test]
#[ignore = "needs namespace, docker-registry, openssl"]
fn a_self_signed_registry_is_trusted_by_its_own_certificate_and_no_other() {
    let (mut registry, scratch) = (Registry::start(), Scratch::new());
    let host = registry.host.clone();
    scratch.asking(
        "image",
        &[format!("{host}/app:1")],
        &format!("hosts.'{host}'.ca-file = 'ca.pem'"),
    );
    let run = || scratch.run(&format!("{ASK} --allow-host {host}")).expect(3);
    registry.lock_self_signed();
    scratch.write("ca.pem", registry.scratch.read("tls.pem"));
    run().says("does not allow anonymous users");
    registry.lock_self_signed();
    run().says("unknown authority");
}
