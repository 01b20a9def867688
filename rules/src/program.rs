//! A rule file as the interpreter gets it. A team's rules and admission policies both become this.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_json::{Map, Value};

use crate::Names;

#[derive(Default, Serialize, Deserialize)]
pub struct Program {
    /// A policy has one entry for each of its bindings, all with the same name.
    pub rules: Vec<Rule>,
    /// The [`Tree`](crate::Tree) of each expression, by its text. Most are never evaluated, and so
    /// never read.
    pub trees: BTreeMap<String, Box<RawValue>>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Rule {
    pub name: String,
    /// Tells apart the findings of entries that have the same name.
    pub key: Option<String>,
    /// What `object` is, in turn. With none, a rule that is no policy runs once, about the cluster.
    pub subjects: Vec<Source>,
    pub with: BTreeMap<String, Join>,
    /// The need that holds the namespaces, if the rule reads them.
    pub namespaces: Option<String>,
    /// Label selectors, all of which an object's namespace must match.
    pub namespace_selectors: Vec<Value>,
    pub params: Params,
    /// Names and expressions. Each can use those before it.
    pub variables: Vec<(String, String)>,
    /// An object is judged only if all of these are true.
    pub conditions: Vec<String>,
    pub checks: Vec<Check>,
    pub severity: Severity,
    pub severity_expression: Option<String>,
    /// Its needs are optional, unless another rule requires them. If it can block, it reports one
    /// that it cannot read as missing.
    pub is_optional: bool,
    /// Its findings are parts of an upgrade that are not over.
    pub is_pending: bool,
    pub reads_upgraders: bool,
    pub remedy_expression: Option<String>,
    /// Set for an admission policy.
    pub failure_policy: Option<FailurePolicy>,
    /// Why the rule may concern objects that `subjects` lacks.
    pub doubt: Option<String>,
    /// The need that holds the CRDs, and the plurals that the rule matches in every group.
    pub any_group: Option<(String, BTreeSet<String>)>,
}

impl Rule {
    /// Later expressions can use it, so it is added to their `names`.
    pub fn add_variable(&mut self, name: &str, expression: String, names: &mut Names) {
        self.variables.push((name.to_owned(), expression));
        names
            .entry("variables".to_owned())
            .or_default()
            .get_or_insert_default()
            .push(name.to_owned());
    }

    pub fn is_about_cluster(&self) -> bool {
        self.subjects.is_empty() && self.failure_policy.is_none()
    }
}

/// Some of a need's objects.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Source {
    pub need: String,
    pub is_planned: bool,
    /// For a need of many kinds: the group, and what the kind may be in lower case.
    pub kinds: Option<(String, Vec<String>)>,
    pub namespace: Option<String>,
    /// Picks only the objects that have a namespace, or only those that have none.
    pub has_namespace: Option<bool>,
    /// Its objects belong in a namespace, even where a file leaves that out.
    pub is_namespaced: bool,
    /// Empty for all names.
    pub names: BTreeSet<String>,
    pub except_names: BTreeSet<String>,
    /// Label selectors, all of which an object must match.
    pub selectors: Vec<Value>,
    /// For workloads: the path to the pod template.
    pub template: Option<Vec<String>>,
    pub keeps_configmap_data: bool,
    /// For an admission policy: the request that an object stands for.
    pub request: Option<Request>,
}

impl Source {
    /// The pod template of one of its objects, if they are workloads.
    pub fn template_of<'a>(&self, object: &'a Value) -> Option<&'a Value> {
        Some(self.template.as_ref()?.iter().fold(object, |it, key| &it[key]))
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub resource: String,
    pub is_update: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Join {
    pub sources: Vec<Source>,
    pub same_namespace: bool,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub enum Params {
    #[default]
    None,
    /// A policy has parameters, and nothing says which. They are null.
    Missing,
    /// Defaults, which the plugin's settings replace.
    Settings(Map<String, Value>),
    /// A policy runs once for each of the objects that its binding names.
    Objects {
        in_file: Vec<Value>,
        in_cluster: Option<Box<Source>>,
        /// Only those in the namespace of the object count, and those that have none.
        same_namespace: bool,
        is_required: bool,
    },
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Check {
    pub require: String,
    pub message: Option<String>,
    pub message_expression: Option<String>,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    #[default]
    Blocker,
    Warning,
    Info,
}

/// What the API server does when a policy's expression fails.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum FailurePolicy {
    #[default]
    Fail,
    Ignore,
}

/// The built-in kinds that make pods: their group, plural and kind, and the path to the template.
pub const WORKLOADS: [(&str, &str, &str, &[&str]); 8] = [
    ("apps", "deployments", "Deployment", &["spec", "template"]),
    ("apps", "statefulsets", "StatefulSet", &["spec", "template"]),
    ("apps", "daemonsets", "DaemonSet", &["spec", "template"]),
    ("apps", "replicasets", "ReplicaSet", &["spec", "template"]),
    ("", "replicationcontrollers", "ReplicationController", &["spec", "template"]),
    ("batch", "cronjobs", "CronJob", &["spec", "jobTemplate", "spec", "template"]),
    ("batch", "jobs", "Job", &["spec", "template"]),
    ("", "pods", "Pod", &[]),
];

/// The fields that show whether a workload of this kind is spent, or is another's part.
pub fn workload_fields(kind: &str) -> Vec<&'static [&'static str]> {
    let state: &[&[&str]] = match kind {
        "Pod" => &[&["status", "phase"]],
        "Job" => &[&["status", "conditions", "type"], &["status", "conditions", "status"]],
        "ReplicaSet" | "ReplicationController" => &[&["spec", "replicas"]],
        _ => return Vec::new(),
    };
    let owner: &[&[&str]] = &[
        &["metadata", "ownerReferences", "apiVersion"],
        &["metadata", "ownerReferences", "kind"],
        &["metadata", "ownerReferences", "controller"],
    ];
    [state, owner].concat()
}
