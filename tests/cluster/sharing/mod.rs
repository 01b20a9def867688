//! Plugins through a real registry, beside real oras and cosign.

mod keyless;
mod keys;
mod rule_files;
mod sigstore;

use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use base64::prelude::{BASE64_STANDARD, Engine as _};
use serde_json::json;
use support::{Run, Scratch, assert_in_namespace, assert_no_secret, text};
use upcheck_core::reference::Digest;
use upcheck_input::package;

use crate::registry::{PASSWORD, Registry, USER};

const NODES: &str = "needs.a = {resource = 'nodes', fields = []}";
const CLUSTER: &str = "{apiVersion: v1, kind: Node, metadata: {name: a}, spec: {}}";
const CHECK: &str = "--from c.yaml --assume-complete --only test/p --as-of 2026-01-01 -o json";

/// An operator with a cache of their own, and the plugin `test/p` at `repo`.
struct Site {
    scratch: Scratch,
    repo: String,
}

impl Site {
    fn new(registry: &Registry) -> Self {
        let scratch = Scratch::new();
        scratch.write("c.yaml", CLUSTER);
        Self { scratch, repo: format!("{}/team/p", registry.host) }
    }

    /// `REPO` in `args` is the plugin's repository.
    fn command(&self, args: &str) -> Command {
        let mut command = self.scratch.command(&args.replace("REPO", &self.repo));
        command.env_remove("XDG_CACHE_HOME");
        command
    }

    fn run(&self, args: &str) -> Run {
        Run::of(&mut self.command(args), "")
    }

    /// Returns the reference with its digest.
    fn publish(&self, tag: &str, rule: &str, needs: &str) -> String {
        self.scratch.plugin("p", rule, needs);
        self.run(&format!("plugin push p.wasm REPO:{tag} --force"))
            .expect(0)
            .stdout
            .trim()
            .to_owned()
    }

    fn tool(&self, program: &str, args: &str) -> Run {
        assert_in_namespace();
        let mut command = Command::new(program);
        self.scratch.isolate(&mut command);
        let args = args.replace("REPO", &self.repo);
        Run::of(command.env("COSIGN_PASSWORD", "").args(args.split_whitespace()), "").expect(0)
    }

    fn sign(&self, version: u8, key: &str, pinned: &str) {
        let cosign = format!("cosign-{version}");
        if !self.scratch.path(&format!("{key}.key")).exists() {
            self.tool(&cosign, &format!("generate-key-pair --output-key-prefix {key}"));
        }
        let mut unlogged = "--tlog-upload=false";
        if version == 3 {
            self.tool(&cosign, "signing-config create --out no-log.json");
            // Without a trusted root, cosign would try to download the public one.
            self.tool(&cosign, "trusted-root create --out no-root.json");
            unlogged = "--signing-config no-log.json --trusted-root no-root.json";
        }
        self.tool(&cosign, &format!("sign --yes --key {key}.key {unlogged} {pinned}"));
    }

    /// The plugin's own version need not be its tag.
    fn publish_version(&self, tag: &str, version: &str) {
        let manifest = self.scratch.plugin("p", "fine", "").read("plugin.toml");
        self.scratch.write("plugin.toml", manifest.replace("'1'", &format!("'{version}'")));
        self.run("plugin pack p.wasm --out p.wasm").expect(0);
        self.run(&format!("plugin push p.wasm REPO:{tag} --force")).expect(0);
    }

    /// The rule that the locked plugin has, which tells its builds apart.
    fn rule(&self) -> String {
        let cluster = self.run(CHECK).cluster();
        let vote = &cluster.list("votes")[0];
        text(vote["judgedRules"].get(0).unwrap_or_else(|| panic!("{vote}")))
    }

    fn blobs(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.scratch.path(".cache/upcheck/blobs")).unwrap();
        entries.map(|entry| entry.unwrap().path()).collect()
    }
}

