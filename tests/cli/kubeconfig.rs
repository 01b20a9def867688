use serde_json::json;
use support::{Run, Scratch, assert_no_secret};

use crate::api_server::{ApiServer, Reply, dead_url, kubeconfig};

fn run(scratch: &Scratch, flags: &str, env: &[(&str, &str)]) -> Run {
    scratch.plugin("p", "fine", "needs.pods.resource = 'pods'");
    let mut command = scratch.command(&format!("--plugin p.wasm --only test/p -v {flags}"));
    let run = Run::of(command.envs(env.iter().copied()), "");
    assert_no_secret(&run.all());
    run
}

#[test]
fn files_merge_with_the_first_winning_and_missing_ones_skipped() {
    let (server, scratch) = (ApiServer::start(|_| None), Scratch::new());
    let dead = kubeconfig(&dead_url(), "{token: second}");
    scratch
        .write(
            "a",
            format!(
                "current-context: ''\nclusters: [{{name: mock, cluster: {{server: '{}'}}}}]",
                server.url
            ),
        )
        .write("b", &dead)
        .write("c", dead.replace("mock", "other"));
    let env = [("KUBECONFIG", "missing:a::b:c")];
    run(&scratch, "", &env).expect(0).says("READY  mock");
    assert_eq!(server.saw("bearer second"), server.saw(""));
    run(&scratch, "--context other", &env).expect(3).says("UNKNOWN  other");
    run(&scratch, "--context othr", &env).expect(2).says("did you mean `other`?");
    run(&scratch, "--kubeconfig b", &env).expect(3);
}

#[test]
fn a_credential_plugin_is_run_and_its_output_never_shown() {
    let (server, scratch) = (ApiServer::start(|_| None), Scratch::new());
    let user =
        "{exec: {apiVersion: client.authentication.k8s.io/v1, command: sh, args: [login.sh]}}";
    scratch.write(".kube/config", kubeconfig(&server.url, user));
    let credential = r#"echo '{"apiVersion":"client.authentication.k8s.io/v1","kind":"ExecCredential","status":{"token":"PLANTED"}}'"#;

    run(scratch.write("login.sh", credential), "", &[]).expect(0);
    assert!(server.saw("bearer planted") > 0);
    run(
        scratch.write("login.sh", format!("{credential}; echo 'login expired' >&2; exit 1")),
        "",
        &[],
    )
    .expect(3)
    .says("login expired");
    run(scratch.write("login.sh", "echo '{PLANTED: ['"), "", &[]).expect(3).says("log in again");
    run(scratch.write("login.sh", "sleep 5"), "--request-timeout 200ms", &[])
        .expect(3)
        .says("credential plugin");
}

#[test]
fn proxies_apply_as_they_do_for_kubectl() {
    let (proxy, scratch, dead) = (ApiServer::start(|_| None), Scratch::new(), dead_url());
    let proxied =
        kubeconfig(&dead, "{}").replace("server:", &format!("proxy-url: '{}', server:", proxy.url));
    run(scratch.write(".kube/config", proxied), "", &[("NO_PROXY", "*")]).expect(0);
    let schemeless =
        kubeconfig(&dead, "{}").replace("server:", "proxy-url: 'u:PLANTED@127.0.0.1:1', server:");
    run(scratch.write(".kube/config", schemeless), "", &[]).expect(3).says("http://");
    assert!(proxy.saw(&dead.replace("http://", "connect ")) > 0);
    run(scratch.write(".kube/config", kubeconfig(&proxy.url, "{}")), "", &[("HTTPS_PROXY", &dead)])
        .expect(0);
}

#[test]
fn a_broken_kubeconfig_is_not_quoted() {
    let scratch = Scratch::new();
    scratch.write(".kube/config", "users:\n- name: a\n  user: {token: PLANTED\nclusters: PLANTED");
    run(&scratch, "", &[]).expect(2).says(".kube/config: not a valid kubeconfig at line");
}

