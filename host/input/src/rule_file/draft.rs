//! A plugin that is being put together from a rule file.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use anyhow::{Result, anyhow};
use serde_json::value::to_raw_value;
use serde_json::{Map, Value, json};
use upcheck_core::fields::Fields;
use upcheck_core::plugin::TextRules;
use upcheck_core::resource::{ResourceName, singulars};
use upcheck_core::selection::Selection;
use upcheck_core::text::suggest;
use upcheck_rules::program::{Params, Program, Rule, Source, WORKLOADS, workload_fields};
use upcheck_rules::syntax::{IdedExpr, mentions};
use upcheck_rules::{Expression, Mistake, Names, Tree};

use super::place::File;
use super::reads::{Origin, Origins, Reader, Reads};
use super::{RuleFile, built_in, listing, upgraders};

pub struct Draft<'a> {
    pub file: File<'a>,
    /// The manifest's keys, but for `needs` and `rules`.
    pub head: Value,
    /// Each need as a manifest has it, but for its fields.
    needs: BTreeMap<String, Value>,
    reads: Reads,
    /// By the text of the expression.
    trees: HashMap<String, IdedExpr>,
    rules: BTreeMap<String, (Value, BTreeSet<String>)>,
    program: Program,
}

/// The resource of a need of objects.
fn resource(need: &Value) -> Option<ResourceName> {
    let written = &need["resource"];
    written.get(0).unwrap_or(written).as_str()?.parse().ok()
}

fn is_before(need: &Value) -> bool {
    need["before"] == true
}

impl<'a> Draft<'a> {
    pub fn new(file: File<'a>) -> Self {
        Self {
            file,
            head: Value::Null,
            needs: BTreeMap::new(),
            reads: Reads::default(),
            trees: HashMap::new(),
            rules: BTreeMap::new(),
            program: Program::default(),
        }
    }

    pub fn has_rule(&self, name: &str) -> bool {
        self.rules.contains_key(name)
    }

    /// All the objects of a need. It is named for its plural or its fact, and rules share it.
    pub fn source(&mut self, need: Value) -> Source {
        let resource = resource(&need);
        let fact = || need["fact"].as_str().unwrap_or_default().replace('/', "-");
        let stem = resource.as_ref().map_or_else(fact, |it| it.plural.clone());
        let stem = if is_before(&need) { stem + "-before" } else { stem };
        let mut names = (1..).map(|n| if n == 1 { stem.clone() } else { format!("{stem}-{n}") });
        let is_free = |name: &String| match &**name {
            upgraders::NODES => need == json!({"resource": "nodes"}),
            _ => self.needs.get(name).is_none_or(|it| *it == need),
        };
        let name = names.find(is_free).unwrap_or(stem);
        let built_in = resource.as_ref().and_then(|it| built_in::find(&it.group, &it.plural));
        let source = Source {
            need: name.clone(),
            is_planned: need["fact"] == "planned",
            is_namespaced: built_in.is_some_and(|it| it.is_namespaced),
            keeps_configmap_data: resource.is_some_and(|it| it.is_core("configmaps"))
                && need.get("names").is_some(),
            ..Source::default()
        };
        self.needs.insert(name, need);
        source
    }

    /// The planned manifests of one resource.
    pub fn planned(&mut self, group: &str, plural: &str) -> Source {
        let kinds = singulars(plural).chain([plural.to_owned()]);
        Source {
            kinds: Some((group.to_owned(), kinds.collect())),
            is_namespaced: built_in::find(group, plural).is_some_and(|it| it.is_namespaced),
            ..self.source(json!({"fact": "planned"}))
        }
    }

    pub fn is_before(&self, source: &Source) -> bool {
        is_before(&self.needs[&source.need])
    }

    pub fn is_cluster_scoped(&self, source: &Source) -> bool {
        let own = resource(&self.needs[&source.need]).filter(|it| !it.is_core("namespaces"));
        own.and_then(|it| built_in::find(&it.group, &it.plural)).is_some_and(|it| !it.is_namespaced)
    }

    /// Checks an expression that the file has at or after `from`.
    pub fn expression(&mut self, text: &str, from: usize, names: &Names) -> Result<String> {
        let tree =
            Expression::check(text, names).map_err(|Mistake { offset, message, choices }| {
                let hint =
                    choices.map(|(name, known)| suggest(&name, known.iter().map(String::as_str)));
                let message = hint.map_or(message.clone(), |hint| format!("{message}: {hint}"));
                self.file.error(self.file.find(from, text, offset), message)
            })?;
        self.trees.insert(text.to_owned(), tree);
        Ok(text.to_owned())
    }

