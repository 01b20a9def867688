//! Kubeconfigs and proxy variables. A word in capitals with a dollar is filled in by the test.

#[derive(Clone, Copy)]
pub enum Expected {
    /// The server sees this user, from both programs.
    User(&'static str),
    /// It sees `admin`, through the proxy.
    Proxied,
    /// kubectl fails, and upcheck says this.
    Refused(&'static str),
}

use Expected::{Proxied, Refused, User};

const CLUSTER: &str =
    "server: 'https://127.0.0.1:$PORT', certificate-authority: ../certs/apiserver.crt";
const NAMED: &str = "server: 'https://api.corp.test:$PORT', certificate-authority: ca.crt";
const ADMIN: &str = "token: admin";

pub struct Form {
    pub kubeconfig: String,
    /// `NAME=VALUE`, parted by semicolons.
    pub variables: &'static str,
    pub expected: Expected,
}

pub fn kubeconfig(cluster: &str, user: &str) -> String {
    format!(
        "current-context: a\ncontexts:\n- {{name: a, context: {{cluster: a, user: a}}}}\n\
         clusters:\n- {{name: a, cluster: {{{cluster}}}}}\nusers:\n- {{name: a, user: {{{user}}}}}\n"
    )
}

pub fn with_user(user: &str) -> String {
    kubeconfig(CLUSTER, user)
}

#[rustfmt::skip]
const USERS: &[(&str, Expected)] = &[
    ("tokenFile: viewer.token", User("viewer")),
    ("token: stale, tokenFile: viewer.token", User("viewer")),
    ("token: admin, tokenFile: missing", User("admin")),
    ("token: admin, tokenFile: '', username: null, client-certificate-data: '', client-key-data: '', exec: null", User("admin")),
    ("tokenFile: PLANTED-token", Refused("the kubeconfig's `tokenFile`")),
    (r#"token: "PLANTED\nmore""#, Refused("line break")),
    ("token: PLANTED-wrong", Refused("log in again")),
    ("client-certificate: v1.crt, client-key: v1.key", User("v1")),
    ("client-certificate: p521.crt, client-key: p521.key", User("p521")),
    ("client-certificate: p521.crt, client-key: p521-sec1.key", User("p521")),
    ("client-certificate: ed25519.crt, client-key: ed25519.key", User("ed25519")),
    ("client-certificate: both.pem, client-key: both.pem", User("p256")),
    ("client-certificate-data: $P256, client-key: p256.key", User("p256")),
    ("client-certificate: p256.crt, client-key: ca.key", Refused("does not match the client certificate")),
    ("client-certificate: p256.crt, client-key: PLANTED-key", Refused("the kubeconfig's `client-key`")),
    ("client-certificate: p256.crt, client-key-data: PLANTED-key", Refused("not base64")),
    ("client-certificate: p256.crt", Refused("no `client-key`")),
    ("token: '', exec: {$EXEC, command: login, args: [viewer], env: null}", User("viewer")),
    ("exec: {$EXEC, command: ../bin/login, args: null, env: [{name: TOKEN, value: viewer}]}", User("viewer")),
    ("exec: {$EXEC, command: login, args: [viewer], provideClusterInfo: true}", User("viewer")),
    ("exec: {$EXEC, command: cat, args: [pki/p256.json]}", User("p256")),
    ("exec: {$EXEC, command: 'false'}, client-certificate: p256.crt, client-key: p256.key", User("p256")),
    ("exec: {$EXEC, command: 'false'}, token: admin", User("admin")),
    ("exec: {$EXEC, command: 'false'}", Refused("`false` failed")),
    ("exec: {$EXEC, command: absent, installHint: Ask the platform team}", Refused("Ask the platform team")),
    ("auth-provider: {name: oidc, config: {$OIDC, id-token: $JWT}}", User("sso")),
    ("auth-provider: {name: oidc, config: {$OIDC, id-token: $JWT, idp-certificate-authority: pki/ca.crt}}", User("sso")),
    ("auth-provider: {name: oidc, config: {$OIDC}}", Refused("your identity provider")),
    ("auth-provider: {name: gcp}", Refused("gke-gcloud-auth-plugin")),
    ("token: admin, as: ana, as-uid: '7', as-groups: [a, b], as-user-extra: {example.com/team: [x, z]}", User("ana")),
];

#[rustfmt::skip]
const CLUSTERS: &[(&str, Expected)] = &[
    ("server: 'https://localhost:$PORT/', insecure-skip-tls-verify: true", User("admin")),
    ("$LOCAL, certificate-authority-data: \"$WRAPPED\", certificate-authority: '', tls-server-name: ''", User("admin")),
    ("$LOCAL, certificate-authority: ../certs/apiserver.crt, certificate-authority-data: '', proxy-url: ''", User("admin")),
    ("$LOCAL, insecure-skip-tls-verify: yes, disable-compression: true, extensions: [{name: empty}], unheard-of: 1, tls-server-name: null", User("admin")),
    ("$LOCAL, tls-server-name: api.corp.test, certificate-authority: ca.crt", User("admin")),
    ("$LOCAL, tls-server-name: api.corp.test, certificate-authority: api.corp.test.crt", User("admin")),
    ("$LOCAL, tls-server-name: p521.test, certificate-authority: ca521.crt", User("admin")),
    ("$LOCAL, tls-server-name: own.test, certificate-authority: own.test.crt", User("admin")),
    ("$LOCAL, tls-server-name: own.test, certificate-authority: ca.crt", Refused("unknown authority")),
    ("$LOCAL, tls-server-name: not-own.test, certificate-authority: own.test.crt", Refused("not valid for name")),
    ("$LOCAL, tls-server-name: old.test, certificate-authority: old.test.crt", Refused("expired")),
    ("$LOCAL", Refused("unknown authority")),
    ("$LOCAL, certificate-authority: viewer.token", Refused("no PEM certificate")),
    ("server: 'https://u:PLANTED@bad host'", Refused("`server` is not a URL")),
    ("$LOCAL, insecure-skip-tls-verify: true, proxy-url: 'http://u:p%40ss@127.0.0.1:$PROXY'", Proxied),
    ("$LOCAL, insecure-skip-tls-verify: true, proxy-url: 'u:PLANTED@127.0.0.1:$PROXY'", Refused("`proxy-url`")),
    ("server: 'https://api.corp.test:$PORT', certificate-authority: ca.crt, proxy-url: 'socks5://u:p%40ss@127.0.0.1:$PROXY'", Proxied),
];

/// For a server at `api.corp.test`.
#[rustfmt::skip]
const VARIABLES: &[(&str, Expected)] = &[
    ("HTTPS_PROXY=localhost:$PROXY", Proxied),
    ("HTTPS_PROXY=;https_proxy=u:p@127.0.0.1:$PROXY", Proxied),
    ("HTTPS_PROXY=socks5://u:p@localhost:$PROXY", Proxied),
    ("HTTP_PROXY=localhost:$PROXY;ALL_PROXY=localhost:$PROXY", User("admin")),
    ("HTTPS_PROXY=localhost:$PROXY;NO_PROXY=corp.test", User("admin")),
    ("HTTPS_PROXY=localhost:$PROXY;no_proxy=a,, API.corp.test ,", User("admin")),
    ("HTTPS_PROXY=localhost:$PROXY;NO_PROXY=localhost,*", User("admin")),
    ("HTTPS_PROXY=localhost:$PROXY;NO_PROXY=<local>,10.0.0.0/99,*.corp.test:$PORT", User("admin")),
    ("HTTPS_PROXY=localhost:$PROXY;NO_PROXY=orp.test,.api.corp.test,corp.test:1,127.0.0.0/8", Proxied),
    ("HTTPS_PROXY=localhost:$PROXY;NO_PROXY=localhost corp.test", Proxied),
];

/// Changes to the whole file.
#[rustfmt::skip]
const FILES: &[(&str, &str, Expected)] = &[
    ("contexts:\n", "contexts:\n- {name: b, context: {}}\n- {name: c}\n", User("admin")),
    ("users:\n", "users:\n- {name: b, user: {exec: {}, auth-provider: {name: gone}}}\n", User("admin")),
    ("current-context: a\n", "current-context: b\nusers: []\ncurrent-context: a\npreferences: null\n", User("admin")),
    ("token: admin", "token: stale, token: viewer", User("viewer")),
    ("users:\n", "shared: &shared {token: viewer}\nusers: [{name: a, user: {<<: *shared}}]\nunused:\n", User("viewer")),
    ("admin}}\n", "admin}}\n---\ncurrent-context: b\n", User("admin")),
    ("\n", "\r\n", User("admin")),
    ("current-context", "\u{feff}current-context", User("admin")),
    ("cluster: a", "cluster: b", Refused("no cluster `b`")),
    ("user: a", "user: b", Refused("not among the `users`")),
    ("token: admin", "token: [PLANTED]", Refused("not a valid kubeconfig at line 7")),
];

pub fn all() -> Vec<Form> {
    let form = |kubeconfig, variables, expected: &Expected| Form {
        kubeconfig,
        variables,
        expected: *expected,
    };
    let mut all = Vec::from_iter(USERS.iter().map(|(user, it)| form(with_user(user), "", it)));
    all.extend(CLUSTERS.iter().map(|(cluster, it)| form(kubeconfig(cluster, ADMIN), "", it)));
    all.extend(VARIABLES.iter().map(|(set, it)| form(kubeconfig(NAMED, ADMIN), set, it)));
    all.extend(FILES.iter().map(|(old, new, it)| form(with_user(ADMIN).replace(old, new), "", it)));
    all.extend([
        form(with_user(ADMIN), "HTTPS_PROXY=localhost:$PROXY", &User("admin")),
        form(
            kubeconfig("$LOCAL, tls-server-name: own.test", ADMIN),
            "SSL_CERT_FILE=pki/own.test.crt",
            &User("admin"),
        ),
        form(
            kubeconfig("$LOCAL, insecure-skip-tls-verify: true", ADMIN),
            "SSL_CERT_FILE=/dev/null;SSL_CERT_DIR=/absent",
            &User("admin"),
        ),
        form(
            kubeconfig(&format!("{NAMED}, proxy-url: 'http://localhost:$PROXY'"), ADMIN),
            "NO_PROXY=*",
            &Proxied,
        ),
    ]);
    all
}
