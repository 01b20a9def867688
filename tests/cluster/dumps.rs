//! What a real kubectl saves of a real API server.

use support::Scratch;

#[test]
#[ignore = "needs namespace, control-plane"]
fn each_form_of_cluster_info_dump_proves_the_nodes_and_is_not_ready() {
    let (plane, _) = crate::healthy();
    let scratch = Scratch::new();
    scratch.plugin("p", "echo", "[needs]\nnodes.resource = 'nodes'\npods.resource = 'pods'");
    let live = scratch.run(&format!(
        "--plugin p.wasm --only test/p -o json --kubeconfig {}",
        plane.scratch.path(".kube/config").display()
    ));
    let (nodes, pods) = (live.cluster().echoed_names("nodes"), live.cluster().echoed_names("pods"));
    for format in ["json", "yaml"] {
        let dump = format!("cluster-info dump -A -o {format}");
        let run = plane.kubectl(&dump, "").expect(0).says("==== END logs");
        scratch.write("stream", run.stderr + &run.stdout);
        plane
            .kubectl(&format!("{dump} --output-directory {}", scratch.path(format).display()), "")
            .expect(0);
        for from in ["stream", format] {
            let run = scratch.run(&format!("--plugin p.wasm --only test/p -o json --from {from}"));
            let cluster = run.expect(3).says("Found a `kubectl cluster-info dump`").cluster();
            assert_eq!(cluster.echoed_names("nodes"), nodes);
            assert_eq!(cluster.echoed_names("pods"), pods.replace("complete", "partial"));
            scratch.run(&format!("--from {from} --current 1.34")).expect(3);
        }
    }
}

#[test]
#[ignore = "needs namespace, control-plane"]
fn what_kubectl_appends_to_one_file_reads_as_the_cluster() {
    let (plane, _) = crate::healthy();
    let saved = ["get nodes", "get namespace kube-system", "get pods -A", "get namespace default"]
        .map(|get| plane.kubectl(&format!("{get} -o yaml"), "").expect(0).stdout);
    let scratch = Scratch::new();
    scratch.plugin("p", "echo", "[needs]\nnodes.resource = 'nodes'\npods.resource = 'pods'");
    let kubeconfig = format!("--kubeconfig {}", plane.scratch.path(".kube/config").display());
    let [live, dump] = [&*kubeconfig, "--from all.yaml --assume-complete"].map(|source| {
        let run = scratch
            .write("all.yaml", saved.concat())
            .run(&format!("--plugin p.wasm --only test/p -o json {source}"));
        let cluster = run.expect(0).cluster();
        [cluster.echoed_names("nodes"), cluster.echoed_names("pods")]
    });
    assert_eq!(dump, live);
}
