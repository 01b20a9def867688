//! `--planned` on what a tool or a controller must render first.

use serde_json::{Value, json};
use support::fleet::accepted_gap;
use support::{Run, Scratch, assert_no_secret, text};

const ALONE: &str = "--no-cluster --to 1.32 --only apis -o json --planned";
const FINE: &str = "apiVersion: v1\nkind: Service\nmetadata: {name: web}\n";
const REMOVED: &str = "apiVersion: batch/v1beta1\nkind: CronJob\nmetadata: {name: sweep}\n";
const CHART: &str = "apiVersion: v2\nname: app\nversion: 1.0.0\n";

/// One key of each gap in the plan.
fn gaps(run: &Run, key: &str) -> Vec<String> {
    let cluster = run.cluster();
    cluster
        .list("gaps")
        .iter()
        .filter(|gap| gap["fact"] == "planned")
        .map(|gap| text(&gap[key]))
        .collect()
}

fn commands(run: &Run) -> Vec<String> {
    gaps(run, "remedy").iter().map(|remedy| remedy.split('`').nth(1).unwrap().to_owned()).collect()
}

#[test]
fn each_source_is_a_gap_with_the_command_that_renders_it() {
    let scratch = Scratch::new();
    let template =
        json!({"apiVersion": "template.openshift.io/v1", "kind": "Template", "objects": []});
    scratch
        .write("git/plain.yaml", FINE)
        .write("git/a $(b)/Kustomization", "resources: [../base]\npatches: [{path: patch.yaml}]")
        .write("git/a $(b)/patch.yaml", "kind: CronJob\nmetadata: {name: sweep}")
        .write("git/app/Chart.yaml", CHART)
        .write(
            "git/app/templates/a.yaml",
            format!("{{{{- if .Values.old }}}}\n{REMOVED}{{{{- end }}}}"),
        )
        .write("git/app/charts/db/Chart.yaml", CHART)
        .write("git/app/charts/db/templates/a.yaml", REMOVED)
        .write("git/template.json", template.to_string());
    let mut tar = std::process::Command::new("tar");
    scratch.isolate(&mut tar);
    Run::of(tar.args(["-C", "git", "-czf", "git/packed.tgz", "app"]), "").expect(0);
    assert_eq!(
        commands(&scratch.run(&format!("{ALONE} git")).expect(3)),
        [
            "kubectl kustomize 'git/a $(b)'",
            "helm template git/app --include-crds",
            "helm template git/packed.tgz --include-crds",
            "oc process --local -f git/template.json -o yaml",
        ]
    );
    scratch.run(&format!("{ALONE} git/plain.yaml")).expect(0);
    // As the shell expands `git/app/*`.
    let named =
        scratch.run(&format!("{ALONE} git/app/Chart.yaml git/app/charts git/app/templates"));
    assert_eq!(gaps(&named.expect(3), "scope"), ["git/app"]);

    // What is sure to be rendered as it stands is judged.
    for file in ["git/app/crds/old.yaml", "git/app/templates/old.yaml", "git/a $(b)/old.yaml"] {
        scratch.write(file, REMOVED).run(&format!("{ALONE} git")).expect(1);
        scratch.write(file, FINE);
    }
}

#[test]
fn the_gap_can_be_accepted_and_no_baseline_hides_it() {
    let scratch = Scratch::new();
    scratch.write("git/a/kustomization.yaml", "resources: []");
    scratch.write("old.json", scratch.run(&format!("{ALONE} git")).expect(3).stdout);
    scratch.run(&format!("{ALONE} git --baseline old.json")).expect(3);

    scratch.write("upcheck.toml", accepted_gap("fact = 'planned'"));
    let run = scratch.run(&format!("{ALONE} git")).expect(0);
    assert_eq!(run.cluster().0["scope"]["acceptedGaps"], json!(["planned"]));
    scratch.write("git/old.yaml", "").run(&format!("{ALONE} git")).expect(3).says("is empty");
    scratch.write("git/old.yaml", REMOVED).run(&format!("{ALONE} git")).expect(1);
}

