//! What the tests of fleets and gates share.

use serde_json::Value;

use crate::{Cluster, Run, text};

/// The keys that each waiver and accepted gap must have.
pub const TERMS: &str = "reason = 'A known risk'\nowner = 'shop-team'\nexpires = 2999-06-30\n";

/// A budget that never lets its one pod leave `node-a`.
pub const BUDGET: &str = "
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: db, namespace: shop}
spec: {selector: {matchLabels: {app: db}}, maxUnavailable: 0}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db, namespace: shop}
spec:
  replicas: 1
  selector: {matchLabels: {app: db}}
  template: {metadata: {labels: {app: db}}, spec: {containers: [{name: db, image: db}]}}
---
apiVersion: v1
kind: Pod
metadata:
  name: db-0
  namespace: shop
  labels: {app: db}
  ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: db, uid: db, controller: true}]
spec: {nodeName: node-a, containers: [{name: db, image: db}]}
status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}
";

/// A CRD that has only this version, and stores it.
pub fn crd(version: &str) -> String {
    format!(
        "
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {{name: carts.shop.example}}
spec:
  group: shop.example
  scope: Namespaced
  names: {{plural: carts, kind: Cart}}
  versions: [{{name: {version}, served: true, storage: true, schema: {{openAPIV3Schema: {{type: object}}}}}}]
status: {{storedVersions: [{version}]}}
"
    )
}

/// `keys` are joined by semicolons.
pub fn table(name: &str, keys: &str) -> String {
    format!("[[{name}]]\n{}\n", keys.replace(';', "\n"))
}

pub fn waiver(keys: &str) -> String {
    table("waivers", keys) + TERMS
}

pub fn accepted_gap(keys: &str) -> String {
    table("accepted-gaps", keys) + TERMS
}

impl Run {
    /// The JSON report, which must fit the published schema.
    #[track_caller]
    pub fn whole_report(&self) -> Value {
        self.cluster();
        serde_json::from_str(&self.stdout).unwrap()
    }

    #[track_caller]
    pub fn rows(&self) -> Vec<Cluster> {
        self.whole_report()["clusters"].as_array().unwrap().iter().cloned().map(Cluster).collect()
    }

    /// `NAME VERDICT, …`.
    #[track_caller]
    pub fn verdicts(&self) -> String {
        let row = |Cluster(row)| format!("{} {}", text(&row["name"]), text(&row["verdict"]));
        Vec::from_iter(self.rows().into_iter().map(row)).join(", ")
    }

    /// What became of each waiver and accepted gap.
    #[track_caller]
    pub fn standings(&self) -> Vec<String> {
        let report = self.whole_report();
        report["waivers"].as_array().unwrap().iter().map(|it| text(&it["state"])).collect()
    }
}
