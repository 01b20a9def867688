//! Open Cluster Management's policies, and the PolicyGenTemplates that generate them: the objects
//! that they ask a managed cluster to have.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Map, Value, json};
use upcheck_sdk::k8s::{LabelSelector, Labels, Meta, Requirement};

use crate::Fields;

pub const POLICY_GROUP: &str = "policy.open-cluster-management.io";
pub const RAN_GROUP: &str = "ran.openshift.io";

// A policy can hold any object, with its secrets. Values are only compared, so they come as hashes,
// but for an object's identity and the fields that choose a release of OpenShift or of an operator.
#[rustfmt::skip]
const PLAIN_IN_OBJECT: &[&str] = &[
    "apiVersion", "kind",
    "metadata.name", "metadata.namespace", "spec.channel", "spec.startingCSV",
    "spec.desiredUpdate.version", "spec.desiredUpdate.force", "spec.installPlanApproval",
];
#[rustfmt::skip]
const PLAIN_IN_SOURCE_FILE: &[&str] = &[
    "fileName", "policyName", "remediationAction", "complianceType",
    r#"metadata.annotations."ran.openshift.io/ztp-deploy-wave""#,
    "metadata.name", "metadata.namespace", "spec.channel", "spec.startingCSV",
    "spec.desiredUpdate.version", "spec.desiredUpdate.force", "spec.installPlanApproval",
];
const PLACEHOLDERS: &[&str] = &["$*", "${*}"];

#[derive(Debug, Clone, Default, Deserialize, Fields)]
#[serde(default, rename_all = "camelCase")]
pub struct PolicySpec {
    pub disabled: bool,
    /// If set, it overrides that of each template.
    pub remediation_action: String,
    pub dependencies: Vec<Dependency>,
    #[serde(rename = "policy-templates")]
    pub templates: Vec<PolicyTemplate>,
}

#[derive(Debug, Clone, Default, Deserialize, Fields)]
#[serde(default)]
pub struct Dependency {
    pub compliance: String,
}

#[derive(Debug, Clone, Default, Deserialize, Fields)]
#[serde(default, rename_all = "camelCase")]
pub struct PolicyTemplate {
    pub extra_dependencies: Vec<Dependency>,
    pub object_definition: ConfigurationPolicy,
}

/// Templates of other kinds read as one with no objects.
#[derive(Debug, Clone, Default, Deserialize, Fields)]
#[serde(default)]
pub struct ConfigurationPolicy {
    pub spec: ConfigurationSpec,
}

#[derive(Debug, Clone, Default, Deserialize, Fields)]
#[serde(default, rename_all = "camelCase")]
pub struct ConfigurationSpec {
    pub remediation_action: String,
    pub namespace_selector: Value,
    #[serde(rename = "object-templates")]
    pub objects: Vec<ObjectTemplate>,
    /// A Go template, which only the managed cluster can render.
    #[serde(rename = "object-templates-raw")]
    #[collect(phrases = ["kind: ClusterVersion"])]
    pub raw: String,
}

#[derive(Debug, Clone, Default, Deserialize, Fields)]
#[serde(default, rename_all = "camelCase")]
pub struct ObjectTemplate {
    pub compliance_type: String,
    #[collect(hash = true, phrases = ["{{"], forms = PLACEHOLDERS, except = PLAIN_IN_OBJECT)]
    pub object_definition: Value,
}

impl PolicySpec {
    pub fn of(template: ConfigurationSpec) -> Self {
        let object_definition = ConfigurationPolicy { spec: template };
        let template = PolicyTemplate { object_definition, ..PolicyTemplate::default() };
        Self { templates: vec![template], ..Self::default() }
    }

    pub fn configurations(&self) -> impl Iterator<Item = &ConfigurationSpec> {
        self.templates.iter().map(|template| &template.object_definition.spec)
    }

    /// Whether a template is enforced. `overridden` is for a binding that says `enforce`.
    pub fn enforces(&self, template: &ConfigurationSpec, overridden: bool) -> bool {
        let own = &template.remediation_action;
        let action =
            if self.remediation_action.is_empty() { own } else { &self.remediation_action };
        !self.disabled
            && !own.eq_ignore_ascii_case("informOnly")
            && (overridden || action.eq_ignore_ascii_case("enforce"))
    }
}

impl ConfigurationSpec {
    /// The objects that must exist.
    pub fn wanted(&self) -> impl Iterator<Item = &Value> {
        (self.objects.iter())
            .filter(|object| !object.compliance_type.eq_ignore_ascii_case("mustnothave"))
            .map(|object| &object.object_definition)
    }
}

/// The group and kind of an object in a policy.
pub fn type_of(object: &Value) -> (&str, &str) {
    let api_version = object["apiVersion"].as_str().unwrap_or_default();
    let group = api_version.split_once('/').map_or("", |(group, _)| group);
    (group, object["kind"].as_str().unwrap_or_default())
}

