//! One admission webhook, matched as `k8s.io/apiserver/pkg/admission/plugin/webhook` does.

use common::{Fields, needs};
use serde::de::IgnoredAny;
use upcheck_sdk::k8s::backend::ServiceRef;
use upcheck_sdk::k8s::{LabelSelector, Labels};
use upcheck_sdk::text::list;
use upcheck_sdk::{Cluster, Deserialize, Meta, Object, ObjectRef, Subject};

use crate::request::{About, Request};

/// Evidence for a finding about a webhook that has `matchConditions`.
pub const MAY_MATCH: &str = "its matchConditions were not evaluated, and may exempt these requests";

/// The last release that serves `coordination.k8s.io/v1beta1`.
const LAST_WITH_BETA_LEASES: u32 = 21;

/// The annotations with which cert-manager and OpenShift keep a `caBundle` up to date.
const FROM_CERTIFICATE: &str = "cert-manager.io/inject-ca-from";
const FROM_SECRET: &str = "cert-manager.io/inject-ca-from-secret";
const SERVICE_CA: &str = "service.beta.openshift.io/inject-cabundle";

/// A Mutating- or ValidatingWebhookConfiguration.
#[derive(Deserialize, Fields, Default)]
#[serde(default)]
pub struct Configuration {
    #[collect(creationTimestamp, deletionTimestamp, annotations[FROM_CERTIFICATE, FROM_SECRET, SERVICE_CA])]
    metadata: Meta,
    webhooks: Vec<Webhook>,
}

needs!(["mutating-webhooks", "validating-webhooks"] => Configuration);

#[derive(Deserialize, Fields, Default)]
#[serde(default, rename_all = "camelCase")]
struct Webhook {
    name: String,
    client_config: ClientConfig,
    failure_policy: Option<String>,
    match_policy: Option<String>,
    rules: Vec<Rule>,
    namespace_selector: LabelSelector,
    object_selector: LabelSelector,
    #[collect(name)]
    match_conditions: Vec<IgnoredAny>,
}

#[derive(Deserialize, Fields, Default)]
#[serde(default, rename_all = "camelCase")]
struct ClientConfig {
    service: Option<ServiceRef>,
    ca_bundle: String,
}

#[derive(Deserialize, Fields, Default)]
#[serde(default, rename_all = "camelCase")]
struct Rule {
    operations: Vec<String>,
    api_groups: Vec<String>,
    api_versions: Vec<String>,
    resources: Vec<String>,
    scope: Option<String>,
}

/// A webhook with its defaults filled in. As a subject it stands for its configuration.
pub struct Hook {
    pub name: String,
    pub configuration: ObjectRef,
    pub in_flux: bool,
    pub fails_closed: bool,
    /// Absent for a webhook that is called by URL.
    pub service: Option<ServiceRef>,
    pub ca_bundle: String,
    /// A controller replaces `ca_bundle` when the CA is renewed.
    pub is_ca_injected: bool,
    pub namespace_selector: LabelSelector,
    pub object_selector: LabelSelector,
    /// It has `matchConditions`, which are not evaluated: what it matches, it only may match.
    pub conditional: bool,
    rules: Vec<Rule>,
    /// A rule for v1beta1 Leases catches the requests for v1 too.
    converts_leases: bool,
}

impl Hook {
    pub fn all_of(object: Object<Configuration>, cluster: &Cluster) -> Vec<Self> {
        let configuration = object.reference();
        let Configuration { metadata, webhooks } = object.into_inner();
        // v1beta1 defaults to Ignore and Exact, v1 to Fail and Equivalent.
        let is_v1 = configuration.version() != "v1beta1";
        let is = |policy: Option<String>, value: &str| policy.map_or(is_v1, |set| set == value);
        let beta_leases = cluster.current().is_ok_and(|now| now.minor <= LAST_WITH_BETA_LEASES);
        let hook = |webhook: Webhook| Self {
            name: webhook.name,
            configuration: configuration.clone(),
            in_flux: cluster.is_in_flux(&metadata),
            fails_closed: is(webhook.failure_policy, "Fail"),
            service: webhook.client_config.service,
            ca_bundle: webhook.client_config.ca_bundle,
            is_ca_injected: [FROM_CERTIFICATE, FROM_SECRET]
                .iter()
                .any(|it| metadata.annotation(it).is_some())
                || metadata.annotation(SERVICE_CA) == Some("true"),
            namespace_selector: webhook.namespace_selector,
            object_selector: webhook.object_selector,
            conditional: !webhook.match_conditions.is_empty(),
            rules: webhook.rules,
            converts_leases: beta_leases && is(webhook.match_policy, "Equivalent"),
        };
        webhooks.into_iter().map(hook).collect()
    }

    /// A webhook with no rule is never called.
    pub fn is_ever_called(&self) -> bool {
        !self.rules.is_empty()
    }

    /// Whether a rule covers the request, whatever the selectors say.
    pub fn has_rule_for(&self, request: &Request) -> bool {
        let lists = |list: &[String], value| list.iter().any(|item| item == "*" || item == value);
        let scope = if request.about == About::Node { "Cluster" } else { "Namespaced" };
        let or_beta = self.converts_leases && request.about == About::Lease;
        self.rules.iter().any(|rule| {
            lists(&rule.operations, request.operation)
                && lists(&rule.api_groups, request.group)
                && (lists(&rule.api_versions, "v1")
                    || or_beta && lists(&rule.api_versions, "v1beta1"))
                && rule.scope.as_deref().is_none_or(|set| set == "*" || set == scope)
                && rule.resources.iter().any(|pattern| names_resource(pattern, request))
        })
    }

    /// Whether the object selector takes the request for an object with these labels.
    pub fn selects_object(&self, request: &Request, labels: &Labels) -> bool {
        match request.about {
            About::PodByName | About::Lease => self.object_selector.matches(&Labels::new()),
            _ => self.object_selector.matches(labels),
        }
    }

    /// `CREATE/UPDATE pods, DELETE secrets`.
    pub fn describe_rules(&self) -> String {
        list(self.rules.iter().flat_map(|rule| {
            let operations = rule.operations.join("/");
            rule.resources.iter().map(move |resource| format!("{operations} {resource}"))
        }))
    }
}

/// `*` is every resource but no subresource, and `pods/*` includes `pods` itself.
fn names_resource(pattern: &str, request: &Request) -> bool {
    let (resource, subresource) = pattern.split_once('/').unwrap_or((pattern, ""));
    (resource == "*" || resource == request.resource)
        && (subresource == "*" || subresource == request.subresource)
}

impl Subject for Hook {
    fn reference(&self) -> ObjectRef {
        self.configuration.clone()
    }
}
