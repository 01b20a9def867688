//! `verify --wait` while a real control plane is upgraded by one minor, on the same etcd, and its
//! nodes are drained and replaced. Only the kubelets are simulated.

mod kubelets;

use std::fs::File;
use std::process::Child;
use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use support::{Run, text};

use crate::control_plane::ControlPlane;
use crate::drain::api::Api;
use kubelets::Kubelets;

/// No kubelet renews a lease, so nodes get a long time.
const CONTROLLERS: &str = "deployment,replicaset,statefulset,daemonset,disruption,endpointslice,nodelifecycle \
                           --node-monitor-grace-period 1h --node-startup-grace-period 1h";

/// The fields end in this order: nothing outlives the server that it talks to.
struct Upgrade {
    verify: Verify,
    _kubelets: Kubelets,
    api: Api,
    plane: ControlPlane,
}

struct Verify(Child);

impl Drop for Verify {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

fn add_node(api: &Api, name: &str, version: &str) {
    let node = api.create_node(
        name,
        json!({"kubernetes.io/hostname": name}),
        json!({"taints": null}),
        json!({"pods": "50"}),
    );
    api.set_status(&node, json!({"nodeInfo": {"kubeletVersion": version}}));
}

/// Until `verify` has printed this on standard error.
fn wait_for_line(plane: &ControlPlane, words: &str) {
    let deadline = Instant::now() + Duration::from_secs(300);
    while !plane.scratch.read("verify.log").contains(words) {
        assert!(
            Instant::now() < deadline,
            "no `{words}` in:\n{}",
            plane.scratch.read("verify.log")
        );
        thread::sleep(Duration::from_millis(200));
    }
}

impl Upgrade {
    /// Up to where the control plane is upgraded, and no node is. `verify` runs with the printed role.
    fn begin(crashes: fn(&Value) -> bool) -> Self {
        let mut plane = ControlPlane::start_at("kube-apiserver-1.33");
        plane.start_controllers_at("-1.33", CONTROLLERS);
        let api = Api { port: plane.start_proxy() };
        (0..3).for_each(|number| add_node(&api, &format!("old-{number}"), "v1.33.4"));
        let kubelets = Kubelets::start(api.port, crashes);
        plane.apply(include_str!("shop.yaml"));
        for workload in ["deployment/web", "statefulset/db", "daemonset/agent"] {
            plane.kubectl(&format!("-n shop rollout status {workload} --timeout 3m"), "").expect(0);
        }
        plane.apply(&plane.scratch.run("rbac").expect(0).stdout);
        plane.bind("upcheck", "scanner", "watch pods");
        plane.scratch.run("snapshot --context scanner --out before.snap").expect(0);

        let mut command = plane.scratch.command("verify --before before.snap --wait 10m -o json");
        plane.kubectl("config use-context scanner", "").expect(0);
        let file = |name| File::create(plane.scratch.path(name)).unwrap();
        let verify =
            Verify(command.stdout(file("verify.json")).stderr(file("verify.log")).spawn().unwrap());
        wait_for_line(&plane, "not done: control plane 0 of 1, nodes 0 of 3");

        // The wait keeps its own context.
        plane.kubectl("config use-context admin", "").expect(0);

        drop(kubelets);
        plane.upgrade();
        plane.start_controllers(CONTROLLERS);
        let api = Api { port: plane.start_proxy() };
        let kubelets = Kubelets::start(api.port, crashes);
        wait_for_line(&plane, "not done: nodes 0 of 3");
        Self { verify, _kubelets: kubelets, api, plane }
    }

    fn replace_node(&self, number: usize) {
        add_node(&self.api, &format!("new-{number}"), "v1.34.3");
        self.plane
            .kubectl(&format!("drain old-{number} --ignore-daemonsets --timeout 3m"), "")
            .expect(0);
        self.plane.kubectl(&format!("delete node old-{number}"), "").expect(0);
    }