#[test]
#[ignore = "needs namespace, docker-registry, oras"]
fn oras_pulls_what_we_push_and_pushes_what_we_add() {
    let registry = Registry::start();
    let site = Site::new(&registry);
    site.publish("1.0.0", "fine", NODES);
    site.tool("oras", "pull --plain-http REPO:1.0.0 --output pulled");
    let read = |name| fs::read(site.scratch.path(name)).unwrap();
    assert!(read("pulled/p.wasm") == read("p.wasm"));

    site.run("plugin push p.wasm REPO:1.0.0").expect(0);
    site.scratch.plugin("p", "warn", NODES).write("config.json", "{}").write("a.txt", "a");
    site.run("plugin push p.wasm REPO:1.0.0").expect(2).says("--force");
    let config = "--config config.json:application/vnd.wasm.config.v0+json";
    site.tool("oras", &format!("push --plain-http REPO:oras {config} p.wasm:application/wasm"));
    site.tool("oras", "push --plain-http REPO:text a.txt");
    let held = site.tool("oras", "resolve --plain-http REPO:oras").stdout;
    site.run("plugin push p.wasm REPO:oras").expect(0).says(&held);
    site.tool("oras", "push --plain-http REPO:more p.wasm:application/wasm a.txt");
    site.run("plugin push p.wasm REPO:more").expect(2).says("--force");
    site.run("plugin add REPO:text --yes").expect(2).says("it is not a plugin");
    site.run("plugin add REPO:none --yes").expect(2).says("no such tag: use one of: 1.0.0, ");
    site.run("plugin inspect REPO:oras").expect(0).says("warn (before nodes)");

    site.run(&format!("{CHECK} --plugin REPO:oras")).expect(2).says("pass --yes");
    site.run(&format!("{CHECK} --plugin REPO:oras --yes")).expect(0).says("nodes: names only");
    site.run("plugin add REPO:oras").expect(2).says("nodes: names only").says("pass --yes");
    assert!(!site.scratch.path("upcheck.lock").exists());
    site.run("plugin add REPO:oras --yes").expect(0);
    assert_eq!(site.rule(), "warn");
    site.run("plugin list").expect(0).says("/team/p:oras@sha256:");
    site.run("plugin remove test/p").expect(0);
    site.run(CHECK).expect(2).says("no plugin is named");
}

#[test]
#[ignore = "needs namespace, docker-registry, oras, cosign-2, cosign-3"]
fn only_the_keys_signature_of_that_very_digest_counts() {
    for version in [2, 3] {
        let registry = Registry::start();
        let site = Site::new(&registry);
        let add = |tag: &str| site.run(&format!("plugin add REPO:{tag} --key good.pub --yes"));
        let (first, second) =
            (site.publish("1.0.0", "fine", NODES), site.publish("1.1.0", "warn", NODES));
        site.sign(version, "good", &first);
        add("1.1.0").expect(2).says("it is not signed");
        add("1.0.0").expect(0).says("It is signed with the key");
        site.run("plugin update --yes").expect(2).says("it is not signed: have its publisher");
        site.sign(version, "other", &second);
        add("1.1.0").expect(2).says("is not signed with the key");

        // The good key's signature of another digest, moved to where this one's belongs.
        let suffix = if version == 2 { ".sig" } else { "" };
        let [from, to] = [&first, &second]
            .map(|pinned| pinned.split_once('@').unwrap().1.replace(':', "-") + suffix);
        site.tool("oras", &format!("tag --plain-http REPO:{from} {to}"));
        add("1.1.0").expect(2).says("is not signed with the key");

        site.run("plugin add REPO:1.0.0 --key good.key").expect(2).says("not cosign.key");
        site.run("plugin update --yes").expect(2).says("is not signed with the key");
        site.run("plugin add REPO:1.1.0 --yes").expect(2).says("is locked with a key");
        assert_eq!(site.rule(), "fine");

        site.scratch.write(
            "upcheck.toml",
            format!("trust = [{{prefix = '{}', key = 'other.pub'}}]", registry.host),
        );
        site.run(CHECK).expect(3).says("is not signed with the key");
        site.run("plugin inspect REPO:1.0.0").expect(2).says("is not signed with the key");
    }
}

