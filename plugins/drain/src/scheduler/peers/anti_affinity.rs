//! The counters of anti-affinity, which works both ways: the pods that a term matches avoid those
//! that have it.
//!
//! Apps that each avoid all the others would need a counter for each pair. So a term is taken as a
//! group, which its positive requirements select and which such terms share, less its exceptions.

use std::collections::{BTreeSet, HashMap};

use upcheck_sdk::k8s::{LabelSelector, Requirement};

use super::build::Builder;
use super::namespaces::Namespaces;
use super::{Avoided, Counter};
use crate::model::pod::Class;
use crate::model::spec::PodTerm;

/// A topology key, and the pods that count.
type Key<'a, Selector> = (&'a str, Namespaces<'a>, Selector);

#[derive(Default)]
pub(super) struct AntiAffinities<'a> {
    groups: HashMap<Key<'a, LabelSelector>, Counters>,
    /// Each term's group, and its exceptions if it has any.
    terms: HashMap<Key<'a, &'a LabelSelector>, (Counters, Option<Counters>)>,
}

#[derive(Clone, Copy)]
struct Counters {
    /// The pods that are selected.
    targets: usize,
    /// The pods that have the term or, for a group, any of its terms.
    holders: usize,
}

impl<'a> Builder<'a, '_> {
    pub(super) fn add_anti_affinity(&mut self, id: usize, class: &'a Class, term: &'a PodTerm) {
        let Some(labels) = &term.label_selector else { return };
        let key = (&*term.topology_key, Namespaces::of(&class.namespace, term), labels);
        let (group, exceptions) = match self.anti.terms.get(&key) {
            Some(known) => *known,
            None => {
                let made = self.add_term(&key);
                *self.anti.terms.entry(key).or_insert(made)
            }
        };
        let terms = &mut self.peers.terms[id];
        let except = Vec::from_iter(exceptions.map(|it| it.targets));
        terms.avoids.push(Avoided { counter: group.targets, except });
        terms.counted_in.extend([group].iter().chain(&exceptions).map(|it| it.holders));
    }

    fn add_term(&mut self, key: &Key<'a, &LabelSelector>) -> (Counters, Option<Counters>) {
        let (topology, namespaces, labels) = key;
        let mut wide = (*labels).clone();
        wide.match_expressions.retain(|it| opposite(it).is_none());
        let mut excepted = BTreeSet::new();
        for requirement in labels.match_expressions.iter().filter_map(opposite) {
            let mut narrow = wide.clone();
            narrow.match_expressions.push(requirement);
            excepted.extend(namespaces.select(self.state, &narrow).unwrap_or_default());
        }
        let group = self.group((topology, namespaces.clone(), wide));
        if excepted.is_empty() {
            return (group, None);
        }
        let excepted = Vec::from_iter(excepted);
        let own = self.counters(topology, &excepted);
        for class in excepted {
            let mut avoids = self.peers.terms[class].avoids.iter_mut();
            let of_group = avoids.find(|it| it.counter == group.holders);
            of_group.expect("an exception is in its group").except.push(own.holders);
        }
        for counter in [group.targets, group.holders] {
            let Counter { occupied, .. } = &mut self.peers.counters[counter];
            occupied.get_or_insert_with(|| self.filters.set([]));
        }
        (group, Some(own))
    }

    fn group(&mut self, key: Key<'a, LabelSelector>) -> Counters {
        if let Some(known) = self.anti.groups.get(&key) {
            return *known;
        }
        let (topology, namespaces, labels) = &key;
        let members = namespaces.select(self.state, labels).unwrap_or_default();
        let group = self.counters(topology, &members);
        for class in members {
            let avoided = Avoided { counter: group.holders, except: Vec::new() };
            self.peers.terms[class].avoids.push(avoided);
        }
        *self.anti.groups.entry(key).or_insert(group)
    }

    fn counters(&mut self, topology: &'a str, targets: &[usize]) -> Counters {
        Counters {
            targets: self.counter(topology, None, targets),
            holders: self.counter(topology, None, &[]),
        }
    }
}

/// For a requirement that leaves some pods out, the one that selects those.
fn opposite(requirement: &Requirement) -> Option<Requirement> {
    let operator = match &*requirement.operator {
        "NotIn" => "In",
        "DoesNotExist" => "Exists",
        _ => return None,
    };
    Some(Requirement { operator: operator.to_owned(), ..requirement.clone() })
}
