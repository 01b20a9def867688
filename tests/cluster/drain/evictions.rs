//! Random workloads under random budgets.

use serde_json::{Value, json};
use support::text;

use super::api::{Api, path};
use super::{Dice, owner_reference};

const NODE: &str = "worker";

pub struct Scenario {
    pub name: String,
    budgets: Vec<Value>,
    /// The pods that a drain would evict.
    pods: Vec<Value>,
}

/// The node, and two custom kinds: a Herd has a scale, a Flock has none.
pub fn prepare(api: &Api) {
    api.create_node(NODE, json!({}), json!({"taints": null}), json!({"pods": "100000"}));
    let scale = json!({"scale": {"specReplicasPath": ".spec.replicas", "statusReplicasPath": ".status.replicas"}});
    for (kind, subresources) in [("Herd", scale), ("Flock", json!({}))] {
        let plural = format!("{}s", kind.to_lowercase());
        let crd = api.create(&json!({
            "apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition",
            "metadata": {"name": format!("{plural}.example.com")},
            "spec": {
                "group": "example.com", "scope": "Namespaced", "names": {"kind": kind, "plural": plural},
                "versions": [{
                    "name": "v1", "served": true, "storage": true, "subresources": subresources,
                    "schema": {"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": true}},
                }],
            },
        }));
        api.wait(&crd, |crd| {
            (crd["status"]["storedVersions"][0] == "v1"
                && crd["status"]["acceptedNames"]["kind"] == kind)
                .then_some(())
        });
    }
}

fn workload(
    api: &Api,
    namespace: &str,
    kind: &str,
    name: &str,
    replicas: u32,
    owners: Value,
) -> Value {
    let labels = json!({"app": name});
    let mut spec = json!({
        "replicas": replicas,
        "selector": {"matchLabels": labels},
        "template": {"metadata": {"labels": labels}, "spec": {"containers": [{"name": "c", "image": "c"}]}},
    });
    let version = match kind {
        "Herd" | "Flock" => "example.com/v1",
        "ReplicationController" => {
            spec["selector"] = labels;
            "v1"
        }
        "Job" => {
            spec["selector"].take();
            spec["template"]["spec"]["restartPolicy"] = "Never".into();
            "batch/v1"
        }
        _ => "apps/v1",
    };
    let metadata = json!({"name": name, "namespace": namespace, "ownerReferences": owners});
    owner_reference(
        &api.create(
            &json!({"apiVersion": version, "kind": kind, "metadata": metadata, "spec": spec}),
        ),
    )
}

fn budget(dice: &mut Dice, name: &str) -> Value {
    let selector = match dice.rng.u32(..20) {
        0 => Value::Null,
        1..=2 => json!({}),
        3..=10 => json!({"matchLabels": {"app": dice.pick(&["w0", "w0", "w1"])}}),
        11..=13 => json!({"matchLabels": {"tier": "front"}}),
        14..=15 => {
            json!({"matchExpressions": [{"key": "tier", "operator": dice.pick(&["Exists", "DoesNotExist"])}]})
        }
        _ => {
            json!({"matchExpressions": [{"key": "app", "operator": dice.pick(&["In", "NotIn"]), "values": ["w1", "w2"]}]})
        }
    };
    let mut spec = json!({"selector": selector});
    let amount = match dice.chance(50) {
        true => json!(dice.rng.u32(..4)),
        false => json!(format!("{}%", dice.pick(&[0, 1, 25, 34, 50, 66, 67, 99, 100]))),
    };
    if dice.chance(97) {
        spec[dice.pick(&["minAvailable", "maxUnavailable"])] = amount;
    }
    spec["unhealthyPodEvictionPolicy"] =
        json!(dice.pick(&[None, None, Some("IfHealthyBudget"), Some("AlwaysAllow")]));
    json!({"apiVersion": "policy/v1", "kind": "PodDisruptionBudget", "metadata": {"name": name, "namespace": dice.name}, "spec": spec})
}