#[test]
#[ignore = "needs namespace, docker-registry"]
fn a_moved_tag_and_wider_access_wait_for_the_operator() {
    let registry = Registry::start();
    let site = Site::new(&registry);
    site.publish("stable", "fine", NODES);
    site.run("plugin add REPO:stable --yes").expect(0);
    site.publish("stable", "warn", NODES);
    site.run("plugin update --dry-run").expect(1).says("test/p 1 to 1");
    assert_eq!(site.rule(), "fine");
    site.run("plugin update").expect(0);
    assert_eq!(site.rule(), "warn");

    site.publish("1.9.0", "fine", NODES);
    site.run("plugin add REPO:1.9.0 --yes").expect(0);
    site.publish("1.10.0", "echo", &format!("{NODES}\nneeds.b.fact = 'helm-releases'"));
    site.publish("2.0.0-rc.1", "warn", NODES);
    site.run("plugin update").expect(2).says("+ helm-releases").says("pass --yes");
    site.run("rbac --only test/p").expect(0).never_says("secrets");
    assert_eq!(site.rule(), "fine");
    site.run("plugin update --yes").expect(0);
    assert_eq!(site.run(CHECK).expect(0).cluster().echoed_names("b"), "complete");
    site.run("plugin update --dry-run").expect(0).says("up to date");

    let narrowed = site.scratch.read("upcheck.lock").replace("helm-releases", "planned");
    site.scratch.write("upcheck.lock", narrowed);
    let cluster = site.run(CHECK).expect(3).cluster();
    assert_eq!(
        (cluster.echoed_names("a"), cluster.echoed_names("b")),
        ("a complete".into(), "not-granted".into())
    );
    site.run("rbac --only test/p").expect(0).never_says("secrets");
    site.scratch.plugin("p", "echo", &format!("{NODES}\nneeds.b.fact = 'helm-releases'"));
    site.scratch.write("upcheck.toml", "plugins = [{file = 'p.wasm'}]");
    site.run("rbac --only test/p").expect(0).never_says("secrets");
}

#[test]
#[ignore = "needs namespace, docker-registry"]
fn a_built_in_is_replaced_only_on_the_operators_word() {
    let registry = Registry::start();
    let site = Site::new(&registry);
    site.scratch
        .plugin("p", "fine", "")
        .write("plugin.toml", site.scratch.read("plugin.toml").replace("test/p", "skew"));
    site.run("plugin pack p.wasm --out p.wasm").expect(0);
    site.run("plugin push p.wasm REPO").expect(0).says("/team/p:1@");
    site.run("plugin add REPO:1 --yes").expect(2).says("--replaces skew");
    site.run("plugin add REPO:1 --yes --replaces skew").expect(0);
    site.run("--from c.yaml --only skew").expect(0).says("Instead of skew: skew 1 from");
    site.publish("other", "fine", "");
    site.run("plugin add REPO:other --yes --replaces skew").expect(2).says("plugin remove skew");

    site.run("plugin export --out b.tar").expect(0);
    site.run("plugin import b.tar").expect(0);
    site.run("plugin remove skew").expect(0);
    site.run("plugin import b.tar --yes").expect(2).says("pass --replaces skew");
    site.run("plugin import b.tar --yes --replaces skew").expect(0);
}

#[test]
#[ignore = "needs namespace, docker-registry"]
fn an_older_build_under_a_newer_tag_waits_for_the_operator() {
    let registry = Registry::start();
    let site = Site::new(&registry);
    site.publish_version("1.0.0", "1.0.0");
    site.publish_version("1.1.0", "0.9.0");
    site.run("plugin add REPO:1.0.0 --yes").expect(0);
    site.run("plugin update").expect(2).says("older version");
    site.run("plugin update --yes").expect(0).says("Locked test/p 0.9.0");
}