#[test]
fn a_kubeconfig_that_is_in_the_variable_itself_is_not_quoted() {
    let text = kubeconfig(&dead_url(), "{token: PLANTED}");
    run(&Scratch::new(), "", &[("KUBECONFIG", &text)]).expect(2).says("names no file that exists");
}

#[test]
fn a_server_with_no_scheme_and_a_token_that_ends_a_line_work() {
    let (server, scratch) = (ApiServer::start(|_| None), Scratch::new());
    let config = kubeconfig(server.url.trim_start_matches("http://"), r#"{token: "typed\n"}"#);
    run(scratch.write(".kube/config", config), "", &[]).expect(0);
    assert_eq!(server.saw("bearer typed"), server.saw(""));
}

#[test]
fn a_credential_that_the_server_repeats_is_not_shown() {
    let server = ApiServer::start(|_| {
        Some(Reply::Json(400, json!({"message": "what is PLANTEDwords supposed to be"})))
    });
    for user in ["{token: PLANTEDwords}", "{tokenFile: t}", "{username: u, password: PLANTEDwords}"]
    {
        let scratch = Scratch::new();
        scratch
            .write(".kube/t", "PLANTEDwords")
            .write(".kube/config", kubeconfig(&server.url, user));
        run(&scratch, "-o json", &[]).expect(3).says("what is <redacted> supposed to be");
    }
}

#[test]
fn a_credential_crosses_no_network_in_plain_http() {
    let (proxy, scratch) = (ApiServer::start(|_| None), Scratch::new());
    scratch.write(".kube/config", kubeconfig("http://api.test", "{token: PLANTED}"));
    run(&scratch, "", &[("HTTP_PROXY", &proxy.url)]).expect(0);
    assert_eq!(proxy.saw("planted"), 0);
    let strict = ApiServer::start(|_| Some(Reply::Json(401, json!({}))));
    run(&scratch, "", &[("HTTP_PROXY", &strict.url)]).expect(3).says("https://");
}

#[test]
fn a_redirect_is_followed_only_on_the_same_server() {
    let (other, scratch) = (ApiServer::start(|_| None), Scratch::new());
    for (target, code, words) in
        [("", 0, "READY"), (&*other.url, 3, "redirects to http://127.0.0.1")]
    {
        let target = target.to_owned();
        let front = ApiServer::start(move |request| {
            let location = format!("Location: {target}{}", request.path.strip_prefix("/front")?);
            Some(Reply::raw(307, &location, b""))
        });
        let config = kubeconfig(&format!("{}/front/", front.url), "{token: PLANTED}");
        run(scratch.write(".kube/config", config), "", &[]).expect(code).says(words);
        assert_eq!(front.saw("bearer planted"), front.saw(""));
    }
    assert_eq!(other.saw(""), 0);
}

#[test]
fn a_token_file_is_read_again_when_its_token_stops_working() {
    let scratch = Scratch::new();
    let file = scratch.write(".kube/t", "first").path(".kube/t");
    let server = ApiServer::start(move |request| {
        if request.path == "/version" {
            std::fs::write(&file, "second").unwrap();
        }
        let is_stale = request.path != "/version" && request.head.contains("bearer first");
        is_stale.then(|| Reply::Json(401, json!({})))
    });
    scratch.write(".kube/config", kubeconfig(&server.url, "{tokenFile: t}"));
    run(&scratch, "", &[]).expect(0);
    assert!(server.saw("bearer first") > 1 && server.saw("bearer second") > 0);
}

#[test]
fn only_200_is_a_whole_answer_and_a_busy_server_is_asked_eleven_times() {
    for (code, busy_for, exit) in [(206, 1, 3), (429, 10, 0), (503, 10, 0), (429, 11, 3)] {
        let server = ApiServer::start(move |request| {
            let version = br#"{"gitVersion": "v1.33.2"}"#;
            let is_faulty = request.path == "/version" && request.repeats < busy_for;
            is_faulty.then(|| Reply::raw(code, "Retry-After: 0", version))
        });
        let scratch = Scratch::new();
        run(scratch.write(".kube/config", kubeconfig(&server.url, "{}")), "", &[]).expect(exit);
    }
}
