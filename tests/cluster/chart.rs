//! `deploy/chart` under real Helm and the real Job controller. The tests play the kubelet.

use std::process::Command;
use std::{env, fs};

use serde_json::{Value, json};
use support::{Run, Scratch, repository, text};

use crate::control_plane::ControlPlane;
use crate::healthy;

const IMAGE: &str = "--set image.repository=registry.example/upcheck";
const FLEET: &str = "--set mode=fleet,fleet.kubeconfigSecret=fleet";

/// The chart is the last argument.
fn helm(scratch: &Scratch, args: &str) -> Run {
    let mut command = Command::new("helm");
    scratch.isolate(&mut command);
    Run::of(command.args(args.split_whitespace()).arg(repository().join("deploy/chart")), "")
}

/// Installs or upgrades, and returns the commands of the notes.
fn install(plane: &ControlPlane, flags: &str) -> Vec<String> {
    let run = helm(&plane.scratch, &format!("upgrade --install -n checks {IMAGE} {flags} upcheck"));
    let notes = run.expect(0).stdout;
    notes.lines().filter_map(|line| line.strip_prefix("  ")).map(str::to_owned).collect()
}

/// A healthy cluster whose namespace `checks` admits only restricted pods.
fn restricted() -> (ControlPlane, u32) {
    let (mut plane, minor) = healthy();
    plane.apply(
        "apiVersion: v1\nkind: Namespace\n\
         metadata: {name: checks, labels: {pod-security.kubernetes.io/enforce: restricted}}",
    );
    plane.kubectl("-n checks run plain --image x", "").expect(1).says("violates PodSecurity");
    plane.start_controllers("job");
    (plane, minor)
}

fn get(plane: &ControlPlane, what: &str) -> Value {
    let run = plane.kubectl(&format!("-n checks get {what} -o json"), "").expect(0);
    serde_json::from_str(&run.stdout).unwrap()
}

/// Waits for the Job's one pod that has not ended.
fn next_pod(plane: &ControlPlane, job: &str) -> Value {
    let pods = format!("pods -l job-name={job} --field-selector status.phase=Pending");
    plane.wait(&format!("-n checks get {pods} -o jsonpath={{.items[0].kind}}"), true);
    get(plane, &pods)["items"][0].clone()
}

/// Runs the container's arguments and environment, with its volumes in the scratch folder.
fn run_pod(plane: &ControlPlane, pod: &Value) -> Run {
    let (scratch, container) = (&plane.scratch, &pod["spec"]["containers"][0]);
    let list = |value: &Value| value.as_array().unwrap().clone();
    for mount in list(&container["volumeMounts"]) {
        let volumes = list(&pod["spec"]["volumes"]);
        let volume = volumes.iter().find(|volume| volume["name"] == mount["name"]).unwrap();
        let data = match (&volume["configMap"]["name"], &volume["secret"]["secretName"]) {
            (Value::String(name), _) => get(plane, &format!("configmap {name}"))["data"].clone(),
            (_, Value::String(name)) => get(plane, &format!("secret {name}"))["data"].clone(),
            _ => continue,
        };
        for (file, content) in data.as_object().unwrap() {
            let mut content = text(content).into_bytes();
            if volume["secret"].is_object() {
                content =
                    base64::Engine::decode(&base64::prelude::BASE64_STANDARD, content).unwrap();
            }
            scratch.write(&format!("pod{}/{file}", text(&mount["mountPath"])), content);
        }
    }

    let mounted = |value: &Value| text(value).replace("/etc/", "pod/etc/");
    let mut args: Vec<_> = list(&container["args"]).iter().map(mounted).collect();
    let mut command = scratch.command("");
    command.env("HOME", scratch.path("pod"));
    // The pod's cache folder is not ours to write to.
    for variable in list(&container["env"]).iter().filter(|it| it["name"] != "XDG_CACHE_HOME") {
        let name = text(&variable["name"]);
        let value = match variable["valueFrom"]["fieldRef"]["fieldPath"].as_str() {
            Some(path) => {
                let (map, key) = path.trim_end_matches("']").split_once("['").unwrap();
                text(&pod["metadata"][map.trim_start_matches("metadata.")][key])
            }
            None => mounted(&variable["value"]),
        };
        args.iter_mut().for_each(|arg| *arg = arg.replace(&format!("$({name})"), &value));
        command.env(name, value);
    }
    // Only a kubelet can mount the token, so it comes in a kubeconfig.
    if pod["spec"]["automountServiceAccountToken"] == true {
        let account = text(&pod["spec"]["serviceAccountName"]);
        let token = plane.kubectl(&format!("-n checks create token {account}"), "").expect(0);
        scratch.write("pod/.kube/config", kubeconfig(plane, token.stdout.trim()));
    }
    let run = Run::of(command.args(args), "");

    let status = json!({"status": {
        "phase": if run.code == 0 { "Succeeded" } else { "Failed" },
        "containerStatuses": [{"name": "upcheck", "state": {"terminated": {"exitCode": run.code}}}],
    }});
    let name = text(&pod["metadata"]["name"]);
    plane
        .kubectl(&format!("-n checks patch pod {name} --subresource status -p {status}"), "")
        .expect(0);
    run
}

