//! upcheck connects as kubectl does: as the same user, through the same proxy, or not at all.

mod forms;
mod tunnel;

use std::io::{BufRead as _, BufReader, Write as _};
use std::net::TcpListener;
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use base64::Engine as _;
use base64::prelude::{BASE64_STANDARD, BASE64_URL_SAFE_NO_PAD};
use serde_json::{Value, json};
use support::{Run, Scratch, assert_no_secret, binary};

use crate::control_plane::ControlPlane;
use forms::{Expected, Form};
use tunnel::Tunnel;

const EXEC_VERSION: &str = "client.authentication.k8s.io/v1beta1";

fn id_token(expires: u64) -> String {
    format!("e30.{}.c2ln", BASE64_URL_SAFE_NO_PAD.encode(json!({"exp": expires}).to_string()))
}

fn current_id_token() -> String {
    id_token(1 << 32)
}

/// A server with a certificate for each name, and the files for kubeconfigs in `pki/`.
fn start() -> ControlPlane {
    let scratch = Scratch::new();
    let tokens =
        format!("admin,admin,1,system:masters\nviewer,viewer,2\n{},sso,3\n", current_id_token());
    scratch.write("pki/tokens.csv", tokens).write("pki/viewer.token", "viewer\r\n");
    let mut shell = Command::new("sh");
    scratch.isolate(&mut shell);
    shell.current_dir(scratch.path("pki")).args(["-c", include_str!("certificates.sh")]);
    Run::of(&mut shell, "").expect(0);

    let credential =
        |status| json!({"kind": "ExecCredential", "apiVersion": EXEC_VERSION, "status": status});
    let (certificate, key) = (scratch.read("pki/p256.crt"), scratch.read("pki/p256.key"));
    let pair = credential(json!({"clientCertificateData": certificate, "clientKeyData": key}));
    scratch
        .write("pki/p256.json", pair.to_string())
        .write("hosts", "127.0.0.1 localhost api.corp.test");
    let token = credential(json!({"token": "%s", "expirationTimestamp": "2099-01-01T00:00:00Z"}));
    scratch.program(
        "login",
        &format!("echo \"$KUBERNETES_EXEC_INFO\" >>logins; printf '{token}' \"$1$TOKEN\""),
    );

    let served = ["api.corp.test", "p521.test", "old.test", "own.test"].map(|name| {
        let also = if name == "own.test" { ",not-own.test" } else { "" };
        format!("--tls-sni-cert-key pki/{name}.crt,pki/{name}.key:{name}{also}")
    });
    let flags = "--client-ca-file pki/ca.crt --token-auth-file pki/tokens.csv";
    ControlPlane::start_in(scratch, "kube-apiserver", format!("{flags} {}", served.join(" ")))
}

/// What one program did with one form.
#[derive(Debug, PartialEq)]
struct Seen {
    user: Value,
    proxy: Option<String>,
    /// What the credential plugin was told, at each of its runs.
    logins: Vec<Value>,
}

struct Bench {
    plane: ControlPlane,
    tunnel: Tunnel,
}

impl Bench {
    fn fill(&self, text: &str) -> String {
        let encoded = |name| BASE64_STANDARD.encode(self.plane.scratch.read(name));
        let authority = encoded("certs/apiserver.crt");
        let lines = authority.as_bytes().chunks(76).map(String::from_utf8_lossy);
        text.replace("$LOCAL", "server: 'https://127.0.0.1:$PORT'")
            .replace("$PORT", &self.plane.port.to_string())
            .replace("$PROXY", &self.tunnel.port.to_string())
            .replace("$EXEC", &format!("apiVersion: {EXEC_VERSION}"))
            .replace("$OIDC", "client-id: a, idp-issuer-url: 'http://127.0.0.1:1'")
            .replace("$JWT", &current_id_token())
            .replace("$P256", &encoded("pki/p256.crt"))
            .replace("$WRAPPED", &Vec::from_iter(lines).join("\\n"))
    }

    /// Runs a program where `api.corp.test` is this machine.
    fn run(&self, form: &Form, program: &str, args: &str) -> Run {
        let mut command = Command::new("unshare");
        self.plane.scratch.isolate(&mut command);
        let script = format!("mount --bind hosts /etc/hosts && exec \"$0\" {args}");
        command.args(["--mount", "sh", "-c", &script, program]).env("KUBECONFIG", "pki/config");
        let variables = self.fill(form.variables);
        self.plane.scratch.write("logins", "");
        Run::of(command.envs(variables.split(';').filter_map(|it| it.split_once('='))), "")
    }