pub fn is_cluster_version(object: &Value) -> bool {
    type_of(object) == ("config.openshift.io", "ClusterVersion")
}

/// Whether the hub or the managed cluster computes this value.
pub fn is_templated(text: &str) -> bool {
    text.contains("{{")
}

/// Whether the whole text is `$name` or `${name}`.
pub fn is_placeholder(text: &str) -> bool {
    let Some(rest) = text.strip_prefix('$') else { return false };
    let name = rest.strip_prefix('{').and_then(|rest| rest.strip_suffix('}')).unwrap_or(rest);
    name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
        && name.chars().all(|c| c.is_ascii_alphanumeric() || "_-".contains(c))
}

#[derive(Debug, Clone, Default, Deserialize, Fields)]
#[serde(default)]
pub struct PolicyGenTemplate {
    pub metadata: Meta,
    pub spec: GenSpec,
}

#[derive(Debug, Clone, Default, Deserialize, Fields)]
#[serde(default, rename_all = "camelCase")]
pub struct GenSpec {
    /// The generator reads a bare `true` or `1` as text.
    binding_rules: Map<String, Value>,
    binding_excluded_rules: Map<String, Value>,
    wrap_in_policy: Option<bool>,
    remediation_action: String,
    compliance_type: String,
    #[collect(hash = true, phrases = ["{{"], forms = PLACEHOLDERS, except = PLAIN_IN_SOURCE_FILE)]
    source_files: Vec<SourceFile>,
}

/// An overlay on a file that comes with the generator, and that is not at hand.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct SourceFile {
    pub file_name: String,
    policy_name: String,
    remediation_action: String,
    compliance_type: String,
    pub metadata: Value,
    pub spec: Value,
}

impl PolicyGenTemplate {
    /// The source files of each policy that it generates, by the policy's name.
    pub fn files(&self) -> BTreeMap<String, Vec<&SourceFile>> {
        let mut policies = BTreeMap::<_, Vec<_>>::new();
        for file in &self.spec.source_files {
            if !file.policy_name.is_empty() && self.spec.wrap_in_policy != Some(false) {
                let name = format!("{}-{}", self.metadata.name, file.policy_name);
                policies.entry(name).or_default().push(file);
            }
        }
        policies
    }

    /// The policies that it generates, with only the fields that the overlays set.
    pub fn policies(&self) -> impl Iterator<Item = (String, PolicySpec)> {
        self.files().into_iter().map(|(name, files)| {
            let object = |file: &&SourceFile| {
                let own = Some(&file.compliance_type).filter(|own| !own.is_empty());
                ObjectTemplate {
                    compliance_type: own.unwrap_or(&self.spec.compliance_type).clone(),
                    object_definition: file.object(),
                }
            };
            let action = files.iter().map(|file| &file.remediation_action).rfind(|a| !a.is_empty());
            let objects = files.iter().map(object).collect();
            let mut policy = PolicySpec::of(ConfigurationSpec { objects, ..Default::default() });
            policy.remediation_action = action.unwrap_or(&self.spec.remediation_action).clone();
            (name, policy)
        })
    }

    /// The managed clusters that its policies are bound to.
    pub fn selector(&self) -> LabelSelector {
        let mut match_expressions = Vec::new();
        for (rules, bare, listed) in [
            (&self.spec.binding_rules, "Exists", "In"),
            (&self.spec.binding_excluded_rules, "DoesNotExist", "NotIn"),
        ] {
            for (key, value) in rules {
                let text = scalar_text(value).unwrap_or_default();
                let values: Vec<_> = text.split_terminator(',').map(str::to_owned).collect();
                let operator = if values.is_empty() { bare } else { listed }.to_owned();
                match_expressions.push(Requirement { key: key.clone(), operator, values });
            }
        }
        LabelSelector { match_labels: Labels::new(), match_expressions }
    }
}

impl SourceFile {
    fn base_name(&self) -> &str {
        self.file_name.rsplit('/').next().unwrap_or_default()
    }

    pub fn is_cluster_version(&self) -> bool {
        self.base_name() == "ClusterVersion.yaml"
    }

    /// Only its name says what a file holds. Where that says nothing, the name stands in for the
    /// object's kind and name, so that overlays of one file still meet.
    fn object(&self) -> Value {
        let file = self.base_name();
        let (api_version, kind, name) = if self.is_cluster_version() {
            ("config.openshift.io/v1", "ClusterVersion", "version")
        } else if file.ends_with("Subscription.yaml") {
            ("operators.coreos.com/v1alpha1", "Subscription", file)
        } else {
            ("", file, file)
        };
        let name = self.metadata["name"].as_str().unwrap_or(name);
        let metadata = json!({"name": name, "namespace": self.metadata["namespace"]});
        json!({"apiVersion": api_version, "kind": kind, "metadata": metadata, "spec": self.spec})
    }
}

/// A string, number or boolean as text, which is how the policy controller compares them.
pub fn scalar_text(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(_) | Value::Bool(_) => Some(value.to_string()),
        _ => None,
    }
}