/// With the contexts `live` and `dead`.
fn kubeconfig(plane: &ControlPlane, token: &str) -> String {
    let authority = plane.scratch.path("certs/apiserver.crt");
    let cluster = |name: &str, port: u16| {
        let server = format!("https://127.0.0.1:{port}");
        json!({"name": name, "cluster": {"server": server, "certificate-authority": authority}})
    };
    let context = |name: &str| json!({"name": name, "context": {"cluster": name, "user": "me"}});
    json!({
        "apiVersion": "v1", "kind": "Config", "current-context": "live",
        "clusters": [cluster("live", plane.port), cluster("dead", 1)],
        "contexts": [context("live"), context("dead")],
        "users": [{"name": "me", "user": {"token": token}}],
    })
    .to_string()
}

/// Runs a kubectl command of the notes.
fn follow(plane: &ControlPlane, line: &str) -> Run {
    let args = line.strip_prefix("kubectl ").unwrap().replace('\'', "").replace("3600s", "60s");
    plane.kubectl(&args, "")
}

fn merge(plane: &ControlPlane, runs: &[Run]) -> Run {
    let logs: String = runs.iter().map(|run| format!("{}{}", run.stderr, run.stdout)).collect();
    Run::of(&mut plane.scratch.command("report -"), &logs)
}

#[test]
#[ignore = "needs namespace, control-plane, controllers, helm"]
fn each_shard_runs_once_whatever_the_others_find() {
    let (plane, minor) = restricted();
    plane.scratch.write("config", kubeconfig(&plane, "admin"));
    plane.kubectl("-n checks create secret generic fleet --from-file config", "").expect(0);
    let run_job = |job: &str, flags: &str| {
        // One at a time, so that the second shard starts after the first has failed.
        let notes = install(&plane, &format!("{FLEET},fleet.parallelism=1 {flags}"));
        let runs = [(); 2].map(|()| run_pod(&plane, &next_pod(&plane, job)));
        follow(&plane, &notes[0]).expect(0);
        assert!(notes[1].contains(&format!("-l job-name={job} ")));
        let pods = get(&plane, &format!("pods -l job-name={job}"));
        assert_eq!(pods["items"].as_array().unwrap().len(), 2);
        (runs, text(&get(&plane, &format!("job {job}"))["status"]["failedIndexes"]))
    };

    let (runs, failed) = run_job("upcheck-1", "");
    let mut codes = runs.each_ref().map(|run| run.code);
    codes.sort();
    assert_eq!((codes, failed.len()), ([0, 3], 1), "{}{}", runs[0].all(), runs[1].all());
    merge(&plane, &runs).expect(3).says("live").says("dead");

    let clusters = format!(
        "[[clusters]]\nname = 'blocked'\ncontext = 'live'\ntarget = '1.{}'\n\
         [[clusters]]\nname = 'gone'\ncontext = 'dead'\n",
        minor + 2
    );
    plane.scratch.write("fleet.toml", clusters).write("fleet.lock", "format = 1\n");
    let (runs, failed) = run_job("upcheck-2", "--set-file config=fleet.toml,lock=fleet.lock");
    assert_eq!(failed, "0,1");
    assert_eq!(plane.scratch.read("pod/etc/upcheck/upcheck.lock"), "format = 1\n");
    merge(&plane, &runs).expect(1).says("blocked").says("gone");
}