#[test]
#[ignore = "needs namespace, docker-registry"]
fn an_update_leaves_its_major_version_only_when_asked() {
    let registry = Registry::start();
    let site = Site::new(&registry);
    site.publish_version("stable", "1.0.0");
    site.run("plugin add REPO --yes").expect(2).says("no such tag: use one of: stable");
    for tag in ["1.0.0", "v1.2.0", "2.0.0", "3.0.0-rc.1"] {
        site.publish_version(tag, tag.trim_start_matches('v'));
    }
    let newer = "2.0.0 is a newer major version: to move to it, pass --major";
    site.run("plugin add REPO:1.0.0 --yes").expect(0);
    site.run("plugin update").expect(0).says("Locked test/p 1.2.0").says(newer);
    site.run("plugin update --dry-run").expect(0).says("stays at 1.2.0").says(newer);
    site.run("plugin update --dry-run --major").expect(1).says("1.2.0 to 2.0.0");
    site.run("plugin update --major").expect(0).says("Locked test/p 2.0.0").never_says("--major");

    site.run("plugin add REPO:stable --yes").expect(0);
    site.publish_version("stable", "2.0.0");
    site.run("plugin update --yes").expect(0).says("stays at 1.0.0").says(newer);
    site.run("plugin update --major").expect(0).says("Locked test/p 2.0.0");

    site.run("plugin add REPO --yes").expect(0);
    assert!(site.scratch.read("upcheck.lock").contains("/team/p:2.0.0\""));
    site.publish_version("latest", "1.5.0");
    site.run("plugin add REPO --yes").expect(0).says("Locked test/p 1.5.0");
}

#[test]
#[ignore = "needs namespace, docker-registry, oras, cosign-3"]
fn a_mirror_serves_a_signed_plugin_under_its_original_name() {
    let (mut registry, mirror) = (Registry::start(), Registry::start());
    let site = Site::new(&registry);
    let copy = |tag: &str| {
        let plain = "--from-plain-http --to-plain-http";
        site.tool("oras", &format!("cp -r {plain} REPO:{tag} {}/copies/p:{tag}", mirror.host));
    };
    let mirrors = format!("mirrors.'{}/team' = '{}/copies'", registry.host, mirror.host);
    let trust = format!("trust = [{{prefix = '{}', key = 'good.pub'}}]", registry.host);
    site.scratch.write("upcheck.toml", format!("{mirrors}\n{trust}"));
    site.sign(3, "good", &site.publish("1.0.0", "fine", NODES));
    site.sign(3, "good", &site.publish("1.1.0", "warn", NODES));
    site.run("plugin add REPO:1.0.0 --yes").expect(2).says("/copies/p has no such tag");
    copy("1.0.0");
    copy("1.1.0");
    registry.stop();

    site.run("plugin add REPO:1.0.0 --yes").expect(0).says("It is signed with the key");
    site.run("plugin update").expect(0);
    let lock = site.scratch.read("upcheck.lock");
    assert!(lock.contains(&format!("{}:1.1.0", site.repo)) && !lock.contains("/copies/"), "{lock}");
    site.blobs().iter().for_each(|blob| fs::remove_file(blob).unwrap());
    assert_eq!(site.rule(), "warn");
}

#[test]
#[ignore = "needs namespace, docker-registry"]
fn the_cache_mends_itself_and_a_missing_plugin_is_never_skipped() {
    let mut registry = Registry::start();
    let site = Site::new(&registry);
    site.publish("1", "fine", NODES);
    for wait in [0, 5, 10, 20, 40, 80, 160] {
        let mut adding =
            site.command("plugin add REPO:1 --yes").stderr(Stdio::null()).spawn().unwrap();
        thread::sleep(Duration::from_millis(wait));
        let _ = adding.kill();
        adding.wait().unwrap();
        site.run("plugin list").expect(0).never_says("cannot load");
    }
    site.run("plugin add REPO:1 --yes").expect(0);
    let corrupt = || site.blobs().iter().for_each(|blob| fs::write(blob, "torn").unwrap());
    corrupt();
    let report = site.run(CHECK).expect(0).stdout;

    registry.stop();
    assert_eq!(site.run(CHECK).expect(0).stdout, report);
    corrupt();
    site.run(CHECK).expect(3).says("cannot load");
    site.blobs().iter().for_each(|blob| fs::remove_file(blob).unwrap());
    site.run(CHECK).expect(3).says("cannot load");
    site.run("rbac").expect(2).says("--skip test/p");
    site.run("rbac --skip test/p").expect(0);
    site.scratch.write("upcheck.lock", "");
    site.run("rbac").expect(2).says("restore it");
}

