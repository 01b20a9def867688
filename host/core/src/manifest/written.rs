//! A manifest as its file has it, and the checks that it must pass.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context as _, Result, anyhow, bail, ensure};
use serde::{Deserialize, Serialize};

use super::{Manifest, Need, NeedSource, Occasion, Rule, is_plugin_id};
use crate::coverage::{Query, Scope};
use crate::facts::{FactName, LookupKind, PLANNED};
use crate::hosts::HostPattern;
use crate::resource::{ResourceName, is_dns_label};
use crate::selection::{Selection, WrittenField};
use crate::selector::Selector;
use crate::text::{parse_toml, suggest};
use crate::version::KubeVersion;

impl Manifest {
    /// `file` names the text in errors.
    pub fn parse(text: &str, file: &str) -> Result<Self> {
        let written = parse_toml::<Written>(text, file);
        // A newer format has keys that we would refuse with a less helpful message.
        let format = match &written {
            Ok(written) => written.format,
            Err(_) => parse_toml::<Format>(text, file)?.format,
        };
        ensure!(
            format.is_none_or(|format| format == 1),
            "{file}: this upcheck reads `format = 1`: upgrade upcheck to run this plugin"
        );
        written?.validate().with_context(|| file.to_owned())
    }
}

impl Need {
    pub fn as_grant(&self) -> WrittenNeed {
        let grant = WrittenNeed { fields: self.fields.written(), ..WrittenNeed::default() };
        match &self.source {
            NeedSource::Fact(name) => WrittenNeed { fact: Some(name.to_string()), ..grant },
            NeedSource::Lookup(kind) => WrittenNeed {
                lookup: Some(kind.to_string()),
                hosts: (!self.hosts.is_empty()).then(|| self.hosts.clone()),
                ..grant
            },
            NeedSource::Objects(queries) => {
                let Scope { namespace, names, labels } = queries[0].scope.clone();
                WrittenNeed {
                    resource: Some(match &queries[..] {
                        [one] => OneOrMany::One(one.resource.to_string()),
                        _ => OneOrMany::Many(
                            queries.iter().map(|it| it.resource.to_string()).collect(),
                        ),
                    }),
                    namespace,
                    names: (!names.is_empty()).then_some(names),
                    labels: (!labels.is_empty()).then(|| Labels::Selector(labels.to_string())),
                    ..grant
                }
            }
        }
    }
}

#[derive(Deserialize)]
struct Format {
    format: Option<i64>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Written {
    format: Option<i64>,
    id: String,
    version: String,
    description: String,
    contact: Option<String>,
    reviewed_through: Option<KubeVersion>,
    #[serde(default)]
    needs: BTreeMap<String, WrittenNeed>,
    #[serde(default)]
    rules: BTreeMap<String, Rule>,
    settings: Option<BTreeMap<String, String>>,
}

/// A need in `plugin.toml`, and a grant in `upcheck.lock`.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WrittenNeed {
    resource: Option<OneOrMany>,
    fact: Option<String>,
    lookup: Option<String>,
    hosts: Option<BTreeSet<HostPattern>>,
    fields: Option<Vec<WrittenField>>,
    namespace: Option<String>,
    names: Option<BTreeSet<String>>,
    labels: Option<Labels>,
    #[serde(default, skip_serializing)]
    optional: bool,
    #[serde(default, skip_serializing)]
    before: bool,
    #[serde(default, skip_serializing, rename = "only-with")]
    only_with: Vec<String>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(untagged, expecting = "expected a resource or a list of resources")]
enum OneOrMany {
    One(String),
    Many(Vec<String>),
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(untagged, expecting = "expected a label selector or a table of labels")]
enum Labels {
    Selector(String),
    Equal(BTreeMap<String, String>),
}

impl Written {
    fn validate(self) -> Result<Manifest> {
        let Self { id, version, description, contact, reviewed_through, settings, .. } = self;
        let mut rules = self.rules;
        ensure!(
            is_plugin_id(&id),
            "the id `{id}` is not valid: write owner/name in lower case, as in acme/backup-age"
        );
        ensure!(!version.trim().is_empty(), "`version` is empty: give one, such as 0.1.0");
        let mut needs = BTreeMap::new();
        for (name, need) in &self.needs {
            let need = need.validate_among(&self.needs);
            needs.insert(name.clone(), need.with_context(|| format!("[needs.{name}]"))?);
        }
        for (name, rule) in &rules {
            ensure!(
                is_dns_label(name),
                "[rules.{name}]: write a rule's name in lower case with hyphens, as in stale-backup"
            );
            if let Some(need) = rule.needs.iter().flatten().find(|need| !needs.contains_key(*need))
            {
                let hint = suggest(need, needs.keys().map(String::as_str));
                bail!("[rules.{name}]: no need is named `{need}`: {hint}");
            }
        }
        keep_earlier_needs_for_verify(&needs, &mut rules)?;
        Ok(Manifest {
            id,
            version,
            description,
            contact,
            reviewed_through,
            needs,
            rules,
            settings,
            runs_without_cluster: false,
        })
    }
}

