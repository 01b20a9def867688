//! Pulls from a mock registry, for what a real one does not do on demand.

use std::fs;
use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering};

use base64::prelude::{BASE64_STANDARD, Engine as _};
use serde_json::{Value, json};
use support::{Run, Scratch, digest, repository};

use crate::api_server::{ApiServer, Reply, Request, status};

/// The plugin `test/p`, and a user with a cache of their own.
struct Site {
    scratch: Scratch,
    plugin: Vec<u8>,
}

impl Site {
    fn new() -> Self {
        let scratch = Scratch::new();
        let plugin = fs::read(scratch.plugin("p", "fine", "").path("p.wasm")).unwrap();
        Self { scratch, plugin }
    }

    /// Where `script` has no reply, it has the plugin under the tag `1` of every repository.
    fn registry(
        &self,
        script: impl Fn(&Request) -> Option<Reply> + Send + Sync + 'static,
    ) -> ApiServer {
        let plugin = self.plugin.clone();
        let layer = json!({"mediaType": "application/wasm", "digest": digest(&plugin)});
        ApiServer::start(move |request| {
            script(request).or_else(|| {
                Some(match &*request.path {
                    "/v2/" => Reply::Json(200, json!({})),
                    path if path.ends_with("/manifests/1") => {
                        Reply::Json(200, json!({"layers": [layer]}))
                    }
                    path if path.contains("/blobs/") => Reply::raw(200, "A: b", &plugin),
                    _ => status(404),
                })
            })
        })
    }

    fn run(&self, args: &str, variables: &[(&str, &str)]) -> Run {
        let mut command = self.scratch.command(args);
        Run::of(command.env_remove("XDG_CACHE_HOME").envs(variables.iter().copied()), "")
    }
}

fn host(server: &ApiServer) -> &str {
    server.url.trim_start_matches("http://")
}

/// Asks for a token, unless the request has this header.
fn demand(authorization: &str, request: &Request, challenge: &str) -> Option<Reply> {
    let has_it = request.head.contains(&format!("authorization: {authorization}").to_lowercase());
    (!has_it).then(|| Reply::raw(401, &format!("WWW-Authenticate: {challenge}"), b""))
}

fn password(password: &str) -> String {
    BASE64_STANDARD.encode(format!("me:{password}"))
}

fn login(host: &str, secret: &str) -> Value {
    json!({"auths": {host: {"auth": password(secret)}}})
}