#[test]
#[ignore = "needs namespace, docker-registry, openssl"]
fn a_private_registry_takes_a_password_or_a_helper() {
    let mut registry = Registry::start();
    registry.lock();
    let (host, reply) = (&registry.host, json!({"Username": USER, "Secret": PASSWORD}));
    let auth = BASE64_STANDARD.encode(format!("{USER}:{PASSWORD}"));
    for login in [json!({"auths": {host: {"auth": auth}}}), json!({"credsStore": "test"})] {
        let site = Site::new(&registry);
        site.scratch
            .write(&format!(".docker/certs.d/{host}/ca.crt"), registry.scratch.read("ca.pem"));
        site.run("plugin add REPO:1 --yes").expect(2).says("docker login");
        site.scratch.write(".docker/config.json", login.to_string());
        site.scratch.program("docker-credential-test", &format!("cat >/dev/null; echo '{reply}'"));
        site.publish("1", if login["auths"].is_null() { "fine" } else { "warn" }, NODES);
        assert_no_secret(&site.run("-v plugin add REPO:1 --yes").expect(0).all());
        assert_no_secret(&site.scratch.read("upcheck.lock"));
        site.run(CHECK).expect(0);
    }
}

#[test]
#[ignore = "needs namespace, docker-registry, oras, cosign-2, cosign-3"]
fn a_bundle_carries_plugins_and_signatures_across_an_air_gap() {
    for version in [2, 3] {
        let mut registry = Registry::start();
        let (here, there) = (Site::new(&registry), Site::new(&registry));
        let pinned = here.publish("1", "echo", NODES);
        here.sign(version, "good", &pinned);
        here.sign(version, "other", &here.publish("2", "fine", NODES));
        here.sign(5 - version, "site", &pinned);
        for site in [&here, &there] {
            site.scratch.write("site.pub", here.scratch.read("site.pub"));
            site.scratch.write("upcheck.toml", "trust = [{prefix = '*', key = 'site.pub'}]");
        }
        here.run("plugin add REPO:2 --yes").expect(2).says("is not signed with the key");
        here.run("plugin add REPO:1 --key good.pub --yes").expect(0);
        here.run("plugin export --out b.tar").expect(0);
        here.tool("oras", "pull --oci-layout b.tar:test_p --output pulled");
        registry.stop();

        let bundle = fs::read(here.scratch.path("b.tar")).unwrap();
        there.scratch.write("cut.tar", &bundle[..bundle.len() / 2]).write("b.tar", bundle);
        there.scratch.write("other.pub", here.scratch.read("other.pub"));
        there.run("plugin import cut.tar --yes").expect(2).says("not a complete bundle");
        there
            .run("plugin import b.tar --key other.pub --yes")
            .expect(2)
            .says("is not signed with the key");
        there.run("plugin import b.tar").expect(2).says("pass --yes");
        there.run("plugin import b.tar --yes").expect(0);
        assert_eq!(there.scratch.read("upcheck.lock"), here.scratch.read("upcheck.lock"));
        assert_eq!(there.run(CHECK).expect(0).stdout, here.run(CHECK).stdout);
        there.run("plugin import b.tar").expect(0).says("Cached");
    }
}

#[test]
#[ignore = "needs namespace, docker-registry"]
fn a_rebuild_of_the_same_sources_moves_its_tag_and_other_sources_do_not() {
    let registry = Registry::start();
    let site = Site::new(&registry);
    let plain = fs::read(site.scratch.plugin("p", "warn", NODES).path("p.wasm")).unwrap();
    let push = |sources: &str, padding: u8| {
        let marked = package::with_sources(&plain, &Digest::of(sources.as_bytes())).unwrap();
        // A custom section with a name of one letter stands for what differs between builds.
        site.scratch.write("built.wasm", [marked, vec![0, 2, 1, padding]].concat());
        site.run("plugin push built.wasm REPO:1.0.0")
    };
    let first = push("a", b'x').expect(0).stdout;
    push("b", b'x').expect(2).says("--force");
    let second = push("a", b'y').expect(0).says("an earlier build of the same sources").stdout;
    assert_ne!(first, second);
}