    fn result(&mut self) -> Run {
        let code = self.verify.0.wait().unwrap().code().unwrap();
        let [stdout, stderr] =
            ["verify.json", "verify.log"].map(|name| self.plane.scratch.read(name));
        Run { code, stdout, stderr }
    }
}

/// `RULE SUBJECT` of each finding that counts.
fn counted(run: &Run) -> Vec<String> {
    let cluster = run.cluster();
    let findings = cluster.list("findings").iter().filter(|it| it["counted"] == true);
    findings
        .map(|it| {
            format!("{} {}", text(&it["rule"]), it["subject"]["name"].as_str().unwrap_or("-"))
        })
        .collect()
}

#[test]
#[ignore = "needs namespace, control-plane, controllers, previous-control-plane"]
fn a_clean_upgrade_is_followed_to_its_end_with_no_alarm() {
    let mut upgrade = Upgrade::begin(|_| false);
    for number in 0..2 {
        upgrade.replace_node(number);
        wait_for_line(&upgrade.plane, &format!("not done: nodes {} of 3", number + 1));
    }
    upgrade.replace_node(2);
    let run = upgrade
        .result()
        .expect(0)
        .never_says(": regressed")
        .never_says("regression")
        .never_says("note:");
    println!("{}", run.stderr);
    assert_eq!([&run.cluster().0["name"], &run.cluster().0["state"]], ["scanner", "done"]);
    assert_eq!(counted(&run), [""; 0]);

    // The roll came through watches. The lists are the snapshot's, the first, the last, and those
    // after the restart.
    let of_pods = |verb: &str| {
        let audited = upgrade.plane.audited();
        audited
            .iter()
            .filter(|it| it["verb"] == verb && it["objectRef"]["resource"] == "pods")
            .count()
    };
    assert!(of_pods("watch") > 0 && of_pods("list") <= 7, "{} lists", of_pods("list"));

    upgrade.plane.kubectl("delete crd widgets.example.com", "").expect(0);
    upgrade.plane.wait("get --raw /apis/example.com/v1", false);
    let run = upgrade.plane.scratch.run("verify --before before.snap -o json").expect(1);
    assert_eq!(counted(&run), ["api-gone v1.example.com"]);
}

#[test]
#[ignore = "needs namespace, control-plane, controllers, previous-control-plane"]
fn a_workload_that_fails_on_new_nodes_ends_the_wait_at_the_first() {
    let mut upgrade = Upgrade::begin(|pod| {
        pod["metadata"]["labels"]["app"] == "web"
            && text(&pod["spec"]["nodeName"]).starts_with("new")
    });
    upgrade.replace_node(0);
    let run =
        upgrade.result().expect(1).says("Deployment shop/web: 1 of 1 pod fails on upgraded nodes");
    println!("{}", run.stderr);
    assert_eq!(run.cluster().0["state"], "regressed");
    assert!(counted(&run).contains(&"canary-fails web".to_owned()), "{}", run.stdout);
    let Upgrade { plane, .. } = &upgrade;
    let check = plane.scratch.run("--to current --only verify -o json").expect(1);
    assert_eq!(counted(&check), ["roll-failing web"]);

    // Someone goes on all the same, and the budget holds the next node.
    plane.kubectl("drain old-1 --ignore-daemonsets --timeout 5s", "").expect(1);
    plane.scratch.write("upcheck.toml", "[settings.verify]\nsettling-time = '1s'");
    let run = plane.scratch.run("verify --before before.snap").expect(1);
    run.says("Node old-1").says("stuck for ").says("held by PodDisruptionBudget shop/web");
}

#[test]
#[ignore = "needs namespace, control-plane"]
fn without_the_right_to_watch_it_says_so_and_still_reports() {
    let (plane, minor) = crate::healthy();
    plane.apply(&plane.scratch.run("rbac").expect(0).stdout.replace(r#","watch""#, ""));
    plane.bind("upcheck", "scanner", "list pods");
    let run =
        plane.scratch.run(&format!("verify --context scanner --to 1.{} --wait 3s", minor + 1));
    let run = run.expect(1).says("NOT DONE");
    assert_eq!(run.stderr.matches("this user may not watch").count(), 1, "{}", run.stderr);
}
