//! A real etcd and kube-apiserver. Each test has its own network namespace, so no other test
//! can take a port between the time when it is chosen and the time when it is used.

use std::fs::File;
use std::net::TcpListener;
use std::process::{Child, Command};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::Value;
use support::{Run, Scratch, assert_in_namespace};

/// Each has a token of its own name, and a kubeconfig context.
const USERS: [&str; 4] = ["admin", "nobody", "viewer", "scanner"];

pub struct ControlPlane {
    pub scratch: Scratch,
    pub port: u16,
    etcd_port: u16,
    flags: String,
    processes: Vec<Child>,
}

impl ControlPlane {
    pub fn start() -> Self {
        Self::start_at("kube-apiserver")
    }

    pub fn start_at(api_server: &str) -> Self {
        Self::start_in(Scratch::new(), api_server, String::new())
    }

    /// `flags` are the API server's, and win over the usual ones.
    pub fn start_in(scratch: Scratch, api_server: &str, flags: String) -> Self {
        assert_in_namespace();
        let [client, peer, port] = [(); 3]
            .map(|()| TcpListener::bind("127.0.0.1:0").unwrap())
            .map(|l| l.local_addr().unwrap().port());
        let mut plane = Self { scratch, flags, port, etcd_port: client, processes: Vec::new() };

        let tokens = USERS.map(|user| {
            format!(
                "{user},{user},{user},{}\n",
                if user == "admin" { "system:masters" } else { "staff" }
            )
        });
        let contexts =
            USERS.map(|user| format!("{{name: {user}, context: {{cluster: test, user: {user}}}}}"));
        let users = USERS.map(|user| format!("{{name: {user}, user: {{token: {user}}}}}"));
        let cluster = format!(
            "{{server: 'https://127.0.0.1:{port}', certificate-authority: ../certs/apiserver.crt}}"
        );
        plane.scratch.write("tokens.csv", tokens.concat()).write(
            ".kube/config",
            format!(
                "apiVersion: v1\nkind: Config\ncurrent-context: admin\nclusters: [{{name: test, cluster: {cluster}}}]\n\
                 contexts: [{}]\nusers: [{}]",
                contexts.join(","),
                users.join(",")
            ),
        );
        let policy = "{apiVersion: audit.k8s.io/v1, kind: Policy, omitStages: [RequestReceived], rules: [{level: Metadata}]}";
        plane.scratch.write("audit.yaml", format!("# Every request, once.\n{policy}"));

        plane.spawn("etcd", &format!(
            "--data-dir etcd --unsafe-no-fsync --listen-peer-urls http://127.0.0.1:{peer} \
             --listen-client-urls http://127.0.0.1:{client} --advertise-client-urls http://127.0.0.1:{client}"
        ));
        plane.start_api_server(api_server);
        plane
    }

    /// Replaces the API server with the usual one, on the same etcd.
    pub fn upgrade(&mut self) {
        self.stop_from(1);
        self.start_api_server("kube-apiserver");
    }

    fn start_api_server(&mut self, program: &str) {
        let (client, port, flags) = (self.etcd_port, self.port, self.flags.clone());
        // The key that the server makes for TLS signs service-account tokens too.
        self.spawn(program, &format!(
            "--etcd-servers http://127.0.0.1:{client} --cert-dir certs --secure-port {port} \
             --bind-address 127.0.0.1 --advertise-address 127.0.0.1 --endpoint-reconciler-type none \
             --service-account-key-file certs/apiserver.key --service-account-signing-key-file certs/apiserver.key \
             --service-account-issuer https://kubernetes.default.svc --service-cluster-ip-range 10.96.0.0/16 \
             --token-auth-file tokens.csv --authorization-mode RBAC --disable-admission-plugins ServiceAccount \
             --audit-policy-file audit.yaml --audit-log-path audit.log {flags}"
        ));
        self.wait("get --raw /readyz", true);
        self.wait("get namespace default kube-system", true);
    }

    /// Starts the scheduler, and of the controllers only `controllers`.
    pub fn start_controllers(&mut self, controllers: &str) {
        self.start_controllers_at("", controllers);
    }

    /// `release` ends the programs' names, as in `-1.33`.
    pub fn start_controllers_at(&mut self, release: &str, controllers: &str) {
        let common = "--kubeconfig .kube/config --leader-elect=false --secure-port 0 \
                      --kube-api-qps 1000 --kube-api-burst 1000";
        self.spawn(&format!("kube-scheduler{release}"), common);
        self.spawn(
            &format!("kube-controller-manager{release}"),
            &format!("{common} --controllers {controllers}"),
        );
    }

    /// Serves the API as `admin` over plain HTTP, for tests that make too many calls for kubectl.
    pub fn start_proxy(&mut self) -> u16 {
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        self.spawn("kubectl", &format!("proxy --port {port}"));
        self.wait(
            &format!("get --raw /readyz --kubeconfig /dev/null --server http://127.0.0.1:{port}"),
            true,
        );
        port
    }

    fn spawn(&mut self, program: &str, args: &str) {
        // The name without a version, as in `kube-apiserver-1.24`.
        let name = program.trim_end_matches(|c: char| !c.is_alphabetic());
        let log = File::create(self.scratch.path(&format!("{name}.log"))).unwrap();
        let mut command = Command::new(program);
        self.scratch.isolate(&mut command);
        command.args(args.split_whitespace()).stdout(log.try_clone().unwrap()).stderr(log);
        self.processes.push(command.spawn().unwrap());
    }

    pub fn kubectl(&self, args: &str, stdin: &str) -> Run {
        let mut command = Command::new("kubectl");
        self.scratch.isolate(&mut command);
        Run::of(command.args(args.split_whitespace()), stdin)
    }

    pub fn apply(&self, yaml: &str) {
        self.kubectl("apply --server-side -f -", yaml).expect(0);
    }

    /// Binds a ClusterRole, and waits until the user can do `something` that it allows.
    pub fn bind(&self, role: &str, user: &str, something: &str) {
        self.kubectl(
            &format!("create clusterrolebinding {user}-{role} --clusterrole {role} --user {user}"),
            "",
        )
        .expect(0);
        self.wait(&format!("auth can-i {something} -A --context {user}"), true);
    }

    /// Waits until a kubectl command succeeds, or fails: the server's caches lag behind writes.
    pub fn wait(&self, args: &str, succeeds: bool) {
        let deadline = Instant::now() + Duration::from_secs(180);
        while (self.kubectl(args, "").code == 0) != succeeds {
            if Instant::now() > deadline {
                let log = self.scratch.read("kube-apiserver.log");
                panic!("kubectl {args}\n{:#?}", Vec::from_iter(log.lines().rev().take(10)));
            }
            thread::sleep(Duration::from_millis(200));
        }
    }

    /// The audit log's entries for upcheck's requests.
    pub fn audited(&self) -> Vec<Value> {
        let log = self.scratch.read("audit.log");
        let entries = log.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
        entries
            .filter(|entry| {
                entry["userAgent"].as_str().is_some_and(|agent| agent.starts_with("upcheck/"))
            })
            .collect()
    }

    pub fn stop(&mut self) {
        self.stop_from(0);
    }

    fn stop_from(&mut self, first: usize) {
        for mut process in self.processes.drain(first..).rev() {
            let _ = process.kill();
            let _ = process.wait();
        }
    }
}

impl Drop for ControlPlane {
    fn drop(&mut self) {
        self.stop();
    }
}
