//! The plugins `images` and `kubeadm` against a real kubeadm.

use std::collections::BTreeSet;
use std::process::Command;

use serde_json::json;
use support::image_list::expected_of;
use support::{Run, Scratch, assert_in_namespace, text};

const COMPONENTS: [&str; 4] =
    ["kube-apiserver", "kube-controller-manager", "kube-scheduler", "etcd"];

struct Kubeadm {
    scratch: Scratch,
    version: String,
    api_version: String,
}

impl Kubeadm {
    fn new() -> Self {
        let mut own =
            Self { scratch: Scratch::new(), version: String::new(), api_version: String::new() };
        own.version = own.run("version -o short").trim().to_owned();
        let defaults = own.run("config print init-defaults");
        let line = defaults.lines().find_map(|line| line.strip_prefix("apiVersion: "));
        own.api_version = line.unwrap().to_owned();
        own
    }

    fn run(&self, args: &str) -> String {
        assert_in_namespace();
        let mut command = Command::new("kubeadm");
        self.scratch.isolate(&mut command);
        Run::of(command.args(args.split_whitespace()), "").expect(0).stdout
    }

    /// Writes `kubeadm.yaml`, and returns its ClusterConfiguration.
    fn configure(&self, fields: &str) -> String {
        let Self { api_version, version, .. } = self;
        let cluster = format!(
            "apiVersion: {api_version}\nkind: ClusterConfiguration\nkubernetesVersion: {version}\n{fields}\n"
        );
        let init = format!(
            "apiVersion: {api_version}\nkind: InitConfiguration\n\
             localAPIEndpoint: {{advertiseAddress: 192.0.2.10, bindPort: 8443}}\n\
             nodeRegistration: {{name: cp, criSocket: 'unix:///absent.sock'}}"
        );
        self.scratch.write("kubeadm.yaml", format!("{init}\n---\n{cluster}"));
        cluster
    }

    /// The static pods that it writes for `kubeadm.yaml`, as the kubelet mirrors them.
    fn mirror_pods(&self, has_etcd: bool) -> String {
        let root = self.scratch.path("");
        for phase in ["control-plane all", "etcd local"].iter().take(1 + usize::from(has_etcd)) {
            self.run(&format!(
                "init phase {phase} --config /kubeadm.yaml --rootfs {}",
                root.display()
            ));
        }
        let mirror = |component: &&str| {
            let pod = self.scratch.read(&format!("etc/kubernetes/manifests/{component}.yaml"));
            let marked = "\nmetadata:\n  annotations:\n    kubernetes.io/config.mirror: m\n";
            pod.replacen("\n  annotations:", "", 1).replacen("\nmetadata:\n", marked, 1)
        };
        let pods = COMPONENTS.iter().take(3 + usize::from(has_etcd)).map(mirror);
        Vec::from_iter(pods).join("---\n")
    }

    /// The severity and evidence of each hand edit that upcheck finds.
    fn hand_edits(&self, configuration: &str, pods: &str) -> Vec<String> {
        let map = json!({
            "apiVersion": "v1",
            "kind": "ConfigMap",
            "metadata": {"namespace": "kube-system", "name": "kubeadm-config"},
            "data": {"ClusterConfiguration": configuration},
        });
        self.scratch.write("dump/map.json", map.to_string()).write("dump/pods.yaml", pods);
        let from = format!("--from dump --assume-complete --current {}", self.version);
        let cluster = self.scratch.run(&format!("check {from} --only kubeadm -o json")).cluster();
        let findings = cluster.list("findings").iter();
        let edits = findings.filter(|finding| finding["rule"] == "hand-edit-erased");
        let lines = edits.flat_map(|finding| {
            let flags = finding["evidence"].as_array().unwrap().iter().map(text);
            flags.map(|flag| {
                format!("{} {}", text(&finding["severity"]), flag.split(' ').next().unwrap())
            })
        });
        lines.collect()
    }
}

#[test]
#[ignore = "needs namespace, kubeadm"]
fn the_image_list_is_kubeadms() {
    let kubeadm = Kubeadm::new();
    for fields in [
        "",
        "imageRepository: registry.example.com/k8s",
        "imageRepository: k8s.gcr.io",
        "imageRepository: registry.example.com/k8s\ndns: {imageRepository: registry.k8s.io}",
        "dns: {imageTag: v1.0.0}\netcd: {local: {imageRepository: registry.example.com, imageTag: 3.6.1-0}}",
        "etcd: {external: {endpoints: ['http://127.0.0.1:2379']}}",
    ] {
        let configuration = kubeadm.configure(fields);
        let real = kubeadm.run("config images list --config kubeadm.yaml");
        let real: BTreeSet<String> = real.lines().map(str::to_owned).collect();
        assert_eq!(expected_of(&kubeadm.version, &configuration), real, "{fields}");
    }
}

#[test]
#[ignore = "needs namespace, kubeadm"]
fn what_kubeadm_writes_is_no_hand_edit() {
    let kubeadm = Kubeadm::new();
    let extra = if kubeadm.api_version.as_str() < "kubeadm.k8s.io/v1beta4" {
        "{authorization-mode: 'Node,RBAC,Webhook', oidc-client-id: a}"
    } else {
        "[{name: authorization-mode, value: 'Node,RBAC,Webhook'}, {name: oidc-client-id, value: a}]"
    };
    let custom = format!(
        "clusterName: edge\ncertificatesDir: /etc/ssl/k8s\napiServer: {{extraArgs: {extra}}}\n\
         networking: {{dnsDomain: corp.example, podSubnet: 10.1.0.0/16, serviceSubnet: 10.2.0.0/16}}\n\
         etcd: {{local: {{dataDir: /data/etcd}}}}"
    );
    let external = "etcd: {external: {endpoints: ['https://127.0.0.1:1', 'https://127.0.0.1:2'], \
                    caFile: /e/ca.crt, certFile: /e/a.crt, keyFile: /e/a.key}}";
    for fields in ["", &custom, external] {
        let configuration = kubeadm.configure(fields);
        let pods = kubeadm.mirror_pods(fields != external);
        assert_eq!(kubeadm.hand_edits(&configuration, &pods), [""; 0], "{fields}");

        // Each pod was read: one more flag shows in each.
        let edit = |pods: String, component: &&str| {
            let start = format!("    - {component}\n");
            pods.replace(&start, &format!("{start}    - --encryption-provider-config=/e\n"))
        };
        let edits = kubeadm.hand_edits(&configuration, &COMPONENTS.iter().fold(pods, edit));
        assert_eq!(edits.len(), if fields == external { 3 } else { 4 }, "{edits:?}");
        assert_eq!(edits[0], "blocker --encryption-provider-config=/e");
    }
}