/// Only `upcheck verify` has an earlier snapshot, so no other rule can read one.
fn keep_earlier_needs_for_verify(
    needs: &BTreeMap<String, Need>,
    rules: &mut BTreeMap<String, Rule>,
) -> Result<()> {
    let Some((first, _)) = needs.iter().find(|(_, need)| need.before) else { return Ok(()) };
    let of_now = needs.iter().filter(|(_, need)| !need.before).map(|(name, _)| name.clone());
    for (name, rule) in rules.iter_mut().filter(|(_, rule)| rule.occasion() == Occasion::Check) {
        let own = rule.needs.get_or_insert_with(|| of_now.clone().collect());
        if let Some(need) = own.iter().find(|need| needs[*need].before) {
            bail!("[rules.{name}]: `{need}` has `before`, so the rule's phase must be `verify`");
        }
    }
    ensure!(
        rules.values().any(|rule| rule.occasion() == Occasion::Verify),
        "[needs.{first}]: `before` is for a rule whose phase is `verify`, and there is none"
    );
    Ok(())
}

impl WrittenNeed {
    fn validate_among(&self, all: &BTreeMap<String, Self>) -> Result<Need> {
        let mut need = self.clone().validate()?;
        for name in &self.only_with {
            let Some(other) = all.get(name) else {
                bail!(
                    "no need is named `{name}`: {}",
                    suggest(name, all.keys().map(String::as_str))
                );
            };
            ensure!(
                self.resource.is_some() && other.resource.is_some(),
                "`only-with` can be used only between needs that have a `resource`"
            );
            ensure!(other.only_with.is_empty(), "`{name}` has `only-with` too: name what it names");
            ensure!(
                other.before == self.before,
                "give `before` to both this need and `{name}`, or to neither"
            );
            need.only_with.push(other.clone().validate().with_context(|| format!("`{name}`"))?);
        }
        Ok(need)
    }

    pub fn validate(self) -> Result<Need> {
        let fields = Selection::parse(self.fields.as_deref()).map_err(|why| anyhow!(why))?;
        fields.check_distinct().map_err(|why| anyhow!(why))?;
        let scope = self.scope()?;
        let source = match (self.resource, self.fact, self.lookup) {
            (Some(OneOrMany::One(name)), None, None) => objects(&[name], &scope, &fields)?,
            (Some(OneOrMany::Many(names)), None, None) => objects(&names, &scope, &fields)?,
            (None, _, _) if !scope.is_everything() => {
                bail!("`namespace`, `names` and `labels` can be used only with `resource`")
            }
            (None, Some(fact), None) => {
                let name = FactName::from(&*fact);
                ensure!(
                    !name.is_custom() || is_plugin_id(&fact),
                    "`{fact}` is not a valid name for a fact: write owner/name in lower case"
                );
                NeedSource::Fact(name)
            }
            (None, None, Some(kind)) => {
                let hint = suggest(&kind, LookupKind::ALL.map(LookupKind::name));
                let known = LookupKind::ALL.into_iter().find(|known| known.name() == kind);
                NeedSource::Lookup(
                    known.with_context(|| format!("no lookup is named `{kind}`: {hint}"))?,
                )
            }
            _ => bail!("give exactly one of `resource`, `fact` and `lookup`"),
        };
        if let Some(hosts) = &self.hosts {
            let is_url = source == NeedSource::Lookup(LookupKind::Url);
            ensure!(is_url, "`hosts` can be used only with `lookup = \"url\"`");
            ensure!(!hosts.is_empty(), "`hosts` is empty: leave it out to ask any allowed host");
        }
        ensure!(
            !self.before
                || !(matches!(source, NeedSource::Lookup(_))
                    || source == NeedSource::Fact(PLANNED)),
            "`before` cannot be used with a lookup or with the planned manifests"
        );
        let (hosts, optional, before) =
            (self.hosts.unwrap_or_default(), self.optional, self.before);
        Ok(Need { source, fields, hosts, optional, before, only_with: Vec::new() })
    }

