//! Keyless signatures, made by real cosign with a private Sigstore.

use std::fs;

use super::sigstore::{Sigstore, token};
use super::{CHECK, NODES, Site};
use crate::registry::Registry;

const WORKFLOW: &str = "https://ci.example/acme/p/release.yml";
const ISSUER: &str = "https://issuer.example";

/// The flags that trust the workflow on any tag.
fn tags() -> String {
    format!("--identity {WORKFLOW}@refs/tags/v* --issuer {ISSUER} --trusted-root root.json")
}

impl Site {
    fn using(self, sigstore: &Sigstore) -> Self {
        self.scratch.write("root.json", &sigstore.trusted_root);
        self.scratch.write("services.json", &sigstore.signing_config);
        self
    }

    /// Runs `cosign COMMAND` as the workflow on this Git reference.
    fn as_workflow(&self, command: &str, git_ref: &str, pinned: &str) {
        let token = token(&format!("{WORKFLOW}@refs/{git_ref}"), ISSUER);
        let services = "--signing-config services.json --trusted-root root.json";
        self.tool(
            "cosign-3",
            &format!("{command} --yes {services} --identity-token {token} {pinned}"),
        );
    }
}

#[test]
#[ignore = "needs namespace, docker-registry, oras, cosign-3"]
fn only_the_identitys_signature_of_that_very_digest_counts() {
    let (registry, sigstore) = (Registry::start(), Sigstore::start());
    let site = Site::new(&registry).using(&sigstore);
    let add = |tag: &str, flags: &str| site.run(&format!("plugin add REPO:{tag} --yes {flags}"));
    let first = site.publish("1.0.0", "fine", NODES);
    add("1.0.0", &tags()).expect(2).says("it is not signed: have its publisher run `cosign sign 1");
    site.as_workflow("sign", "tags/v1.0.0", &first);
    let who =
        format!("--certificate-identity {WORKFLOW}@refs/tags/v1.0.0 --certificate-oidc-issuer");
    site.tool("cosign-3", &format!("verify --trusted-root root.json {who} {ISSUER} {first}"));

    site.scratch.write("other.json", Sigstore::start().trusted_root);
    let signer = format!("it is signed by {WORKFLOW}@refs/tags/v1.0.0 (issuer {ISSUER})");
    for (from, to, reason) in [
        ("tags/v*", "tags/v2*", &*signer),
        ("issuer.example", "issuer.example.org", &signer),
        ("root.json", "other.json", "add it with --trusted-root"),
        ("--trusted-root root.json", "", "add it with --trusted-root"),
        ("root.json", "services.json", "services.json: this is not a Sigstore trusted root"),
        ("acme/p", "*/p", "must name its owner"),
        (&format!("--issuer {ISSUER}"), "", "--issuer <URL>"),
    ] {
        add("1.0.0", &tags().replace(from, to)).expect(2).says(reason);
    }
    add("1.0.0", &tags()).expect(0).says("It is signed by https://").says("custom trusted root");
    add("1.0.0", "").expect(2).says("is locked with an identity");

    // Each of these leaves the next release without a signature that counts.
    let second = site.publish("1.1.0", "warn", NODES);
    let refused = |reason| site.run("plugin update --yes").expect(2).says(reason);
    refused("it is not signed: have");
    let [from, to] = [&first, &second].map(|it| it.split_once('@').unwrap().1.replace(':', "-"));
    site.tool("oras", &format!("tag --plain-http REPO:{from} {to}"));
    refused("does not match");
    site.scratch.write("scan.json", "{}");
    site.as_workflow(
        "attest --predicate scan.json --type https://a.example",
        "tags/v1.1.0",
        &second,
    );
    refused("an attestation is not a signature");
    site.as_workflow("sign", "heads/main", &second);
    refused("@refs/heads/main (issuer");
    assert_eq!(site.rule(), "fine");

    site.as_workflow("sign", "tags/v1.1.0", &second);
    fs::remove_file(site.scratch.path("root.json")).unwrap();
    site.run("plugin update").expect(0);
    assert_eq!(site.rule(), "warn");
    let lock = site.scratch.read("upcheck.lock");
    site.scratch.write("upcheck.lock", lock.replace("tags/v*", "tags/w*"));
    site.run(CHECK).expect(3).says("is not signed by");
    site.scratch.write("upcheck.lock", lock.replace("\nissuer =", "\n# issuer ="));
    site.run(CHECK).expect(2).says("needs both `identity` and `issuer`");
}

#[test]
#[ignore = "needs namespace, docker-registry, cosign-3"]
fn trust_names_an_identity_and_a_bundle_carries_it_across_an_air_gap() {
    let (mut registry, sigstore) = (Registry::start(), Sigstore::start());
    let [here, there] = [(); 2].map(|()| Site::new(&registry).using(&sigstore));
    let pinned = here.publish("1", "echo", NODES);
    let keys =
        format!("identity = '{WORKFLOW}@*', issuer = '{ISSUER}', trusted-root = 'root.json'");
    here.scratch.write("upcheck.toml", format!("trust = [{{prefix = '*', {keys}}}]"));
    here.run("plugin inspect REPO:1").expect(2).says("it is not signed");
    here.as_workflow("sign", "tags/v1", &pinned);
    here.run("plugin add REPO:1 --yes").expect(0).says("It is signed by");
    here.run("plugin export --out b.tar").expect(0);
    registry.stop();

    there.scratch.write("b.tar", fs::read(here.scratch.path("b.tar")).unwrap());
    let import = |flags: &str| there.run(&format!("plugin import b.tar --yes {flags}"));
    import(&tags().replace("acme", "other")).expect(2).says("check the identity");
    import("").expect(0).says("custom trusted root");
    assert_eq!(there.scratch.read("upcheck.lock"), here.scratch.read("upcheck.lock"));
    assert_eq!(there.run(CHECK).expect(0).stdout, here.run(CHECK).stdout);

    // The site's own signer stays in force over the one that the archive names.
    import(&tags()).expect(0).says("which was signed by");
    import("").expect(0).says("Cached");
    assert!(there.scratch.read("upcheck.lock").contains("@refs/tags/v*"));
}
