//! Which objects an admission policy and its binding match.
//!
//! An object that exists stands for the request that creates it. Where only updates are matched, it
//! stands for an update that changes nothing.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};
use serde::Deserialize;
use serde_json::{Value, json};
use upcheck_core::resource::{ResourceName, is_always_served, is_custom_group};
use upcheck_core::text::join;
use upcheck_rules::program::{Request, Rule, Source};

use super::draft::Draft;
use super::{built_in, sources};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Match {
    pub namespace_selector: Option<Value>,
    pub object_selector: Option<Value>,
    pub resource_rules: Vec<ResourceRule>,
    exclude_resource_rules: Vec<ResourceRule>,
    #[serde(rename = "matchPolicy")]
    _match_policy: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct ResourceRule {
    api_groups: Vec<String>,
    api_versions: Vec<String>,
    operations: Vec<Operation>,
    resources: Vec<String>,
    #[serde(default)]
    resource_names: BTreeSet<String>,
    scope: Option<Scope>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
enum Operation {
    Create,
    Update,
    Delete,
    Connect,
    #[serde(rename = "*")]
    All,
}

#[derive(PartialEq, Deserialize)]
enum Scope {
    Cluster,
    Namespaced,
    #[serde(rename = "*")]
    All,
}

/// The operations that an object can stand for, the better one first.
const WRITES: [Operation; 2] = [Operation::Create, Operation::Update];

impl Match {
    /// A resource that cannot exist would be matched by no object, in silence.
    pub fn check_resources(&self) -> Result<()> {
        for rule in &self.resource_rules {
            let ResourceRule { api_groups, api_versions, operations, resources, .. } = rule;
            ensure!(
                ![api_groups.len(), api_versions.len(), operations.len(), resources.len()]
                    .contains(&0),
                "a rule with an empty list matches nothing: fill in each list, and write the core group as \"\""
            );
            // `bindings` can be written, but not listed.
            for plural in rule.plurals().filter(|it| !["*", "bindings"].contains(it)) {
                let name = |group: &String| ResourceName::new(group, plural).to_string();
                let found = rule.api_groups.iter().map(|group| match &**group {
                    "*" => Ok(()),
                    _ => sources::resource(&name(group)).map(drop),
                });
                found.reduce(Result::or).transpose()?;
            }
        }
        Ok(())
    }
}

fn lists(list: &[String], item: &str) -> bool {
    list.iter().any(|it| it == "*" || it == item)
}

/// A kind of request.
#[derive(Clone, Copy)]
struct Write<'a> {
    group: &'a str,
    plural: &'a str,
    operation: Operation,
    is_namespaced: bool,
}

impl ResourceRule {
    /// The plurals, without subresources: an object that exists does not show those requests.
    fn plurals(&self) -> impl Iterator<Item = &str> + Clone {
        let plurals = self.resources.iter().map(|it| it.strip_suffix("/*").unwrap_or(it));
        plurals.filter(|it| !it.contains('/'))
    }

    fn has(&self, operation: Operation) -> bool {
        self.operations.iter().any(|it| [Operation::All, operation].contains(it))
    }

    fn covers(&self, write: Write) -> bool {
        let other_scope = if write.is_namespaced { Scope::Cluster } else { Scope::Namespaced };
        // A request at one version counts as one at each of the others, of those that still exist.
        let is_served = |version: &str| {
            built_in::find(write.group, write.plural).is_none()
                || ["*", "v1"].contains(&version)
                || (write.group, version) == ("autoscaling", "v2")
        };
        lists(&self.api_groups, write.group)
            && self.plurals().any(|it| it == "*" || it == write.plural)
            && self.has(write.operation)
            && self.api_versions.iter().any(|it| is_served(it))
            && self.scope != Some(other_scope)
    }

    /// Each group and plural that it names. Either may be `*`.
    fn pairs(&self) -> Vec<(&str, &str)> {
        let writes = WRITES.into_iter().any(|it| self.has(it));
        let groups = self.api_groups.iter().filter(|_| writes);
        let pairs = groups.flat_map(|group| self.plurals().map(move |plural| (&**group, plural)));
        // A rule often lists several groups and several plurals, and means each plural once.
        let is_elsewhere = |(group, plural): (&str, &str)| {
            !is_custom_group(group)
                && built_in::find(group, plural).is_none()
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

/// Gives the rule what both match, in the cluster and among the planned manifests.
pub fn add_subjects(rule: &mut Rule, policy: &Match, binding: &Match, draft: &mut Draft) {
    let Resources { named, any_group, open } = resources(policy, binding);
    let selectors = [policy, binding].into_iter().filter_map(|it| it.object_selector.clone());
    let selectors = Vec::from_iter(selectors.filter(|it| *it != json!({})));
    for (group, plural) in named {
        let scopes =
            built_in::find(group, plural).map_or(vec![true, false], |it| vec![it.is_namespaced]);
        let picks = scopes.iter().map(|&is_namespaced| {
            WRITES.into_iter().find_map(|operation| {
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
            let planned = Source { names: pick.names, ..draft.planned(group, plural) };
            rule.subjects.extend([draft.source(need), planned].map(|source| Source {
                has_namespace: (!is_uniform).then_some(write.is_namespaced),
                except_names: pick.except_names.clone(),
                selectors: selectors.clone(),
                request: pick.request.clone(),
                ..source
            }));
        }
    }
    rule.any_group = (!any_group.is_empty()).then(|| {
        let crds = json!({"resource": "customresourcedefinitions.apiextensions.k8s.io"});
        (draft.source(crds).need, any_group)
    });
    rule.doubt = (!open.is_empty()).then(|| {
        format!(
            "it matches {}, and only built-in resources were checked: name each custom resource in the resourceRules of the policy or its binding",
            join(open)
        )
    });
}

#[derive(Default)]
struct Resources<'a> {
    /// Each group and plural that is known without a cluster.
    named: BTreeSet<(&'a str, &'a str)>,
    /// Built-in plurals that are matched in every group, so also in that of a CRD.
    any_group: BTreeSet<String>,
    /// The other patterns that may match more.
    open: BTreeSet<String>,
}

fn resources<'a>(policy: &'a Match, binding: &'a Match) -> Resources<'a> {
    let pairs =
        |it: &'a Match| Vec::from_iter(it.resource_rules.iter().flat_map(ResourceRule::pairs));
    let bound = if binding.resource_rules.is_empty() { vec![("*", "*")] } else { pairs(binding) };
    let narrower =
        |a: &'a str, b: &'a str| if a == "*" { Some(b) } else { (b == "*" || a == b).then_some(a) };
    let Resources { mut named, mut any_group, mut open } = Resources::default();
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
            ("*", _) if plural != "*" && !known.is_empty() => {
                any_group.insert(plural.to_owned());
            }
            ("*", _) => drop(open.insert(format!("{plural}.*"))),
            _ if built_in::is_complete(group) => {}
            (_, "*") => drop(open.insert(format!("*.{group}"))),
            _ => drop(named.insert((group, plural))),
        }
        named.extend(known);
    }
    Resources { named, any_group, open }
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
    let request = Request {
        resource: write.plural.to_owned(),
        is_update: write.operation == Operation::Update,
    };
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