    fn seen(&self, user: &Value) -> Seen {
        let logins = self.plane.scratch.read("logins");
        let logins = logins.lines().filter_map(|line| serde_json::from_str(line).ok()).collect();
        Seen { user: user.clone(), proxy: self.tunnel.take(), logins }
    }

    /// The user of each of upcheck's runs, each of which asks for `/api` once.
    fn users(&self) -> Vec<Value> {
        let runs = self.plane.audited().into_iter().filter(|entry| entry["requestURI"] == "/api");
        runs.map(|entry| entry.get("impersonatedUser").unwrap_or(&entry["user"]).clone()).collect()
    }

    /// What is wrong, if anything.
    fn fault(&self, form: &Form) -> Option<String> {
        self.plane.scratch.write("pki/config", self.fill(&form.kubeconfig));
        let kubectl = self.run(form, "kubectl", "auth whoami -o json");
        let answer: Value = serde_json::from_str(&kubectl.stdout).unwrap_or_default();
        let theirs = self.seen(&answer["status"]["userInfo"]);

        let earlier = self.users().len();
        let upcheck = self.run(form, binary(), "--only skew -v -o json");
        let ours = self.seen(self.users().get(earlier).unwrap_or(&Value::Null));
        assert_no_secret(&upcheck.all());

        let is_right = match form.expected {
            Expected::User(name) => ours.user["username"] == name && ours.proxy.is_none(),
            Expected::Proxied => ours.user["username"] == "admin" && ours.proxy.is_some(),
            Expected::Refused(words) => {
                ours.user.is_null()
                    && [2, 3].contains(&upcheck.code)
                    && upcheck.all().contains(words)
            }
        };
        (!is_right || ours != theirs).then(|| {
            let said = Vec::from_iter(upcheck.all().lines().take(40).map(str::to_owned)).join("\n");
            format!(
                "{}{}\nkubectl: {theirs:?}\n{}upcheck: {ours:?}\n{said}",
                form.kubeconfig, form.variables, kubectl.stderr
            )
        })
    }
}

#[test]
#[ignore = "needs namespace, control-plane, openssl"]
fn every_form_gives_what_it_gives_kubectl() {
    let plane = start();
    let bench = Bench { tunnel: Tunnel::start(plane.port), plane };
    let faults = Vec::from_iter(forms::all().iter().filter_map(|form| bench.fault(form)));
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
    an_oidc_refresh_token_is_left_to_kubectl(&bench);
}

/// It shares the table's server, which is slow to start.
fn an_oidc_refresh_token_is_left_to_kubectl(bench: &Bench) {
    let scratch = &bench.plane.scratch;
    for held in [format!("id-token: {}", id_token(1)), "client-secret: PLANTED".to_owned()] {
        let (issuer, requests) = identity_provider();
        let config =
            format!("client-id: a, idp-issuer-url: '{issuer}', refresh-token: PLANTED, {held}");
        let user = format!("auth-provider: {{name: oidc, config: {{{config}}}}}");
        scratch.write("pki/sso", bench.fill(&forms::with_user(&user)));
        let check = || scratch.run("--kubeconfig pki/sso --only skew -o json");

        let said = check().expect(3).all();
        assert_no_secret(&said);
        assert_eq!(requests.load(Ordering::Relaxed), 0);
        let advice = said.split("run `kubectl ").nth(1).and_then(|it| it.split('`').next());
        bench.plane.kubectl(advice.unwrap(), "").expect(0);

        let earlier = bench.users().len();
        check().never_says("id-token");
        assert_eq!(bench.users()[earlier]["username"], "sso");
    }
}

/// Its URL, and a count of its requests. One answer serves for discovery and for a renewal.
fn identity_provider() -> (String, Arc<AtomicUsize>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (url, count) = (format!("http://{}", listener.local_addr().unwrap()), Arc::default());
    let body = json!({"token_endpoint": url, "access_token": "a", "refresh_token": "next", "id_token": current_id_token()});
    let counted = Arc::<AtomicUsize>::clone(&count);
    thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            counted.fetch_add(1, Ordering::Relaxed);
            let lines = BufReader::new(&stream).lines().map_while(Result::ok);
            lines.take_while(|line| !line.is_empty()).for_each(drop);
            let head = "HTTP/1.1 200 OK\r\nContent-Type: application/json\r\nConnection: close";
            let length = body.to_string().len();
            let _ = write!(stream, "{head}\r\nContent-Length: {length}\r\n\r\n{body}");
            // Closing with the request's body unread would reset the connection.
            let _ = std::io::copy(&mut stream, &mut std::io::sink());
        }
    });
    (url, count)
}