    fn scope(&self) -> Result<Scope> {
        if let Some(namespace) = &self.namespace {
            ensure!(is_dns_label(namespace), "`{namespace}` is not the name of a namespace");
        }
        let names = self.names.clone();
        ensure!(names != Some(BTreeSet::new()), "`names` is empty: leave it out to read all");
        for name in names.iter().flatten() {
            // A name becomes part of a URL's path or of a field selector.
            let legal = name.chars().all(|c| c.is_ascii_alphanumeric() || "-_.:@".contains(c));
            ensure!(
                legal && !["", ".", ".."].contains(&&**name),
                "`{name}` is not a valid object name"
            );
        }
        let labels: Selector = match &self.labels {
            None => Ok(Selector::default()),
            Some(Labels::Selector(text)) => text.parse(),
            Some(Labels::Equal(labels)) => {
                let terms: Vec<_> = labels.iter().map(|(k, v)| format!("{k}={v}")).collect();
                terms.join(",").parse()
            }
        }
        .map_err(|why| anyhow!(why))?;
        Ok(Scope { namespace: self.namespace.clone(), names: names.unwrap_or_default(), labels })
    }
}

fn objects(names: &[String], scope: &Scope, fields: &Selection) -> Result<NeedSource> {
    ensure!(!names.is_empty(), "`resource` is an empty list");
    let (mut queries, fields) = (Vec::new(), fields.source());
    for name in names {
        let resource: ResourceName = name.parse().map_err(|why: String| anyhow!(why))?;
        // Data that redaction removes would read as absent, and the rule would pass in silence.
        if ["data", "stringData", "binaryData"].iter().any(|key| fields.names(key)) {
            ensure!(!resource.is_core("secrets"), "the data of Secrets never reaches a plugin");
            ensure!(
                !resource.is_core("configmaps") || !scope.names.is_empty(),
                "a need can read ConfigMap data only if it has `names`"
            );
        }
        let metadata_only = fields.is_metadata_only();
        queries.push(Query { resource, scope: scope.clone(), metadata_only });
    }
    Ok(NeedSource::Objects(queries))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(body: &str) -> Result<Manifest> {
        Manifest::parse(&format!("id = 'a/b'\nversion = '1'\ndescription = ''\n{body}"), "p.toml")
    }

    #[test]
    fn mistakes_are_named_with_their_place() {
        for (body, expected) in [
            ("[needs.a]\nresorce = 'pods'", "p.toml:5:1: unknown field `resorce`"),
            ("format = 2\nnovel = 1", "upgrade upcheck"),
            ("[needs.a]\nresource = 'Pods'", "p.toml: [needs.a]: `Pods` is not a resource"),
            ("needs.a = {resource = 'pods', only-with = ['b']}", "[needs.a]: no need is named `b`"),
            ("needs.a = {resource = 'pods', only-with = ['a']}", "`a` has `only-with` too"),
            (
                "needs.a = {resource = 'pods', only-with = ['b']}\nneeds.b.fact = 'planned'",
                "only between needs that have a `resource`",
            ),
            ("[needs.a]\nfact = 'Acme/x'", "write owner/name in lower case"),
            ("[needs.a]\nfact = 'planned'\nresource = 'pods'", "exactly one of"),
            ("[needs.a]\nfact = 'planned'\nnamespace = 'a'", "only with `resource`"),
            ("[needs.a]\nresource = 'pods'\nfields = ['a[0]']", "`a[0]` is not a field"),
            ("[needs.a]\nresource = 'pods'\nfields = [{field = 'a'}]", "give one of `flags`"),
            (
                "[needs.a]\nresource = 'pods'\nfields = ['a', {field = 'a.b', hash = true}]",
                "`a.b` is both filtered and",
            ),
            ("[needs.a]\nresource = 'pods'\nnames = ['a/log']", "not a valid object name"),
            ("[needs.a]\nresource = 'secrets'\nfields = ['data']", "never reaches a plugin"),
            ("[needs.a]\nresource = 'configmaps'\nfields = ['data.x']", "has `names`"),
            ("needs.a = {lookup = 'url', before = true}", "`before` cannot be used with a lookup"),
            ("needs.a = {resource = 'pods', before = true}", "whose phase is `verify`"),
            (
                "needs.a = {resource = 'pods', before = true}\n\
                 rules.b = {phase = 'nodes', summary = '', needs = ['a']}",
                "[rules.b]: `a` has `before`",
            ),
            ("[needs.a]\nlookup = 'image'\nhosts = ['a']", "only with `lookup = \"url\"`"),
            ("[needs.a]\nlookup = 'url'\nhosts = []", "`hosts` is empty"),
            ("[needs.a]\nlookup = 'url'\nhosts = ['https://a']", "p.toml:6:9: write a host as"),
            ("[rules.a]\nphase = 'nodes'\nsummary = ''\nneeds = ['x']", "no need is named `x`"),
        ] {
            let error = format!("{:#}", parse(body).unwrap_err());
            assert!(error.contains(expected), "{error}");
        }
    }

    #[test]
    fn a_grant_holds_its_need_and_nothing_wider() {
        let need = |text: &str| parse(&format!("needs.a = {{{text}}}")).unwrap().needs["a"].clone();
        for (narrow, wide) in [
            ("resource = 'pods', fields = ['spec.a']", "resource = 'pods', fields = ['spec']"),
            (
                "resource = 'pods', fields = [{field = 'a', flags = ['--b']}]",
                "resource = 'pods', fields = ['a']",
            ),
            ("resource = 'pods', fields = []", "resource = 'pods'"),
            (
                "resource = 'pods', namespace = 'a', labels = {a = 'b'}",
                "resource = 'pods', namespace = 'a'",
            ),
            ("resource = 'pods'", "resource = ['pods', 'secrets']"),
            (
                "resource = 'configmaps', names = ['a']",
                "resource = 'configmaps', names = ['a', 'b']",
            ),
            ("fact = 'planned', fields = ['a.\"b.c\"']", "fact = 'planned'"),
            ("lookup = 'url', hosts = ['a.example']", "lookup = 'url'"),
            ("lookup = 'url', hosts = ['a.example:1']", "lookup = 'url', hosts = ['a.example']"),
            ("lookup = 'url', hosts = ['*.a.example']", "lookup = 'url', hosts = ['*.example']"),
            ("lookup = 'url', hosts = ['a']", "lookup = 'url', hosts = ['a', 'b']"),
        ] {
            let granted = |text| [need(text).as_grant().validate().unwrap()];
            assert!(
                need(narrow).is_within(&granted(narrow)) && need(narrow).is_within(&granted(wide))
            );
            assert!(!need(wide).is_within(&granted(narrow)), "{wide}");
        }
        assert!(
            !need("resource = 'configmaps', names = ['a']")
                .is_within(&[need("resource = 'configmaps'")])
        );
        assert!(!need("lookup = 'url'").is_within(&[need("lookup = 'image'")]));
    }

    #[test]
    fn each_occasion_has_its_own_rules_and_needs() {
        let manifest = parse(
            "[needs]\npods = {resource = 'pods'}\nnodes = {resource = 'nodes'}\n\
             old = {resource = 'pods', before = true}\n\
             [rules]\nahead = {phase = 'nodes', summary = ''}\n\
             after = {phase = 'verify', summary = '', needs = ['pods', 'old']}",
        )
        .unwrap();
        for (occasion, rule, needs) in [
            (Occasion::Check, "ahead", ["nodes", "pods"]),
            (Occasion::Verify, "after", ["old", "pods"]),
        ] {
            let selected = manifest.select_rules(occasion, true);
            assert_eq!(
                (selected.rules, Vec::from_iter(selected.needs)),
                (vec![rule], needs.into())
            );
            assert!(manifest.needs.keys().filter(|it| manifest.uses(it, occasion)).eq(needs));
        }
    }

    #[test]
    fn without_a_cluster_only_rules_that_need_none_run() {
        let manifest = parse(
            "[needs]\nplan = {fact = 'planned'}\npods = {resource = 'pods'}\n\
             hint = {resource = 'nodes', optional = true}\n\
             [rules]\nall = {phase = 'nodes', summary = ''}\n\
             files = {phase = 'nodes', summary = '', needs = ['plan', 'hint']}",
        )
        .unwrap();
        let selected = manifest.select_rules(Occasion::Check, false);
        assert_eq!((selected.rules, selected.skipped_rules), (vec!["files"], vec!["all"]));
        assert_eq!(Vec::from_iter(selected.needs), ["plan"]);
        assert_eq!(manifest.select_rules(Occasion::Check, true).needs.len(), 3);
    }
}