#[test]
fn a_short_or_altered_download_leaves_nothing_and_tags_come_in_pages() {
    const SHORT: u8 = 0;
    const ALTERED: u8 = 1;
    const WHOLE: u8 = 2;
    let Site { scratch, plugin } = Site::new();
    let layer = json!({"mediaType": "application/wasm", "digest": digest(&plugin)});
    let fault = Arc::new(AtomicU8::new(SHORT));
    let current = fault.clone();
    let server = ApiServer::start(move |request| {
        let path = request.path.strip_prefix("/v2/")?.trim_start_matches("p/");
        Some(match (path.split_once('/'), current.load(Ordering::Relaxed)) {
            (None, _) => Reply::Json(200, json!({})),
            (Some(("manifests", tag)), _) => {
                Reply::Json(200, json!({"layers": [layer], "tag": tag}))
            }
            (Some(("blobs", _)), SHORT) => Reply::Reset,
            (Some(("blobs", _)), ALTERED) => Reply::raw(200, "A: b", &plugin[1..]),
            (Some(("blobs", _)), _) => Reply::raw(200, "A: b", &plugin),
            (Some((_, "list?last=a")), _) => Reply::Json(200, json!({"tags": ["v1.2.0", "x"]})),
            (Some(("tags", _)), _) => {
                Reply::raw(200, "Link: <list?last=a>; rel=\"next\"", br#"{"tags": ["1.1.0"]}"#)
            }
            _ => status(404),
        })
    });
    let run = |args: &str| Run::of(scratch.command(args).env_remove("XDG_CACHE_HOME"), "");
    let add = format!("plugin add {}/p:1.0.0 --yes", server.url.trim_start_matches("http://"));
    for (mode, reason) in [(SHORT, "cannot reach"), (ALTERED, "sent content that does not match")] {
        fault.store(mode, Ordering::Relaxed);
        run(&add).expect(2).says(reason);
        assert!(!scratch.path("upcheck.lock").exists());
    }
    fault.store(WHOLE, Ordering::Relaxed);
    let by_sha512 = add.replace(":1.0.0", &format!("@sha512:{}", "0".repeat(128)));
    run(&by_sha512).expect(2).says("must be named by sha256");
    run(&add).expect(0);
    run("plugin update").expect(0).says("/p:v1.2.0@sha256:");
}

#[test]
fn a_login_is_found_where_docker_and_podman_keep_it() {
    let site = Site::new();
    let right = password("right");
    let registry = site.registry(move |request| {
        demand("Bearer ready", request, "Basic")?;
        demand(&format!("Basic {right}"), request, "Basic realm=\"r\"")
    });
    let (host, scratch) = (host(&registry), &site.scratch);
    let inspect = |variables: &[_]| site.run(&format!("plugin inspect {host}/p:1"), variables);
    let store = r#"cat >/dev/null; echo '{"Username": "me", "Secret": "right"}'"#;
    scratch.program("docker-credential-full", store);
    scratch
        .program("docker-credential-empty", "cat >/dev/null; echo credentials not found; exit 1");
    let entry = |entry: Value| json!({"auths": {format!("https://{host}/v2/"): entry}});
    let with_store =
        |store: &str, secret| json!({"credsStore": store, "auths": login(host, secret)["auths"]});
    for (config, code) in [
        (with_store("full", "stale"), 0),
        (with_store("empty", "right"), 0),
        (with_store("empty", "stale"), 2),
        (entry(json!({"auth": "", "username": "me", "password": "right"})), 0),
        (entry(json!({"auth": password("right"), "identitytoken": ""})), 0),
        (entry(json!({"registrytoken": "ready"})), 0),
        (login("other.example", "right"), 2),
    ] {
        scratch.write(".docker/config.json", config.to_string());
        let run = inspect(&[]);
        assert_eq!(run.code, code, "{config}: {}", run.all());
    }

    let right = login(host, "right").to_string();
    scratch.write("run/containers/auth.json", &right);
    inspect(&[("XDG_RUNTIME_DIR", "run")]).expect(0);
    inspect(&[("REGISTRY_AUTH_FILE", "run/containers/auth.json")]).expect(0);
    inspect(&[("DOCKER_AUTH_CONFIG", "{")]).expect(2).says("DOCKER_AUTH_CONFIG: it is not valid");
    scratch.write(".docker/config.json", login(host, "stale").to_string());
    inspect(&[("DOCKER_AUTH_CONFIG", &right)]).expect(0);
}

#[test]
fn a_mirror_gets_its_own_login_and_never_that_of_the_registry() {
    let site = Site::new();
    let (origin, own) = (site.registry(|_| None), format!("Basic {}", password("mirror")));
    let mirror = site.registry(move |request| demand(&own, request, "Basic realm=\"r\""));
    let (from, to) = (host(&origin), host(&mirror));
    let (add, mut logins) = (format!("plugin add {from}/p:1 --yes"), login(from, "origin"));
    site.scratch.write("upcheck.toml", format!("mirrors.'{from}' = '{to}/cache'"));
    site.scratch.write(".docker/config.json", logins.to_string());
    site.run(&add, &[]).expect(2).says(&format!("docker login {to}"));

    logins["auths"][to] = json!({"auth": password("mirror")});
    site.scratch.write(".docker/config.json", logins.to_string());
    site.run(&add, &[]).expect(0);
    assert!(mirror.saw("/v2/cache/p/blobs/") > 0);
    assert_eq!((origin.saw(""), mirror.saw(&password("origin").to_lowercase())), (0, 0));
}

#[test]
fn a_registry_behind_a_redirect_is_answered_anonymously() {
    let site = Site::new();
    let service = ApiServer::start(|request| {
        let is_right = request.path.contains("scope=repository%3areal%2fp%3apull");
        Some(Reply::Json(200, json!({"token": if is_right { "anonymous" } else { "wrong" }})))
    });
    let challenge = format!("Bearer realm=\"{}\",scope=\"repository:real/p:pull\"", service.url);
    let real = site.registry(move |request| demand("Bearer anonymous", request, &challenge));
    let (target, own) = (real.url.clone(), format!("Basic {}", password("front")));
    let front = site.registry(move |request| {
        let location = format!("Location: {target}{}", request.path.replace("/p/", "/real/p/"));
        demand(&own, request, "Basic realm=\"r\"").or(Some(Reply::raw(307, &location, b"")))
    });
    let mut logins = login(host(&front), "front");
    logins["auths"][host(&real)] = json!({"auth": password("real")});
    site.scratch.write(".docker/config.json", logins.to_string());
    site.run(&format!("plugin add {}/p:1 --yes", host(&front)), &[]).expect(0);
    assert_eq!((service.saw("authorization"), real.saw("authorization: basic")), (0, 0));
}

#[test]
fn the_first_push_reads_the_tag_with_a_token_for_pushing() {
    let site = Site::new();
    let service = ApiServer::start(|request| {
        let token = if request.path.contains("push") { "push" } else { "pull" };
        Some(Reply::Json(200, json!({"token": token})))
    });
    for (missing, flag, code, reads) in
        [(404, "", 0, 1), (403, "", 0, 1), (400, "", 2, 1), (400, "--force", 0, 0)]
    {
        let challenge = format!("Bearer realm=\"{}\"", service.url);
        let registry = ApiServer::start(move |request| {
            let done = "Location: /v2/p/upload\r\nConnection: close";
            demand("Bearer push", request, &challenge).or_else(|| {
                Some(if request.head.starts_with("get ") {
                    status(missing)
                } else {
                    Reply::raw(201, done, b"")
                })
            })
        });
        site.run(&format!("plugin push p.wasm {}/p:1 {flag}", host(&registry)), &[]).expect(code);
        assert_eq!(registry.saw("get /v2/p/manifests/1").min(1), reads);
        assert_eq!(registry.saw("put /v2/p/manifests/1"), usize::from(code == 0));
    }
}

#[test]
fn a_signature_that_cannot_be_read_is_not_called_missing() {
    let site = Site::new();
    let lock = fs::read_to_string(repository().join("tests/compat/0.1/upcheck.lock")).unwrap();
    site.scratch.write("a.pub", lock.split(r#"""""#).nth(1).unwrap());
    for (referrers, tags, reason) in [
        (500, 404, "its signatures cannot be read"),
        (404, 404, "it is not signed"),
        (400, 403, "it is not signed"),
    ] {
        let registry = site.registry(move |request| match &request.path {
            path if path.contains("/referrers/") => {
                Some(Reply::raw(referrers, "Retry-After: 0", b""))
            }
            path if path.contains("/manifests/sha256-") => Some(status(tags)),
            _ => None,
        });
        site.run(&format!("plugin add {}/p:1 --key a.pub", host(&registry)), &[])
            .expect(2)
            .says(reason);
    }
}

#[test]
fn a_mistake_in_trust_or_mirrors_is_named() {
    let scratch = Scratch::new();
    let trust = |keys: &str| format!("trust = [{{prefix = '*', {keys}}}]");
    for (config, reason) in [
        ("trust = [{prefix = '*'}]".to_owned(), "[[trust]] number 1: give `key`, or `identity`"),
        (trust("identity = 'a@b.example'"), "needs both `identity` and `issuer`"),
        (trust("key = 'a', trusted-root = 'b'"), "`key` cannot be used with"),
        (
            trust("identity = '*', issuer = 'a'"),
            "upcheck.toml:1:36: an identity must name its owner",
        ),
        (trust("identity = 'a@b.example', issuer = '*'"), "write the issuer in full"),
        ("mirrors.'*' = 'a.example'".to_owned(), "name each registry"),
        (
            "mirrors.'a.example' = 'https://b.example'".to_owned(),
            "upcheck.toml:1:23: write a prefix",
        ),
    ] {
        scratch.write("upcheck.toml", config).run("plugin list").expect(2).says(reason);
    }
}
