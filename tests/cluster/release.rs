use std::fs;

use support::archive;

use crate::healthy;

#[test]
#[ignore = "needs namespace, control-plane"]
fn the_archive_checks_a_cluster_as_a_kubectl_plugin() {
    let (plane, _) = healthy();
    fs::rename(archive::unpack(&plane.scratch), plane.scratch.path("bin")).unwrap();
    plane.kubectl("upcheck", "").expect(0).says("READY");
    plane.kubectl("upcheck --context nobody", "").expect(3);
}
