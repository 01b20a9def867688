//! The types of keys that real cosign signs and verifies with.

use std::fs;

use base64::prelude::{BASE64_STANDARD, Engine as _};
use serde_json::json;

use super::{NODES, Site};
use crate::registry::Registry;

#[test]
#[ignore = "needs namespace, docker-registry, openssl, cosign-2, cosign-3"]
fn each_type_of_key_verifies_its_own_signature_and_no_other() {
    let curve = |name| format!("EC -pkeyopt ec_paramgen_curve:{name}");
    for version in [2, 3] {
        let registry = Registry::start();
        let (site, cosign) = (Site::new(&registry), format!("cosign-{version}"));
        for (name, algorithm) in [
            ("ed25519", "ED25519".to_owned()),
            ("p384", curve("P-384")),
            ("p521", curve("P-521")),
            ("rsa", "RSA".to_owned()),
        ] {
            for key in [name, "other"] {
                site.tool("openssl", &format!("genpkey -out {key}.pem -algorithm {algorithm}"));
                let import =
                    format!("import-key-pair -y --key {key}.pem --output-key-prefix {key}");
                site.tool(&cosign, &import);
            }
            // With a signing config, cosign 3.0 refuses its own Ed25519 signature.
            let unlogged = "--use-signing-config=false --tlog-upload=false";
            let pinned = site.publish(name, name, NODES);
            site.tool(&cosign, &format!("sign --yes --key {name}.key {unlogged} {pinned}"));
            let add = |key| site.run(&format!("plugin add REPO:{name} --key {key}.pub --yes"));
            add("other").expect(2).says("is not signed with the key");
            add(name).expect(0);
        }
    }
}

/// As a key management service signs.
#[test]
#[ignore = "needs namespace, docker-registry, openssl, cosign-2"]
fn an_rsa_signature_may_have_a_longer_hash() {
    let registry = Registry::start();
    let site = Site::new(&registry);
    site.tool("openssl", "genpkey -out rsa.pem -algorithm RSA");
    site.tool("openssl", "pkey -in rsa.pem -pubout -out rsa.pub");
    for (hash, code) in [("sha384", 0), ("sha512", 0), ("sha1", 2)] {
        let pinned = site.publish(hash, hash, NODES);
        let critical = json!({
            "identity": {"docker-reference": site.repo},
            "image": {"docker-manifest-digest": pinned.split_once('@').unwrap().1},
            "type": "cosign container image signature",
        });
        site.scratch.write("payload", json!({"critical": critical}).to_string());
        site.tool("openssl", &format!("dgst -{hash} -sign rsa.pem -out raw payload"));
        let signature = BASE64_STANDARD.encode(fs::read(site.scratch.path("raw")).unwrap());
        site.scratch.write("sig", signature);
        site.tool(
            "cosign-2",
            &format!("attach signature --payload payload --signature sig {pinned}"),
        );
        if code == 0 {
            let flags = format!("--insecure-ignore-tlog --signature-digest-algorithm {hash}");
            site.tool("cosign-2", &format!("verify --key rsa.pub {flags} {pinned}"));
        }
        site.run(&format!("plugin add REPO:{hash} --key rsa.pub --yes")).expect(code);
    }
    site.tool("openssl", "genpkey -out ed448.pem -algorithm ED448");
    site.tool("openssl", "pkey -in ed448.pem -pubout -out ed448.pub");
    site.run("plugin add REPO:sha384 --key ed448.pub").expect(2).says("is not supported");
}
