//! A gap in an optional need hides no blocker.

use support::Scratch;

#[test]
fn plugin_test_warns_a_team_whose_blocker_rests_on_an_optional_need_and_still_passes() {
    let scratch = Scratch::new();
    scratch.write(
        "cases/a.yaml",
        "name: one pod\ncluster: [{apiVersion: v1, kind: Pod, metadata: {name: a, namespace: b}}]\n\
         expect: {vote: not-ready, findings: [{rule: relay, severity: blocker}]}\n---\n\
         {name: none, expect: {vote: ready}, near-miss: [relay]}",
    );
    let test = |optional: bool| {
        let need = format!("needs.objects = {{resource = 'pods', optional = {optional}}}");
        scratch.plugin("p", "relay", &need).run("plugin test --plugin p.wasm").expect(0)
    };
    test(true)
        .says("WARNING ./cases/a.yaml:1: one pod")
        .says("`objects` is forbidden, failed, partial, not-collected")
        .says("0 failures, 1 warning");
    test(false).never_says("WARNING");
}

#[test]
fn a_need_that_a_plugin_reports_as_missing_is_required_until_its_gap_is_accepted() {
    let scratch = Scratch::new();
    let needs = "needs.claims = {resource = 'persistentvolumeclaims', optional = true}";
    scratch.write("c.yaml", crate::CLUSTER).plugin("p", "missing", needs);
    let check = || scratch.run("--from c.yaml --plugin p.wasm --only test/p -o json");
    let cluster = check().expect(3).cluster();
    assert_eq!(cluster.vote("test/p"), "unknown: could not read claims: they tie pods to nodes");
    assert_eq!(cluster.list("gaps")[0]["required"], true);
    scratch.write(
        "upcheck.toml",
        "[[accepted-gaps]]\nfact = 'persistentvolumeclaims'\nreason = 'r'\nowner = 'o'\nexpires = '2999-01-01'",
    );
    assert_eq!(check().expect(0).cluster().vote("test/p"), "ready: ");
}

/// Two pods of one budget on the node `a`, whose volumes only that node can attach.
const PINNED: &str = "
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Node, metadata: {name: a, labels: {zone: a}}, status: {allocatable: {pods: '9'}}}
- {apiVersion: v1, kind: Node, metadata: {name: b}, status: {allocatable: {pods: '9'}}}
- {apiVersion: apps/v1, kind: StatefulSet, metadata: {name: db, namespace: shop}, spec: {replicas: 2}}
- {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: db, namespace: shop}, spec: {selector: {}, maxUnavailable: 1}}
- {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data, namespace: shop}, spec: {volumeName: pv}}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: pv}
  spec: {nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: zone, operator: In, values: [a]}]}]}}}
- apiVersion: v1
  kind: Pod
  metadata: {name: db-0, namespace: shop, ownerReferences: &owner [{apiVersion: apps/v1, kind: StatefulSet, name: db, controller: true}]}
  spec: &spec {nodeName: a, volumes: [{persistentVolumeClaim: {claimName: data}}]}
  status: &status {phase: Running, conditions: [{type: Ready, status: 'True'}]}
- {apiVersion: v1, kind: Pod, metadata: {name: db-1, namespace: shop, ownerReferences: *owner}, spec: *spec, status: *status}
";

#[test]
fn a_snapshot_without_the_claims_is_unknown_until_that_gap_is_accepted() {
    let scratch = Scratch::new();
    scratch.write("c.yaml", PINNED).run(&format!("{} --only drain", crate::WHOLE)).expect(1);
    let mut manifests = upcheck_builtin::PLUGINS.iter().map(|plugin| plugin.manifest);
    let manifest = manifests.find(|it| it.contains("\nid = \"drain\"\n")).unwrap();
    let needs = &manifest[manifest.find("[needs.").unwrap()..manifest.find("[rules.").unwrap()];
    scratch.plugin("p", "fine", &needs.replace("\"persistentvolumeclaims\"", "\"limitranges\""));
    scratch
        .run(&format!("snapshot {} --plugin p.wasm --only test/p --out s", crate::WHOLE))
        .expect(0);

    let replay = || scratch.run("--from s --only drain");
    replay()
        .expect(3)
        .says("could not read claims: they are needed to check where")
        .says("Take a new snapshot");
    scratch.write(
        "upcheck.toml",
        "[[accepted-gaps]]\nfact = 'persistentvolumeclaims'\nreason = 'r'\nowner = 'o'\nexpires = '2999-01-01'",
    );
    replay().expect(0).says("accepted gaps: persistentvolumeclaims");
}
