//! A pod with random constraints on the first of a few nodes, and random neighbours on the rest.

use serde_json::{Value, json};

use super::api::{Api, path};
use super::{Dice, owner_reference};

pub const SUBJECT: &str = "subject";
const REQUIRED: &str = "requiredDuringSchedulingIgnoredDuringExecution";
const ZONE: &str = "topology.kubernetes.io/zone";

pub struct Scenario {
    pub name: String,
    nodes: Vec<Value>,
    /// The subject, as its controller would make it again.
    replacement: Value,
    /// Whatever else a disagreement could depend on.
    others: Vec<Value>,
}

pub fn prepare(api: &Api) {
    for (name, value, policy) in [("high", 100, "PreemptLowerPriority"), ("polite", 100, "Never")] {
        api.create(&json!({
            "apiVersion": "scheduling.k8s.io/v1", "kind": "PriorityClass", "metadata": {"name": name},
            "value": value, "preemptionPolicy": policy,
        }));
    }
    // The pods only name their ReplicaSets, and a list with none at all would contradict them.
    let labels = json!({"app": "idle"});
    api.create(&json!({
        "apiVersion": "apps/v1", "kind": "ReplicaSet", "metadata": {"name": "idle", "namespace": "default"},
        "spec": {
            "replicas": 0, "selector": {"matchLabels": labels},
            "template": {"metadata": {"labels": labels}, "spec": {"containers": [{"name": "c", "image": "c"}]}},
        },
    }));
}

/// Waits until the scheduler has seen every earlier change to a node, by giving it one more.
pub fn wait_for_scheduler(api: &Api) {
    api.create_node("last", json!({"last": "yes"}), json!({"taints": null}), json!({"pods": "1"}));
    let pod = api.create(&json!({
        "apiVersion": "v1", "kind": "Pod", "metadata": {"name": "last", "namespace": "default"},
        "spec": {"nodeSelector": {"last": "yes"}, "containers": [{"name": "c", "image": "c"}]},
    }));
    api.wait(&pod, |pod| pod["spec"]["nodeName"].as_str().map(drop));
}

impl Dice {
    /// A topology key that only this scenario's nodes have.
    fn topology(&mut self) -> String {
        let level = self.pick(&["host", "rack"]);
        format!("{level}-{}", self.name)
    }

    fn app_selector(&mut self) -> Value {
        match self.rng.u32(..12) {
            0 => Value::Null,
            1 => json!({}),
            2..=3 => {
                json!({"matchExpressions": [{"key": "app", "operator": self.pick(&["In", "NotIn"]), "values": ["web", "db"]}]})
            }
            4..=5 => json!({"matchExpressions": [
                {"key": "app", "operator": "Exists"},
                {"key": "app", "operator": "NotIn", "values": [self.pick(&["web", "db"])]},
            ]}),
            _ => json!({"matchLabels": {"app": self.pick(&["web", "web", "db"])}}),
        }
    }

    fn pod_terms(&mut self) -> Value {
        let terms = (0..self.pick(&[1, 1, 1, 2])).map(|_| {
            let mut term =
                json!({"labelSelector": self.app_selector(), "topologyKey": self.topology()});
            match self.rng.u32(..10) {
                0 => term["namespaces"] = json!([format!("{}-other", self.name)]),
                1 => term["namespaceSelector"] = json!({"matchLabels": {"scenario": self.name}}),
                2 => term["namespaceSelector"] = json!({}),
                _ => {}
            }
            term
        });
        json!({REQUIRED: Vec::from_iter(terms)})
    }

    fn node_term(&mut self) -> Value {
        let expression = match self.rng.u32(..5) {
            0 => json!({"key": "disk", "operator": self.pick(&["Exists", "DoesNotExist"])}),
            1 => {
                json!({"key": "size", "operator": self.pick(&["Gt", "Lt"]), "values": [self.pick(&["2", "10"])]})
            }
            2 => {
                let name = format!("{}-{}", self.name, self.rng.u32(1..3));
                return json!({"matchFields": [{"key": "metadata.name", "operator": "NotIn", "values": [name]}]});
            }
            _ => json!({"key": "disk", "operator": self.pick(&["In", "NotIn"]), "values": ["ssd"]}),
        };
        json!({"matchExpressions": [expression]})
    }

    fn spread(&mut self, level: &str) -> Value {
        let mut spread = json!({
            "topologyKey": format!("{level}-{}", self.name), "maxSkew": self.pick(&[1, 1, 2]),
            "whenUnsatisfiable": "DoNotSchedule", "labelSelector": self.app_selector(),
            "nodeAffinityPolicy": self.pick(&[None, Some("Ignore")]),
            "nodeTaintsPolicy": self.pick(&[None, Some("Honor")]),
        });
        match self.rng.u32(..8) {
            0 => spread["whenUnsatisfiable"] = "ScheduleAnyway".into(),
            1..=2 => spread["minDomains"] = self.rng.u32(2..4).into(),
            3 if !spread["labelSelector"].is_null() => {
                spread["matchLabelKeys"] = json!(["revision"])
            }
            _ => {}
        }
        spread
    }

