//! The resources of Kubernetes itself that people write, for what must be known with no cluster.

/// Each group with its namespaced resources and its others. The groups with no dot are complete,
/// since no add-on can extend them.
const GROUPS: [(&str, &str, &str); 15] = [
    (
        "",
        "configmaps endpoints events limitranges persistentvolumeclaims pods podtemplates \
         replicationcontrollers resourcequotas secrets serviceaccounts services",
        "namespaces nodes persistentvolumes",
    ),
    ("apps", "controllerrevisions daemonsets deployments replicasets statefulsets", ""),
    ("autoscaling", "horizontalpodautoscalers", ""),
    ("batch", "cronjobs jobs", ""),
    ("policy", "poddisruptionbudgets", ""),
    (
        "admissionregistration.k8s.io",
        "",
        "mutatingwebhookconfigurations validatingwebhookconfigurations",
    ),
    ("apiextensions.k8s.io", "", "customresourcedefinitions"),
    ("apiregistration.k8s.io", "", "apiservices"),
    ("coordination.k8s.io", "leases", ""),
    ("discovery.k8s.io", "endpointslices", ""),
    ("networking.k8s.io", "ingresses networkpolicies", "ingressclasses"),
    ("node.k8s.io", "", "runtimeclasses"),
    ("rbac.authorization.k8s.io", "rolebindings roles", "clusterrolebindings clusterroles"),
    ("scheduling.k8s.io", "", "priorityclasses"),
    (
        "storage.k8s.io",
        "csistoragecapacities",
        "csidrivers csinodes storageclasses volumeattachments",
    ),
];

#[derive(Clone, Copy)]
pub struct BuiltIn {
    pub group: &'static str,
    pub plural: &'static str,
    pub is_namespaced: bool,
}

pub fn all() -> impl Iterator<Item = BuiltIn> {
    GROUPS.into_iter().flat_map(|(group, namespaced, others)| {
        let each = move |(plurals, is_namespaced): (&'static str, bool)| {
            plurals.split_whitespace().map(move |plural| BuiltIn { group, plural, is_namespaced })
        };
        [(namespaced, true), (others, false)].into_iter().flat_map(each)
    })
}

pub fn find(group: &str, plural: &str) -> Option<BuiltIn> {
    all().find(|it| (it.group, it.plural) == (group, plural))
}

/// Whether [`all`] has every resource of this group.
pub fn is_complete(group: &str) -> bool {
    !group.contains('.')
}