#[test]
#[ignore = "needs namespace, control-plane, controllers, helm"]
fn the_cronjob_is_ready_once_it_may_list_secrets_or_that_gap_is_accepted() {
    let (plane, _) = restricted();
    let check = |job: &str, flags: &str, secrets: bool| {
        install(&plane, flags);
        let can = |what: &str| {
            format!("auth can-i list {what} -A --as system:serviceaccount:checks:upcheck")
        };
        plane.wait(&can("nodes"), true);
        plane.wait(&can("secrets"), secrets);
        plane.kubectl(&format!("-n checks create job {job} --from cronjob/upcheck"), "").expect(0);
        merge(&plane, &[run_pod(&plane, &next_pod(&plane, job))])
    };
    check("default", "", false).expect(3).says("helm");

    let values = fs::read_to_string(repository().join("deploy/chart/values.yaml")).unwrap();
    let example = values.lines().skip_while(|line| *line != "# config: |");
    let example: Vec<_> = example.map_while(|line| line.strip_prefix("# ")).collect();
    plane.scratch.write("gap.yaml", example.join("\n").replace("expires = 20", "expires = 29"));
    check("accepted", "-f gap.yaml", false).expect(0);
    check("allowed", "--set cronjob.readSecrets=true", true).expect(0);
}

#[test]
#[ignore = "needs namespace, helm"]
fn the_generated_role_and_the_version_are_those_of_the_binary() {
    let scratch = Scratch::new();
    let (copy, role) =
        (repository().join("deploy/chart/files/role.yaml"), scratch.run("rbac").expect(0).stdout);
    if env::var_os("UPCHECK_REGENERATE").is_some() {
        fs::write(&copy, &role).unwrap();
    }
    assert!(fs::read_to_string(copy).unwrap() == role, "run this test with UPCHECK_REGENERATE=1");

    let rules = |yaml: &str| {
        let role = yaml.split("\n---\n").find(|it| it.contains("\nkind: ClusterRole\n")).unwrap();
        serde_saphyr::from_str::<Value>(role).unwrap()["rules"].clone()
    };
    let render = |flags: &str| helm(&scratch, &format!("template {IMAGE} {flags}")).expect(0);
    assert_eq!(rules(&render("--set cronjob.readSecrets=true").stdout), rules(&role));
    assert_eq!(
        rules(&render("").stdout),
        rules(&scratch.run("rbac --no-secrets").expect(0).stdout)
    );

    let version = scratch.run("--version").stdout;
    render("").says(&format!("/upcheck:{}\"", version.split_whitespace().nth(1).unwrap()));
}

#[test]
#[ignore = "needs namespace, helm"]
fn a_pod_takes_labels_and_annotations_and_runs_on_linux() {
    let scratch = Scratch::new();
    scratch.write(
        "own.yaml",
        "podLabels: {azure.workload.identity/use: 'true', app.kubernetes.io/name: other}\n\
         podAnnotations: {note: a}\nnodeSelector: {pool: tools}",
    );
    let run = helm(&scratch, &format!("template {IMAGE} {FLEET} -f own.yaml")).expect(0);
    let job = run.stdout.split("\n---\n").find(|it| it.contains("\nkind: Job\n")).unwrap();
    let pod = &serde_saphyr::from_str::<Value>(job).unwrap()["spec"]["template"];
    assert_eq!(pod["metadata"]["labels"]["azure.workload.identity/use"], "true");
    assert_eq!(pod["metadata"]["labels"]["app.kubernetes.io/name"], "upcheck");
    assert_eq!(pod["metadata"]["annotations"], json!({"note": "a"}));
    assert_eq!(pod["spec"]["nodeSelector"], json!({"kubernetes.io/os": "linux", "pool": "tools"}));
}

#[test]
#[ignore = "needs namespace, helm"]
fn wrong_values_are_refused() {
    let scratch = Scratch::new();
    helm(&scratch, "template").expect(1).says("image.repository is required");
    for (flags, reason) in [
        ("--set mode=fleet", "fleet.kubeconfigSecret is required"),
        ("--set mode=daily", "mode"),
        ("--set fleet.shards=0", "shards"),
        ("--set cronjob.readSecret=true", "readSecret"),
        (&format!("{FLEET} --kube-version 1.28.9"), "1.29 or later"),
    ] {
        helm(&scratch, &format!("template {IMAGE} {flags}")).expect(1).says(reason);
    }
}