    fn container(&mut self, name: &str, with_port: u32) -> Value {
        let mut requests = json!({"cpu": self.pick(&["0", "100m", "0.25", "500m", "1"]), "memory": self.pick(&["0", "256Mi", "500M", "1Gi"])});
        let mut limits = json!({});
        if self.chance(4) {
            (requests["example.com/gpu"], limits["example.com/gpu"]) = (1.into(), 1.into());
        }
        let mut container = json!({"name": name, "image": "c", "resources": {"requests": requests, "limits": limits}});
        if self.chance(with_port) {
            container["ports"] = json!([{
                "containerPort": 80, "hostPort": 80, "protocol": self.pick(&["TCP", "TCP", "TCP", "UDP"]),
                "hostIP": self.pick(&["", "", "192.0.2.1", "192.0.2.2"]),
            }]);
        }
        container
    }

    fn pod(&mut self, name: &str, app: &str, with_port: u32) -> Value {
        let owner = json!({"apiVersion": "apps/v1", "kind": "ReplicaSet", "metadata": {"name": name, "uid": name}});
        let labels = json!({"app": app, "revision": self.pick(&["1", "2"])});
        json!({
            "apiVersion": "v1", "kind": "Pod",
            "metadata": {"name": name, "namespace": self.name, "labels": labels, "ownerReferences": owner_reference(&owner)},
            "spec": {
                "containers": [self.container("main", with_port)], "terminationGracePeriodSeconds": 0,
                "nodeSelector": {"scenario": self.name}, "tolerations": [{"key": "scenario", "operator": "Exists"}],
                "priorityClassName": self.pick(&[None, None, None, None, Some("high"), Some("polite")]),
            },
        })
    }

    fn subject(&mut self) -> Value {
        let mut pod = self.pod(SUBJECT, "web", 25);
        let spec = &mut pod["spec"];
        if self.chance(25) {
            let containers = ["first", "second"].map(|name| {
                let mut container = self.container(name, 0);
                container["restartPolicy"] = json!(self.pick(&[None, Some("Always")]));
                container
            });
            spec["initContainers"] = json!(containers);
        } else if self.chance(10) {
            spec["resources"] = json!({"requests": {"cpu": self.pick(&["1", "2"])}});
        }
        let tolerations = [
            json!({"key": "team", "value": "a"}),
            json!({"key": "team", "operator": "Exists", "effect": "NoSchedule"}),
            json!({"key": "team", "value": "b", "effect": "NoExecute"}),
            json!({"operator": "Exists"}),
        ];
        spec["tolerations"]
            .as_array_mut()
            .unwrap()
            .extend(tolerations.into_iter().filter(|_| self.chance(12)));
        if self.chance(25) {
            let terms = Vec::from_iter((0..self.pick(&[1, 2])).map(|_| self.node_term()));
            spec["affinity"]["nodeAffinity"] = json!({REQUIRED: {"nodeSelectorTerms": terms}});
        }
        for (kind, percent) in [("podAffinity", 18), ("podAntiAffinity", 25)] {
            if self.chance(percent) {
                spec["affinity"][kind] = self.pod_terms();
            }
        }
        let levels = self.pick(&[&[][..], &[], &[], &["host"], &["rack"], &["host", "rack"]]);
        spec["topologySpreadConstraints"] = levels.iter().map(|level| self.spread(level)).collect();
        pod
    }

    fn node(&mut self, api: &Api, number: u32) -> Value {
        let name = format!("{}-{number}", self.name);
        let mut labels = json!({"scenario": self.name, format!("host-{}", self.name): name});
        let rack = format!("rack-{}", self.name);
        for (key, values) in [
            (&*rack, ["a", "b"]),
            (ZONE, ["a", "b"]),
            ("disk", ["ssd", "hdd"]),
            ("size", ["4", "16"]),
        ] {
            if self.chance(88) {
                labels[key] = self.pick(&values).into();
            }
        }
        let mut taints =
            vec![json!({"key": "scenario", "value": self.name, "effect": "NoSchedule"})];
        if self.chance(20) {
            let effect = self.pick(&["NoSchedule", "NoExecute", "PreferNoSchedule"]);
            taints.push(json!({"key": "team", "value": self.pick(&["a", "b"]), "effect": effect}));
        }
        let allocatable = json!({
            "cpu": self.pick(&["1", "1500m", "2", "4"]), "memory": self.pick(&["2G", "2Gi", "4Gi"]),
            "pods": self.pick(&["2", "110", "110", "110"]), "example.com/gpu": self.pick(&["0", "1", "2"]),
        });
        api.create_node(&name, labels, json!({"taints": taints}), allocatable)
    }

