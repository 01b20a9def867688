//! What the optional needs that could not be read hide of where a pod can go.

use std::collections::BTreeSet;

use upcheck_sdk::k8s::LabelSelector;

use super::ClusterState;
use super::spec::PodTerm;

pub struct Gaps<'a> {
    state: &'a ClusterState,
    /// The pod selectors of the anti-affinity terms whose namespaces are not known.
    anti_affinity_selectors: Vec<&'a LabelSelector>,
}

impl<'a> Gaps<'a> {
    pub fn new(state: &'a ClusterState) -> Self {
        let mut gaps = Self { state, anti_affinity_selectors: Vec::new() };
        let terms = state.classes.iter().flat_map(|class| &class.spec.anti_affinity);
        let open = terms.filter(|term| gaps.hides_namespaces(term));
        gaps.anti_affinity_selectors = open.flat_map(|term| &term.label_selector).collect();
        gaps.anti_affinity_selectors.dedup();
        gaps
    }

    fn hides_namespaces(&self, term: &PodTerm) -> bool {
        self.state.namespaces.is_none()
            && term.namespace_selector.as_ref().is_some_and(|selector| !selector.is_empty())
    }

    /// The needs without which the scheduler may give a pod a place that it does not have.
    pub fn around(&self, pod: usize) -> BTreeSet<&'static str> {
        let (state, class) = (self.state, self.state.class(pod));
        let claims = state.pods[pod].claims.iter();
        let volumes = claims.filter_map(|claim| state.volumes.hidden_by(&class.namespace, claim));
        let may_have_conflict = class.spec.anti_affinity.iter().any(|it| self.hides_namespaces(it))
            || self.anti_affinity_selectors.iter().any(|selector| selector.matches(&class.labels));
        volumes.chain(may_have_conflict.then_some("namespaces")).collect()
    }
}
