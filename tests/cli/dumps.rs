use serde_json::json;
use support::{Cluster, Run, SECRET_NEEDS, SECRETS, Scratch, assert_fits, assert_no_secret};

use crate::{CLUSTER, WHOLE};

const ECHO: &str = "--plugin p.wasm --only test/p -o json";

fn echo(dump: &str, needs: &str, flags: &str) -> Cluster {
    let scratch = Scratch::new();
    scratch.write("c.yaml", dump).plugin("p", "echo", &format!("[needs]\n{needs}"));
    scratch.run(&format!("{ECHO} {flags}")).cluster()
}

#[test]
fn a_need_gets_its_scope_and_fields_in_key_order() {
    let cluster = echo(
        CLUSTER,
        "all = {resource = 'pods'}\nshop = {resource = 'pods', namespace = 'shop'}\n\
         front = {resource = 'pods', labels = 'tier in (front)', fields = []}\n\
         web = {resource = 'pods', names = ['web'], fields = ['spec.priority']}",
        WHOLE,
    );
    assert_eq!(cluster.echoed_names("all"), "post,db,web complete");
    assert_eq!(cluster.echoed_names("shop"), "db,web complete");
    assert_eq!(cluster.echoed_names("front"), "post,web complete");
    let web = json!([{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "web", "namespace": "shop"}, "spec": {"priority": 1}}]);
    assert_eq!(json!(cluster.echoed("web").0), web);
    assert_fits("wit/schemas/objects.json", &web);
}

#[test]
fn a_dump_is_partial_until_the_operator_vouches_for_it() {
    let needs = "pods = {resource = 'pods'}\njobs = {resource = 'jobs.batch'}";
    let cluster = echo(CLUSTER, needs, "--from c.yaml --current 1.33");
    assert_eq!(cluster.echoed_names("pods"), "post,db,web partial");
    assert_eq!(cluster.gaps(), ["jobs.batch not-collected", "pods partial"]);
    assert_eq!(cluster.0["verdict"], "unknown");

    let cluster = echo(CLUSTER, needs, WHOLE);
    assert_eq!(cluster.echoed_names("jobs"), "complete");
    assert_eq!(
        [&cluster.0["verdict"], &cluster.0["scope"]["assumeComplete"]],
        [&json!("ready"), &json!(true)]
    );
}

#[test]
fn a_repeat_is_dropped_and_a_conflict_fails_even_when_vouched_for() {
    let needs = "pods = {resource = 'pods'}\nnodes = {resource = 'nodes'}";
    let cluster =
        echo(&format!("{CLUSTER}---{}", CLUSTER.replace("1.33.1", "1.30.0")), needs, WHOLE);
    assert_eq!(cluster.echoed_names("pods"), "post,db,web complete");
    assert_eq!(cluster.gaps(), ["nodes failed"]);
}

#[test]
fn kinds_find_their_resources() {
    let dump = "
- {apiVersion: extensions/v1beta1, kind: Deployment, metadata: {name: old}}
- {apiVersion: zoo.example/v1, kind: Mouse, metadata: {name: small}}
- {apiVersion: discovery.k8s.io/v1beta1, kind: EndpointSlice, metadata: {name: slice}}
- {apiVersion: v1, kind: Endpoints, metadata: {name: plain}}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: mice.zoo.example}
  spec: {group: zoo.example, names: {kind: Mouse, plural: mice}}";
    let needs = "apps.resource = 'deployments.apps'\nmice.resource = 'mice.zoo.example'\n\
        first.resource = ['endpointslices.v1.discovery.k8s.io', 'endpoints']\n\
        pinned.resource = 'mice.v2.zoo.example'";
    let cluster = echo(dump, needs, WHOLE);
    assert_eq!(cluster.echoed_names("apps"), "old complete");
    assert_eq!(cluster.echoed_names("mice"), "small complete");
    assert_eq!(cluster.echoed_names("first"), "plain complete");
    assert_eq!(cluster.echoed_names("pinned"), "failed");
}

#[test]
fn only_the_need_that_names_a_configmap_gets_its_data() {
    let dump = "{apiVersion: v1, kind: ConfigMap, metadata: {name: a, namespace: b}, data: {k: v}}";
    let cluster = echo(
        dump,
        "all.resource = 'configmaps'\none = {resource = 'configmaps', names = ['a']}",
        WHOLE,
    );
    assert_eq!(cluster.echoed("one").0[0]["data"], json!({"k": "v"}));
    assert_eq!(cluster.echoed("all").0[0].get("data"), None);
}

#[test]
fn planned_manifests_come_from_folders_and_stdin_with_their_place() {
    let scratch = Scratch::new();
    scratch
        .plugin("p", "echo", "needs.plan.fact = 'planned'")
        .write("git/b.YML", "\n{apiVersion: v1, kind: Service, metadata: {name: b}}")
        .write("git/a/role.json", r#"{"apiVersion": "rbac.authorization.k8s.io/v1", "kind": "ClusterRole", "metadata": {"name": "a"}}"#)
        .write("git/settings.yaml", "replicas: 3")
        .write("git/README.md", "# Not: [yaml")
        .write("git/.github/ci.yaml", "not: [yaml");
    let stdin = "---\n# Source: chart/c.yaml\n{apiVersion: v1, kind: Pod, metadata: {name: c, namespace: own}}";
    let mut command =
        scratch.command(&format!("{ECHO} --no-cluster --to 1.34 --planned git - --namespace shop"));
    let (objects, _) =
        Run::of(&mut command, stdin).expect(0).says("git/settings.yaml:1").cluster().echoed("plan");
    assert_fits("wit/schemas/objects.json", &json!(objects));
    let places: Vec<_> = objects
        .iter()
        .map(|o| {
            json!([o["$location"]["file"], o["$location"]["line"], o["metadata"]["namespace"]])
        })
        .collect();
    assert_eq!(
        json!(places),
        json!([["git/a/role.json", 1, null], ["git/b.YML", 2, "shop"], ["chart/c.yaml", 1, "own"]])
    );
}

#[test]
fn no_secret_in_a_file_reaches_a_plugin_however_it_projects() {
    let scratch = Scratch::new();
    let narrow = "[needs.apps]\nresource = 'deployments.apps'\nfields = ['spec.template.spec.containers.env.value']";
    for needs in [SECRET_NEEDS, narrow] {
        scratch.write("c.yaml", SECRETS).plugin("p", "echo", needs);
        let run = scratch
            .run(&format!("{WHOLE} {ECHO} --planned c.yaml -v"))
            .expect(0)
            .says("<redacted>");
        assert_no_secret(&run.all());
    }
    scratch.write("upcheck.toml", "reveal-env = ['ANYTHING']");
    scratch.run(&format!("{WHOLE} {ECHO}")).says("PLANTED-env");
}