    /// A bound claim named `data`, whose volume is in a zone by affinity or by label.
    fn volume(&mut self, api: &Api) -> Value {
        let mut volume = json!({
            "apiVersion": "v1", "kind": "PersistentVolume", "metadata": {"name": self.name},
            "spec": {
                "capacity": {"storage": "1Gi"}, "accessModes": ["ReadWriteOnce"],
                "csi": {"driver": "example.com", "volumeHandle": self.name},
            },
        });
        if self.chance(60) {
            let term =
                json!({"matchExpressions": [{"key": ZONE, "operator": "In", "values": ["a"]}]});
            volume["spec"]["nodeAffinity"] = json!({"required": {"nodeSelectorTerms": [term]}});
        } else {
            let key = self.pick(&[ZONE, "failure-domain.beta.kubernetes.io/zone"]);
            volume["metadata"]["labels"] = json!({key: self.pick(&["a", "b__c"])});
        }
        api.create(&volume);
        api.create(&json!({
            "apiVersion": "v1", "kind": "PersistentVolumeClaim",
            "metadata": {"name": "data", "namespace": self.name, "annotations": {"pv.kubernetes.io/bind-completed": "yes"}},
            "spec": {"volumeName": self.name, "accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1Gi"}}},
        }));
        volume
    }
}

impl Scenario {
    pub fn create(api: &Api, mut dice: Dice) -> Self {
        let name = dice.name.clone();
        let namespaces = [name.clone(), name.clone(), name.clone(), format!("{name}-other")];
        namespaces[2..].iter().for_each(|it| api.create_namespace(it, json!({"scenario": name})));
        let nodes = Vec::from_iter((0..dice.rng.u32(2..=4)).map(|number| dice.node(api, number)));
        let run = |pod: &Value, node: &Value, phase: &str| {
            let mut pod = pod.clone();
            pod["spec"]["nodeName"] = node["metadata"]["name"].clone();
            api.set_status(&api.create(&pod), json!({"phase": phase}));
            pod["status"]["phase"] = phase.into();
            pod
        };

        let mut others = Vec::new();
        for node in &nodes[1..] {
            for _ in 0..dice.rng.u32(..=2) {
                let app = dice.pick(&["web", "web", "db", "cache"]);
                let mut pod = dice.pod(&format!("other-{}", others.len()), app, 40);
                pod["metadata"]["namespace"] = dice.pick(&namespaces).into();
                if dice.chance(15) {
                    pod["spec"]["affinity"]["podAntiAffinity"] = dice.pod_terms();
                }
                others.push(run(&pod, node, if dice.chance(8) { "Succeeded" } else { "Running" }));
            }
        }
        let mut replacement = dice.subject();
        if dice.chance(20) {
            others.push(dice.volume(api));
            replacement["spec"]["volumes"] =
                json!([{"name": "data", "persistentVolumeClaim": {"claimName": "data"}}]);
        }
        run(&replacement, &nodes[0], "Running");
        Self { name, nodes, replacement, others }
    }

    /// Does what kubectl, the node controller and the kubelet would.
    pub fn drain(&self, api: &Api) {
        api.must("DELETE", &path(&self.replacement), &Value::Null);
        let mut taints = self.nodes[0]["spec"]["taints"].as_array().unwrap().clone();
        taints.push(json!({"key": "node.kubernetes.io/unschedulable", "effect": "NoSchedule"}));
        api.must(
            "PATCH",
            &path(&self.nodes[0]),
            &json!({"spec": {"unschedulable": true, "taints": taints}}),
        );
    }

    /// A pod that is nominated for a node gets it once the victims of its preemption are gone.
    pub fn stays_pending(&self, api: &Api) -> bool {
        api.wait(&api.create(&self.replacement), |pod| {
            let placed = pod["spec"]["nodeName"].is_string()
                || pod["status"]["nominatedNodeName"].is_string();
            let refused = pod["status"]["conditions"][0]["reason"] == "Unschedulable";
            (placed || refused).then_some(!placed)
        })
    }

    pub fn describe(&self, api: &Api) -> String {
        let nodes = self
            .nodes
            .iter()
            .map(|it| json!([it["metadata"]["labels"], it["spec"], it["status"]["allocatable"]]));
        let now = api.must("GET", &path(&self.replacement), &Value::Null);
        let outcome = json!([now["spec"]["nodeName"], now["status"]]);
        let all =
            nodes.chain(self.others.iter().cloned()).chain([self.replacement.clone(), outcome]);
        all.map(|object| object.to_string() + "\n").collect()
    }
}