#[test]
fn a_kind_that_no_server_knows_is_refused() {
    let scratch = Scratch::new();
    for kind in ["cronjob", "CRONJOB", "CronJob."] {
        scratch.write("a.yaml", REMOVED.replace("CronJob", kind));
        scratch
            .run(&format!("{ALONE} a.yaml"))
            .expect(2)
            .says("a.yaml:1: this `kind` is misspelled");
    }
    scratch
        .write("a.yaml", "{apiVersion: a.example/v1, kind: DNS}")
        .run(&format!("{ALONE} a.yaml"))
        .expect(0);
}

/// A release, its repository and an application.
fn deployers() -> Value {
    let object = |api_version: &str, kind: &str, spec: Value| json!({"apiVersion": api_version, "kind": kind, "metadata": {"name": "web", "namespace": "ops"}, "spec": spec});
    let chart = json!({"chart": "web", "version": "1.0.0", "sourceRef": {"kind": "HelmRepository", "name": "web"}});
    let values = json!({"replicas": 2, "PLANTED-key": "PLANTED-value"});
    let release = json!({"chart": {"spec": chart}, "values": values, "valuesFrom": [{"kind": "Secret", "name": "extra"}]});
    let source = json!({"repoURL": "https://me:PLANTED@git.example/a", "path": "a", "targetRevision": "v1", "helm": {"values": "a: PLANTED"}});
    json!([
        object("helm.toolkit.fluxcd.io/v2", "HelmRelease", release),
        object(
            "source.toolkit.fluxcd.io/v1",
            "HelmRepository",
            json!({"url": "https://PLANTED@charts.example?a=PLANTED"})
        ),
        object("argoproj.io/v1alpha1", "Application", json!({"source": source})),
    ])
}

#[test]
fn a_release_is_a_gap_unless_the_cluster_has_it_already() {
    let scratch = Scratch::new();
    let mut live = deployers();
    live[0]["spec"]["chart"]["spec"]["reconcileStrategy"] = "ChartVersion".into();
    let dump = "--from c.json --assume-complete --current 1.33.1";
    scratch.write("c.json", live.to_string()).plugin("p", "fine", "needs.plan.fact = 'planned'");
    scratch.run(&format!("snapshot --plugin p.wasm --only test/p {dump} --out s")).expect(0);
    assert_no_secret(&scratch.read_snapshot("s"));
    let check = |plan: &Value, from: &str| {
        scratch.write("plan.json", plan.to_string());
        let run = scratch
            .run(&format!("--plugin p.wasm --only test/p -o json --planned plan.json {from}"));
        assert_no_secret(&run.all());
        run
    };
    let changed = |pointer: &str, value: &str| {
        let mut plan = deployers();
        *plan.pointer_mut(pointer).unwrap() = value.into();
        plan
    };
    let mut with_values = deployers();
    let secret = json!({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "extra"}});
    with_values.as_array_mut().unwrap().push(secret);
    for from in [dump, "--from s"] {
        check(&deployers(), from).expect(0);
        for (plan, name, why) in [
            (
                changed("/0/spec/chart/spec/version", "2"),
                "HelmRelease ops/web",
                "in spec.chart.spec.version",
            ),
            (
                changed("/0/spec/values/PLANTED-key", "PLANTED"),
                "HelmRelease ops/web",
                "in spec.values",
            ),
            (
                changed("/0/metadata/namespace", "new"),
                "HelmRelease new/web",
                "is not in the cluster",
            ),
            (changed("/1/spec/url", "https://b.example"), "HelmRepository ops/web", "in spec.url"),
            (
                changed("/2/spec/source/helm/values", "a: 2"),
                "Application ops/web",
                "in spec.source",
            ),
            (with_values.clone(), "HelmRelease ops/web", "from the Secret extra"),
        ] {
            assert_eq!(gaps(&check(&plan, from).expect(3).says(why), "scope"), [name]);
        }
    }
    assert_eq!(
        commands(&check(&deployers(), "--no-cluster --to 1.34").expect(3)),
        [
            "argocd app manifests web --revision v1",
            "helm template web web --repo https://charts.example --version 1.0.0 --namespace ops --include-crds --values values.yaml",
        ]
    );
    scratch.write("c.json", json!([live[0]]).to_string());
    check(&deployers(), "--from c.json --current 1.33.1").expect(3).says("cannot be compared");
}
