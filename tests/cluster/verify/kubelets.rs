//! Stands in for the kubelets of all nodes: it starts and ends the pods that are bound to them.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use serde_json::{Value, json};

use crate::drain::api::{Api, path};

/// Long enough for `verify --wait` to see pods on their way.
const START_UP: Duration = Duration::from_secs(1);

pub struct Kubelets {
    is_stopped: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

impl Kubelets {
    /// The pods for which `crashes` holds never get ready.
    pub fn start(port: u16, crashes: fn(&Value) -> bool) -> Self {
        let is_stopped = Arc::new(AtomicBool::new(false));
        let stop = is_stopped.clone();
        let thread = thread::spawn(move || {
            while !stop.load(Ordering::Relaxed) {
                step(&Api { port }, crashes);
            }
        });
        Self { is_stopped, thread: Some(thread) }
    }
}

impl Drop for Kubelets {
    fn drop(&mut self) {
        self.is_stopped.store(true, Ordering::Relaxed);
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

/// A pod may be gone before its turn, so no answer to a change is checked.
fn step(api: &Api, crashes: fn(&Value) -> bool) {
    let items =
        |resource| api.must("GET", &format!("/api/v1/{resource}"), &Value::Null)["items"].take();
    let pods = items("pods");
    thread::sleep(START_UP);
    let nodes = items("nodes");
    for pod in pods.as_array().unwrap().iter().filter(|pod| pod["spec"]["nodeName"].is_string()) {
        let url = path(&json!({"apiVersion": "v1", "kind": "Pod", "metadata": pod["metadata"]}));
        let has_node = nodes
            .as_array()
            .unwrap()
            .iter()
            .any(|it| it["metadata"]["name"] == pod["spec"]["nodeName"]);
        if !has_node || pod["metadata"]["deletionTimestamp"].is_string() {
            let options =
                json!({"gracePeriodSeconds": 0, "preconditions": {"uid": pod["metadata"]["uid"]}});
            api.call("DELETE", &url, &options);
        } else if pod["status"]["phase"] == "Pending" {
            api.call(
                "PATCH",
                &format!("{url}/status"),
                &json!({"status": status(pod, crashes(pod))}),
            );
        }
    }
}

fn status(pod: &Value, crashes: bool) -> Value {
    let now = jiff::Timestamp::now().strftime("%Y-%m-%dT%H:%M:%SZ").to_string();
    let (ready, restarts, state) = match crashes {
        true => ("False", 3, json!({"waiting": {"reason": "CrashLoopBackOff"}})),
        false => ("True", 0, json!({"running": {"startedAt": now}})),
    };
    let Value::Object(container) = &pod["spec"]["containers"][0] else { unreachable!() };
    json!({
        "phase": "Running",
        "podIP": "192.0.2.1",
        "conditions": [{"type": "Ready", "status": ready, "lastTransitionTime": now}],
        "containerStatuses": [{
            "name": container["name"], "image": container["image"], "imageID": "",
            "ready": !crashes, "restartCount": restarts, "state": state,
        }],
    })
}