impl Scenario {
    /// At most nine pods, since a finding relates ten.
    pub fn create(api: &Api, mut dice: Dice) -> Self {
        let namespace = dice.name.clone();
        api.create_namespace(&namespace, json!({}));
        let mut pods = Vec::new();
        for name in &["w0", "w1", "w2"][..dice.rng.usize(1..=3)] {
            let count = dice.rng.u32(1..=3);
            let replicas = dice.pick(&[count, count, count, count + 1, count - 1]);
            let kind = dice.pick(&[
                "Deployment",
                "Deployment",
                "Deployment",
                "StatefulSet",
                "StatefulSet",
                "ReplicaSet",
                "ReplicationController",
                "DaemonSet",
                "Job",
                "Herd",
                "Flock",
                "none",
                "gone",
            ]);
            let make =
                |kind, name: &str, owners| workload(api, &namespace, kind, name, replicas, owners);
            let owners = match kind {
                "none" => vec![Value::Null],
                "gone" => vec![
                    json!([{"apiVersion": "apps/v1", "kind": "ReplicaSet", "name": "gone", "uid": "0", "controller": true}]),
                ],
                "Deployment" => {
                    let deployment = make(kind, name, Value::Null);
                    ["old", "new"]
                        .map(|age| make("ReplicaSet", &format!("{name}-{age}"), deployment.clone()))
                        .into()
                }
                _ => vec![make(kind, name, Value::Null)],
            };
            let tier = dice.pick(&[None, Some("front"), Some("front"), Some("back")]);
            for number in 0..count {
                let mut labels = json!({"app": name});
                if let Some(tier) = tier.filter(|_| dice.chance(90)) {
                    labels["tier"] = tier.into();
                }
                let pod = api.create(&json!({
                    "apiVersion": "v1", "kind": "Pod",
                    "metadata": {"name": format!("{name}-{number}"), "namespace": namespace, "labels": labels, "ownerReferences": dice.pick(&owners)},
                    "spec": {
                        "nodeName": NODE, "containers": [{"name": "c", "image": "c"}],
                        "restartPolicy": if kind == "Job" { "Never" } else { "Always" },
                    },
                }));
                let (phase, ready) = match dice.rng.u32(..20) {
                    0 => ("Pending", "False"),
                    1 => (dice.pick(&["Succeeded", "Failed"]), "False"),
                    2..=5 => ("Running", "False"),
                    _ => ("Running", "True"),
                };
                let since = dice
                    .pick(&[&json!("2020-01-01T00:00:00Z"), &pod["metadata"]["creationTimestamp"]])
                    .clone();
                api.set_status(&pod, json!({"phase": phase, "conditions": [{"type": "Ready", "status": ready, "lastTransitionTime": since}]}));
                // With no kubelet it stays Terminating. A finished one would go at once.
                if phase == "Running" && dice.chance(6) {
                    api.must("DELETE", &path(&pod), &Value::Null);
                }
                pods.extend((kind != "DaemonSet").then_some(pod));
            }
        }
        let names = &["first", "second"][..dice.pick(&[1, 1, 1, 2])];
        Self {
            name: namespace,
            budgets: names.iter().map(|name| budget(&mut dice, name)).collect(),
            pods,
        }
    }

    /// After the pods, so that the first status that the controller writes is also the last.
    pub fn add_budgets(&self, api: &Api) {
        self.budgets.iter().for_each(|budget| drop(api.create(budget)));
    }

    pub fn wait_for_budgets(&self, api: &Api) {
        for budget in &self.budgets {
            api.wait(budget, |budget| {
                // The controller takes up to half a minute to learn of a new kind.
                let message = budget["status"]["conditions"][0]["message"].as_str()?;
                (!message.contains("no matches for kind")).then_some(())
            });
        }
    }

    /// For each pod, whether the server refuses a dry run of its eviction.
    pub fn refusals(&self, api: &Api) -> Vec<(String, bool)> {
        let refusal = |pod: &Value| {
            let name = text(&pod["metadata"]["name"]);
            let eviction =
                json!({"apiVersion": "policy/v1", "kind": "Eviction", "metadata": {"name": name}});
            let (code, answer) =
                api.call("POST", &format!("{}/eviction?dryRun=All", path(pod)), &eviction);
            let refused = answer["message"].as_str().is_some_and(|message| {
                message.contains("disruption budget")
                    || message.contains("more than one PodDisruptionBudget")
            });
            assert!(refused || code == 201, "{answer}");
            (name, refused)
        };
        self.pods.iter().map(refusal).collect()
    }
}
