//! Planned releases, compared with those that a real API server has stored.

use serde_json::json;
use support::assert_no_secret;

use crate::control_plane::ControlPlane;

const RELEASE: &str = "
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {name: web, namespace: default}
spec:
  chart: {spec: {chart: web}}
  values: {ratio: 1.0, enabled: no, word: PLANTED-old}
";

#[test]
#[ignore = "needs namespace, control-plane"]
fn a_release_that_was_applied_is_no_gap_until_its_values_change() {
    let plane = ControlPlane::start();
    let open = |properties| json!({"type": "object", "x-kubernetes-preserve-unknown-fields": true, "properties": properties});
    let version = json!({"version": {"type": "string", "default": "*"}});
    let schema = ["spec", "chart", "spec"]
        .iter()
        .fold(open(version), |inner, key| open(json!({*key: inner})));
    let crd = json!({
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {"name": "helmreleases.helm.toolkit.fluxcd.io"},
        "spec": {
            "group": "helm.toolkit.fluxcd.io",
            "scope": "Namespaced",
            "names": {"plural": "helmreleases", "kind": "HelmRelease"},
            "versions": [{"name": "v2", "served": true, "storage": true, "schema": {"openAPIV3Schema": schema}}],
        },
    });
    plane.apply(&crd.to_string());
    plane.wait("get helmreleases", true);
    plane.apply(RELEASE);

    let scratch = &plane.scratch;
    scratch.write("same.yaml", RELEASE).write("new.yaml", RELEASE.replace("-old", "-new"));
    scratch.run("snapshot --only apis --out s").expect(0);
    assert_no_secret(&scratch.read_snapshot("s"));
    for source in ["", "--from s"] {
        scratch.run(&format!("--only apis --planned same.yaml {source}")).expect(0);
        let run = scratch.run(&format!("--only apis -o json --planned new.yaml {source}"));
        assert_no_secret(&run.expect(3).says("differs from the cluster's in spec.values").all());
    }
}