    /// `about` is its table in the manifest.
    pub fn add(&mut self, mut rule: Rule, about: Value) {
        let [reads_namespace, reads_upgraders] = ["namespaceObject", "upgraders"].map(|name| {
            let variables = rule.variables.iter().map(|(_, text)| text);
            variables.chain(results(&rule)).any(|text| mentions(&self.trees[text], name))
        });
        rule.reads_upgraders = reads_upgraders;
        if !rule.namespace_selectors.is_empty() || reads_namespace {
            // The namespace of an object from before the upgrade may be gone by now.
            let need = match rule.subjects.iter().any(|it| self.is_before(it)) {
                true => json!({"resource": "namespaces", "before": true}),
                false => json!({"resource": "namespaces"}),
            };
            let need = self.source(need).need;
            rule.namespace_selectors.iter().for_each(|it| self.read_labels(&need, it));
            rule.namespaces = Some(need);
        }
        let params = match &rule.params {
            Params::Objects { in_cluster, .. } => in_cluster.as_deref(),
            _ => None,
        };
        let joined = rule.with.values().flat_map(|join| &join.sources);
        let sources = Vec::from_iter(rule.subjects.iter().chain(joined).chain(params));
        sources.iter().for_each(|source| self.read_for_picking(source));
        match &rule.subjects[..] {
            [] => self.follow(&rule, None, params),
            subjects => subjects.iter().for_each(|it| self.follow(&rule, Some(it), params)),
        }
        let (_, needs) = self.rules.entry(rule.name.clone()).or_insert((about, BTreeSet::new()));
        needs.extend(sources.iter().map(|it| &it.need).chain(&rule.namespaces).cloned());
        needs.extend(rule.any_group.iter().map(|(need, _)| need.clone()));
        self.program.rules.push(rule);
    }

    fn read_labels(&mut self, need: &str, selector: &Value) {
        let equal = selector["matchLabels"].as_object().into_iter().flat_map(Map::keys);
        let others = selector["matchExpressions"].as_array().into_iter().flatten();
        for key in equal.map(String::as_str).chain(others.filter_map(|it| it["key"].as_str())) {
            self.reads.add(need, &["metadata", "labels", key]);
        }
    }

    fn read_for_picking(&mut self, source: &Source) {
        source.selectors.iter().for_each(|selector| self.read_labels(&source.need, selector));
        let own = resource(&self.needs[&source.need]).filter(|_| source.template.is_some());
        if let Some((_, _, kind, _)) =
            own.and_then(|own| WORKLOADS.iter().find(|it| it.1 == own.plural))
        {
            workload_fields(kind).into_iter().for_each(|path| self.reads.add(&source.need, path));
        }
    }

    fn follow(&mut self, rule: &Rule, subject: Option<&Source>, params: Option<&Source>) {
        let whole = |need: Option<&String>| Origins::from_iter(need.map(|it| Origin::new(it, &[])));
        let object = whole(subject.map(|it| &it.need));
        let template = subject.and_then(|it| Some(Origin::new(&it.need, it.template.as_ref()?)));
        let own = [
            ("object", object.clone()),
            ("oldObject", object),
            ("template", Origins::from_iter(template)),
            ("namespaceObject", whole(rule.namespaces.as_ref())),
            ("params", whole(params.map(|it| &it.need))),
        ];
        let joined = rule
            .with
            .iter()
            .map(|(name, join)| (&**name, join.sources.iter().map(Origin::list).collect()));
        let names = own.into_iter().chain(joined).map(|(name, it)| (name.to_owned(), it)).collect();
        // A policy's planned manifests share one need, so only its request tells their resource.
        let resource = subject.and_then(|it| match (&it.kinds, &it.request) {
            (Some((group, _)), Some(request)) => Some(ResourceName::new(group, &request.resource)),
            _ => resource(&self.needs[&it.need]),
        });
        let plural =
            resource.and_then(|it| built_in::find(&it.group, &it.plural)).map(|it| it.plural);
        let mut reader =
            Reader { reads: &mut self.reads, names, variables: BTreeMap::new(), plural };
        for (name, text) in &rule.variables {
            let origins = reader.follow(&self.trees[text]);
            reader.variables.insert(name.clone(), origins);
        }
        results(rule).for_each(|text| reader.consume(&self.trees[text]));
    }

