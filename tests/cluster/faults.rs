//! A fault between upcheck and a real API server ends in the right verdict, or in unknown.

use std::sync::atomic::{AtomicUsize, Ordering};

use serde_json::json;
use support::{Run, Scratch, assert_no_secret};

use crate::control_plane::ControlPlane;
use crate::proxy::{self, Fault};

/// A cluster whose one blocker is on the second page of its nodes, and its proxy's port.
fn blocked_on_page_two() -> (ControlPlane, u16) {
    let (mut plane, minor) = crate::healthy();
    let node = |name: String, minor: u32| {
        let status = json!({"nodeInfo": {"kubeletVersion": format!("v1.{minor}.0")}, "conditions": [{"type": "Ready", "status": "True"}]});
        json!({"apiVersion": "v1", "kind": "Node", "metadata": {"name": name}, "status": status})
    };
    let nodes =
        (0..500).map(|n| node(format!("node-{n}"), minor)).chain([node("old".into(), minor - 3)]);
    let list = json!({"apiVersion": "v1", "kind": "List", "items": Vec::from_iter(nodes)});
    plane.kubectl("create --validate=false -f -", &list.to_string()).expect(0);
    let port = plane.start_proxy();
    (plane, port)
}

fn is_page_two(head: &str) -> bool {
    head.starts_with("GET /api/v1/nodes?") && head.contains("continue=")
}

fn check(scratch: &Scratch, url: &str, user: &str) -> Run {
    let config = format!(
        "current-context: a\ncontexts: [{{name: a, context: {{cluster: a, user: a}}}}]\n\
         clusters: [{{name: a, cluster: {{server: '{url}'}}}}]\nusers: [{{name: a, user: {user}}}]"
    );
    scratch.write(".kube/config", config).run("--only skew,crds --request-timeout 5s -o json")
}

#[test]
#[ignore = "needs namespace, control-plane"]
fn a_fault_that_passes_changes_nothing_and_one_that_lasts_is_unknown() {
    let ((_plane, port), scratch) = (blocked_on_page_two(), Scratch::new());
    let expected = check(&scratch, &proxy::start(port, |_| None), "{}").expect(1).cluster();
    let faults: [fn() -> Fault; 5] = [
        || Fault::Status(429),
        || Fault::Status(500),
        || Fault::Status(410),
        || Fault::Reset,
        || Fault::Stall,
    ];
    for fault in faults {
        let seen = AtomicUsize::new(0);
        let once = move |head: &str| {
            (is_page_two(head) && seen.fetch_add(1, Ordering::Relaxed) == 0).then(fault)
        };
        let cluster = check(&scratch, &proxy::start(port, once), "{}").expect(1).cluster();
        assert_eq!(
            [&cluster.0["findings"], &cluster.0["gaps"]],
            [&expected.0["findings"], &expected.0["gaps"]]
        );

        let always = move |head: &str| is_page_two(head).then(fault);
        let cluster = check(&scratch, &proxy::start(port, always), "{}").expect(3).cluster();
        assert!(cluster.gaps().contains(&"nodes partial".to_owned()), "{:?}", cluster.gaps());
        assert!(cluster.vote("crds").starts_with("ready"));
    }

    // The first token is good until the first page of nodes has been sent.
    let expiring = || {
        let pages = AtomicUsize::new(0);
        proxy::start(port, move |head| {
            let is_expired = pages.load(Ordering::Relaxed) > 0 && head.contains("PLANTED-first");
            pages.fetch_add(head.starts_with("GET /api/v1/nodes?").into(), Ordering::Relaxed);
            is_expired.then_some(Fault::Status(401))
        })
    };
    assert_no_secret(
        &check(&scratch, &expiring(), "{token: PLANTED-first}")
            .expect(3)
            .says("log in again")
            .all(),
    );

    let credential = |token: &str| json!({"apiVersion": "client.authentication.k8s.io/v1", "kind": "ExecCredential", "status": {"token": token}});
    let (first, second) = (credential("PLANTED-first"), credential("PLANTED-second"));
    scratch.program(
        "login",
        &format!("if [ -e used ]; then echo '{second}'; else touch used; echo '{first}'; fi"),
    );
    let user = "{exec: {apiVersion: client.authentication.k8s.io/v1, command: login, interactiveMode: Never}}";
    assert_no_secret(&check(&scratch, &expiring(), user).expect(1).all());
}
