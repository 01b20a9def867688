//! Which objects an admission policy and its binding match.
//!
//! An object that exists stands for the request that creates it. Where only updates are matched, it
//! stands for an update that changes nothing.

use std::collections::BTreeSet;

use serde::Deserialize;
use serde_json::{Value, json};
use upcheck_core::resource::{ResourceName, is_always_served};
use upcheck_core::text::join;
use upcheck_rules::program::{Request, Source};

use super::built_in;
use super::draft::Draft;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Match {
    pub namespace_selector: Option<Value>,
    pub object_selector: Option<Value>,
    resource_rules: Vec<ResourceRule>,
    exclude_resource_rules: Vec<ResourceRule>,
    #[serde(rename = "matchPolicy")]
    _match_policy: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct ResourceRule {
    api_groups: Vec<String>,
    api_versions: Vec<String>,
    operations: Vec<String>,
    resources: Vec<String>,
    #[serde(default)]
    resource_names: BTreeSet<String>,
    scope: Option<String>,
}

fn lists(list: &[String], item: &str) -> bool {
    list.iter().any(|it| it == "*" || it == item)
}

/// A kind of request.
#[derive(Clone, Copy)]
struct Write<'a> {
    group: &'a str,
    plural: &'a str,
    operation: &'a str,
    is_namespaced: bool,
}

impl ResourceRule {
    /// The plurals, without subresources: an object that exists does not show those requests.
    fn plurals(&self) -> impl Iterator<Item = &str> + Clone {
        let plurals = self.resources.iter().map(|it| it.strip_suffix("/*").unwrap_or(it));
        plurals.filter(|it| !it.contains('/'))
    }

    fn covers(&self, write: Write) -> bool {
        let other_scope = if write.is_namespaced { "Cluster" } else { "Namespaced" };
        lists(&self.api_groups, write.group)
            && self.plurals().any(|it| it == "*" || it == write.plural)
            && lists(&self.operations, write.operation)
            && self.scope.as_deref() != Some(other_scope)
    }

    /// Each group and plural that it names. Either may be `*`.
    fn pairs(&self) -> Vec<(&str, &str)> {
        let writes = ["CREATE", "UPDATE"].iter().any(|it| lists(&self.operations, it));
        let groups = self.api_groups.iter().filter(|_| writes);
        let pairs = groups.flat_map(|group| self.plurals().map(move |plural| (&**group, plural)));
        // A rule often lists several groups and several plurals, and means each plural once.
        let is_elsewhere = |(group, plural): (&str, &str)| {
            built_in::find(group, plural).is_none()
                && self.api_groups.iter().any(|other| built_in::find(other, plural).is_some())
        };
        pairs.filter(|pair| !is_elsewhere(*pair)).collect()
    }
}

/// The names that these rules cover, if any. An empty set is all of them.
fn names(rules: &[ResourceRule], write: Write) -> Option<BTreeSet<String>> {
    let covering =
        rules.iter().filter(|rule| rule.covers(write)).map(|it| it.resource_names.clone());
    covering.reduce(|a, b| if a.is_empty() || b.is_empty() { BTreeSet::new() } else { &a | &b })
}

/// What both match, and what they may match beyond it.
pub fn sources(
    policy: &Match,
    binding: &Match,
    draft: &mut Draft,
) -> (Vec<Source>, Option<String>) {
    let (resources, open) = resources(policy, binding);
    let selectors = [policy, binding].into_iter().filter_map(|it| it.object_selector.clone());
    let selectors = Vec::from_iter(selectors.filter(|it| *it != json!({})));
    let mut sources = Vec::new();
    for (group, plural) in resources {
        let scopes =
            built_in::find(group, plural).map_or(vec![true, false], |it| vec![it.is_namespaced]);
        let picks = scopes.iter().map(|&is_namespaced| {
            ["CREATE", "UPDATE"].into_iter().find_map(|operation| {
                let write = Write { group, plural, operation, is_namespaced };
                Some((write, pick(policy, binding, write)?))
            })
        });
        let picks = Vec::from_iter(picks);
        let picked = |at: usize| picks[at].as_ref().map(|(_, source)| source);
        let is_uniform = picked(0) == picked(picks.len() - 1);
        for (write, pick) in picks.into_iter().flatten().take(if is_uniform { 1 } else { 2 }) {
            let mut need = json!({"resource": versions(policy, write)});
            if !pick.names.is_empty() {
                need["names"] = json!(pick.names);
            }
            sources.push(Source {
                has_namespace: (!is_uniform).then_some(write.is_namespaced),
                except_names: pick.except_names,
                selectors: selectors.clone(),
                request: pick.request,
                ..draft.source(need)
            });
        }
    }
    let doubt = (!open.is_empty()).then(|| {
        format!("of {}, only built-in resources were checked: name the others in a binding's resourceRules", join(open))
    });
    (sources, doubt)
}