    pub fn finish(mut self) -> Result<RuleFile> {
        let expressions = listing::of(&self.program, &self.needs);
        for (name, need) in &mut self.needs {
            let mut fields = self.reads.fields(name);
            // The interpreter tells by the kind whether redaction has removed these.
            ["data", "binaryData"].iter().for_each(|key| fields.add_beside(key, "kind"));
            // Redaction makes these names from a HelmChartConfig's values.
            ["values", "valuesContent"].iter().for_each(|key| fields.add_beside("valueNames", key));
            let hides_data = resource(need).is_some_and(|it| {
                it.is_core("secrets") || it.is_core("configmaps") && need.get("names").is_none()
            });
            if let (Fields::Only(keys), true) = (&mut fields, hides_data) {
                ["data", "stringData", "binaryData"].iter().for_each(|key| keys.remove(key));
            }
            if let Some(written) = Selection::from(fields).written() {
                need["fields"] = json!(written);
            }
        }
        self.add_upgraders_needs()?;
        self.tie_joins_to_subjects();
        self.mark_optional_needs();
        self.head["needs"] = json!(self.needs);
        for (name, (mut about, needs)) in self.rules {
            about["needs"] = json!(needs);
            self.head["rules"][name] = about;
        }
        let manifest =
            toml::to_string(&self.head).map_err(|why| anyhow!("{}: {why}", self.file.name))?;
        let runs_without_cluster = self.program.rules.iter().all(|it| it.failure_policy.is_some());
        for (text, tree) in self.trees {
            self.program.trees.insert(text, to_raw_value(&Tree::of(&tree))?);
        }
        let rules = TextRules { program: serde_json::to_string(&self.program)?, expressions };
        Ok(RuleFile { manifest, rules, runs_without_cluster })
    }

    /// A list that is only ever joined need not be read where its rules have no objects to judge.
    fn tie_joins_to_subjects(&mut self) {
        let mut ties = Vec::new();
        for (name, need) in self.needs.iter().filter(|(_, need)| resource(need).is_some()) {
            let is_alike =
                |other: &Value| resource(other).is_some() && is_before(other) == is_before(need);
            let readers =
                self.program.rules.iter().filter(|rule| self.rules[&rule.name].1.contains(name));
            let subjects = readers.map(|rule| {
                let joins =
                    rule.with.values().flat_map(|join| &join.sources).any(|it| it.need == *name);
                let subjects = Vec::from_iter(rule.subjects.iter().map(|it| &it.need));
                let are_others =
                    subjects.iter().all(|it| *it != name && is_alike(&self.needs[*it]));
                let is_for_upgraders = rule.reads_upgraders && name == upgraders::NODES;
                (joins && are_others && !subjects.is_empty() && !is_for_upgraders)
                    .then_some(subjects)
            });
            if let Some(subjects) = subjects.collect::<Option<Vec<_>>>() {
                ties.push((name.clone(), json!(BTreeSet::from_iter(subjects.concat()))));
            }
        }
        for (name, subjects) in ties {
            self.needs.entry(name).or_default()["only-with"] = subjects;
        }
    }

    fn add_upgraders_needs(&mut self) -> Result<()> {
        let readers = Vec::from_iter(self.program.rules.iter().filter(|it| it.reads_upgraders));
        if readers.is_empty() {
            return Ok(());
        }
        for (name, shared) in upgraders::needs()? {
            for rule in &readers {
                self.rules.entry(rule.name.clone()).or_default().1.insert(name.clone());
            }
            let need = self.needs.entry(name);
            need.and_modify(|own| upgraders::widen(own, &shared)).or_insert(shared);
        }
        Ok(())
    }

    fn mark_optional_needs(&mut self) {
        let strict = self.program.rules.iter().filter(|rule| !rule.is_optional);
        let mut required = BTreeSet::from_iter(strict.flat_map(|rule| &self.rules[&rule.name].1));
        // Without them, `upgraders` would be empty.
        let nodes = upgraders::NODES.to_owned();
        required.extend(self.program.rules.iter().any(|it| it.reads_upgraders).then_some(&nodes));
        for (_, need) in self.needs.iter_mut().filter(|(name, _)| !required.contains(name)) {
            // A gap in the planned manifests cannot be accepted.
            if need["fact"] != "planned" {
                need["optional"] = true.into();
            }
        }
    }
}

/// The expressions whose values decide or describe a finding.
fn results(rule: &Rule) -> impl Iterator<Item = &String> {
    let checks =
        rule.checks.iter().flat_map(|it| [&it.require].into_iter().chain(&it.message_expression));
    rule.conditions
        .iter()
        .chain(checks)
        .chain(&rule.severity_expression)
        .chain(&rule.remedy_expression)
}
