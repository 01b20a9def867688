//! The namespaces in which a term of affinity or anti-affinity looks for pods.

use std::collections::BTreeSet;

use upcheck_sdk::k8s::LabelSelector;

use crate::model::ClusterState;
use crate::model::spec::PodTerm;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Namespaces<'a> {
    named: BTreeSet<&'a str>,
    selector: Option<&'a LabelSelector>,
}

impl<'a> Namespaces<'a> {
    /// `own` is the namespace of the pod that has the term.
    pub fn of(own: &'a str, term: &'a PodTerm) -> Self {
        let mut named = BTreeSet::from_iter(term.namespaces.iter().map(String::as_str));
        let selector = term.namespace_selector.as_ref();
        if named.is_empty() && selector.is_none() {
            named.insert(own);
        }
        Self { named, selector }
    }

    /// Their classes with these labels. `None` if that takes namespaces that could not be read.
    pub fn select(&self, state: &ClusterState, labels: &LabelSelector) -> Option<Vec<usize>> {
        let Some(selector) = self.selector else {
            return Some(self.named.iter().flat_map(|name| state.select(name, labels)).collect());
        };
        let mut found = state.select_anywhere(labels);
        if !selector.is_empty() {
            let all = state.namespaces.as_ref()?;
            found.retain(|class| {
                let name = &*state.classes[*class].namespace;
                self.named.contains(name) || all.get(name).is_some_and(|it| selector.matches(it))
            });
        }
        Some(found)
    }
}