/// The resources that can be named without a cluster, and the patterns that may match more.
fn resources<'a>(
    policy: &'a Match,
    binding: &'a Match,
) -> (BTreeSet<(&'a str, &'a str)>, BTreeSet<String>) {
    let pairs =
        |it: &'a Match| Vec::from_iter(it.resource_rules.iter().flat_map(ResourceRule::pairs));
    let bound = if binding.resource_rules.is_empty() { vec![("*", "*")] } else { pairs(binding) };
    let narrower =
        |a: &'a str, b: &'a str| if a == "*" { Some(b) } else { (b == "*" || a == b).then_some(a) };
    let (mut resources, mut open) = (BTreeSet::new(), BTreeSet::new());
    for (own, other) in
        pairs(policy).into_iter().flat_map(|own| bound.iter().map(move |it| (own, *it)))
    {
        let Some((group, plural)) = narrower(own.0, other.0).zip(narrower(own.1, other.1)) else {
            continue;
        };
        let fits = |it: &built_in::BuiltIn| {
            narrower(group, it.group).and(narrower(plural, it.plural)).is_some()
        };
        let known = Vec::from_iter(built_in::all().filter(fits).map(|it| (it.group, it.plural)));
        match (group, plural) {
            ("*", _) if plural != "*" && !known.is_empty() => {}
            ("*", _) => drop(open.insert(format!("{plural}.*"))),
            _ if built_in::is_complete(group) => {}
            (_, "*") => drop(open.insert(format!("*.{group}"))),
            _ => drop(resources.insert((group, plural))),
        }
        resources.extend(known);
    }
    (resources, open)
}

/// Which objects of one resource both match, if any.
fn pick(policy: &Match, binding: &Match, write: Write) -> Option<Source> {
    let own = names(&policy.resource_rules, write)?;
    let bound = match binding.resource_rules.is_empty() {
        true => BTreeSet::new(),
        false => names(&binding.resource_rules, write)?,
    };
    let both = match own.is_empty() || bound.is_empty() {
        true => &own | &bound,
        false => Some(&own & &bound).filter(|it| !it.is_empty())?,
    };
    let mut except_names = BTreeSet::new();
    for excluded in
        [policy, binding].iter().filter_map(|it| names(&it.exclude_resource_rules, write))
    {
        except_names.extend(Some(excluded).filter(|it| !it.is_empty())?);
    }
    let request =
        Request { resource: write.plural.to_owned(), is_update: write.operation == "UPDATE" };
    Some(Source { names: both, except_names, request: Some(request), ..Source::default() })
}

/// The API server gives a policy the object at a version that the policy names. Newest first.
fn versions(policy: &Match, write: Write) -> Value {
    let rules = policy.resource_rules.iter().filter(|rule| rule.covers(write));
    let mut versions =
        Vec::from_iter(rules.flat_map(|rule| &rule.api_versions).map(String::as_str));
    versions.sort_by_key(|it| (it.contains("alpha"), it.contains("beta"), std::cmp::Reverse(*it)));
    versions.dedup();
    let any = ResourceName::new(write.group, write.plural);
    let at = |version: &&str| ResourceName { version: Some((*version).to_owned()), ..any.clone() };
    match &versions[..] {
        all if all.is_empty()
            || all.contains(&"*")
            || is_always_served(&any) && all.contains(&"v1") =>
        {
            json!(any)
        }
        [only] => json!(at(only)),
        all => json!(Vec::from_iter(all.iter().map(at))),
    }
}
