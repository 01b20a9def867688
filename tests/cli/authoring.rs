//! What an author is told, as far as that takes no compiler.

use std::fs;

use support::{BARE_COMPONENT, Scratch};

use crate::api_server::{ApiServer, kubeconfig};
use crate::{CLUSTER, WHOLE};

#[test]
fn a_new_project_overwrites_nothing_and_needs_a_valid_name() {
    let scratch = Scratch::new();
    scratch.run("plugin new mine --lang go").expect(0);
    assert!(scratch.read("mine/plugin.toml").contains("local/mine"));
    scratch.run("plugin new mine --lang rust").expect(2).says("already exists");
    scratch.run("plugin new My_Check --lang rust").expect(2).says("lower-case");
    scratch.run("plugin build").expect(2).says("upcheck plugin new");
    scratch.write("mine/plugin.toml", scratch.read("mine/plugin.toml").replace("fields", "feilds"));
    scratch.run("plugin build mine").expect(2).says("plugin.toml:8:1: unknown field `feilds`");
}

#[test]
fn inspect_shows_needs_and_rules_without_running() {
    let scratch = Scratch::new();
    let needs = "contact = 'db@example.com'\n[needs]\na = {resource = 'pods', namespace = 'shop', fields = ['metadata.labels.\"a.b\"']}\n\
                 b = {fact = 'helm-releases', optional = true}";
    let run = scratch.plugin("p", "spin", needs).run("plugin inspect p.wasm").expect(0);
    run.says("pods (in shop): metadata.labels.\"a.b\"")
        .says("helm-releases (optional): every field")
        .says("contact: db@example.com")
        .says("spin (before nodes): A rule");
    scratch.run("plugin inspect skew -o json").expect(0).says("\"reads\": \"nodes\"");
}

#[test]
fn a_misspelt_resource_is_unknown_and_an_absent_one_empty() {
    let (scratch, server) = (Scratch::new(), ApiServer::start(|_| None));
    scratch.write("c.yaml", CLUSTER).write(".kube/config", kubeconfig(&server.url, "{}"));
    for source in ["", WHOLE] {
        let run = |resource: &str| {
            let need = format!("needs.a.resource = '{resource}'");
            scratch
                .plugin("p", "echo", &need)
                .run(&format!("{source} --plugin p.wasm --only test/p"))
        };
        run("pod").expect(3).says("did its manifest mean `pods`?");
        run("backups.velero.io").expect(0);
    }
    let postgres = "{apiVersion: postgresql.cnpg.io/v1, kind: Cluster, metadata: {name: a}}";
    scratch.write("c.yaml", postgres).plugin("p", "echo", "needs.a.resource = 'clusters.cnpg.io'");
    let run = scratch.run(&format!("{WHOLE} --plugin p.wasm --only test/p"));
    run.expect(3).says("clusters.postgresql.cnpg.io");
}

#[test]
fn a_plugin_for_a_newer_interface_is_explained() {
    let mut bytes = fs::read(&*BARE_COMPONENT).unwrap();
    let (own, newer) = (b"upcheck:plugin/report@1.1.0", b"upcheck:plugin/future@1.9.0");
    for at in Vec::from_iter(memchr::memmem::find_iter(&bytes, own)) {
        bytes[at..at + own.len()].copy_from_slice(newer);
    }
    let scratch = Scratch::new();
    scratch.plugin("p", "fine", "").write("new.wasm", bytes);
    scratch.run("plugin pack new.wasm --out p.wasm").expect(2).says("upgrade upcheck");
}

#[test]
fn a_case_can_be_a_snapshot() {
    let scratch = Scratch::new();
    scratch.write("c.yaml", CLUSTER).plugin("p", "echo", "needs.a.resource = 'nodes'");
    scratch.write("cases/a.yaml", "{name: a, snapshot: s.snap, expect: {vote: ready}}");
    scratch.run("plugin test --plugin p.wasm").expect(2).says("cannot read ./cases/s.snap");
    scratch.run(&format!("snapshot {WHOLE} --out cases/s.snap")).expect(0);
    scratch.run("plugin test --plugin p.wasm").expect(1).says("did not keep whole objects");
    scratch.run(&format!("snapshot {WHOLE} --out cases/s.snap --include nodes")).expect(0);
    scratch
        .run("plugin test --plugin p.wasm")
        .expect(1)
        .says("unexpected: info echo")
        .says("kubeletVersion");
}

#[test]
fn a_failed_case_names_the_missing_fields_and_nothing_beside_the_point() {
    let scratch = Scratch::new();
    let spec = "{podCIDR: x, unschedulable: true, taints: [{key: a, effect: NoSchedule}]}";
    let node = format!("{{apiVersion: v1, kind: Node, metadata: {{name: a}}, spec: {spec}}}");
    let test = |fields: &str, more: &str| {
        scratch.write("cases/a.yaml", format!("{{name: a, cluster: [{node}], {more}}}"));
        let need = format!("needs.nodes = {{resource = 'nodes', fields = [{fields}]}}");
        scratch.plugin("p", "cordoned", &need).run("plugin test --plugin p.wasm").expect(1)
    };
    test("", "expect: {vote: not-ready}")
        .says("result: add `spec.taints.key` to [needs.nodes], `spec.unschedulable` to [needs.nodes]\n")
        .says("and got ready\n");
    test("'spec'", "partial: [nodes], expect: {vote: ready}")
        .says("not read: nodes")
        .never_says("whole objects")
        .never_says("version");
}

#[test]
fn logged_and_printed_lines_keep_their_order() {
    let scratch = Scratch::new();
    scratch.write("c.yaml", CLUSTER).plugin("p", "chatter", "");
    let log = scratch.run(&format!("{WHOLE} -v --plugin p.wasm --only test/p")).expect(0).stderr;
    let places = ["first", "second", "third", "fourth"].map(|word| log.find(word).unwrap());
    assert!(places.is_sorted(), "{log}");
}

#[test]
fn a_build_on_the_command_line_runs_instead_of_the_installed_one() {
    let scratch = Scratch::new();
    scratch.write("c.yaml", CLUSTER).write("upcheck.toml", "[[plugins]]\nfile = 'old.wasm'");
    fs::rename(scratch.plugin("p", "lie", "").path("p.wasm"), scratch.path("old.wasm")).unwrap();
    scratch.plugin("p", "fine", "");
    let check = |more: &str| scratch.run(&format!("{WHOLE} --only test/p {more}"));
    check("--plugin old.wasm").expect(1).never_says("instead");
    check("--plugin p.wasm").expect(0).says("p.wasm runs instead of");
    check("--plugin p.wasm --plugin old.wasm").expect(2).says("are both the plugin");
}
