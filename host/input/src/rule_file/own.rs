//! upcheck's own format for rules. `docs/rules-as-text.md` describes it.

use std::collections::BTreeMap;

use anyhow::Result;
use serde::Deserialize;
use serde_json::{Map, Value, json};
use serde_saphyr::Spanned;
use upcheck_core::finding::Phase;
use upcheck_core::manifest::is_plugin_id;
use upcheck_core::resource::is_dns_label;
use upcheck_core::version::KubeVersion;
use upcheck_rules::Names;
use upcheck_rules::program::{Check, Join, Params, Rule, Severity};

use super::draft::Draft;
use super::selectors;
use super::sources::Sources;

type Text = Spanned<String>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct Written {
    id: Text,
    version: String,
    #[serde(default)]
    description: String,
    contact: Option<String>,
    reviewed_through: Option<Text>,
    #[serde(default)]
    params: Map<String, Value>,
    rules: Spanned<Vec<WrittenRule>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct WrittenRule {
    name: Text,
    #[serde(rename = "for")]
    subjects: Spanned<Sources>,
    namespace_selector: Option<Spanned<Value>>,
    #[serde(default)]
    with: BTreeMap<String, Spanned<Sources>>,
    #[serde(default)]
    variables: Vec<Variable>,
    when: Option<Text>,
    require: Text,
    severity: Option<Severity>,
    severity_expression: Option<Text>,
    #[serde(default)]
    optional: bool,
    #[serde(default)]
    pending: bool,
    phase: Phase,
    summary: String,
    #[serde(default)]
    explanation: String,
    message: Option<String>,
    message_expression: Option<Text>,
    #[serde(default)]
    remedy: String,
    remedy_expression: Option<Text>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Variable {
    name: Text,
    expression: Text,
}

const RESERVED: &str = "object oldObject template namespaceObject variables params current target distribution now \
     request authorizer upgraders";

pub fn read(draft: &mut Draft) -> Result<()> {
    let file = draft.file;
    let documents: Vec<Written> = file.documents()?;
    for Written { id, version, description, contact, reviewed_through, params, rules } in documents
    {
        if !is_plugin_id(&id.value) {
            return Err(file
                .error_at(&id, "write the id as owner/name in lower case, as in acme/databases"));
        }
        if rules.value.is_empty() {
            return Err(file.error_at(&rules, "there is no rule: add one"));
        }
        let about = |default: &Value| format!("Unless it is set, it is {default}");
        let settings =
            BTreeMap::from_iter(params.iter().map(|(key, default)| (key, about(default))));
        draft.head = json!({"id": id.value, "version": version, "description": description, "settings": settings});
        contact.into_iter().for_each(|contact| draft.head["contact"] = contact.into());
        if let Some(last) = reviewed_through {
            last.value.parse::<KubeVersion>().map_err(|why| file.error_at(&last, why))?;
            draft.head["reviewed-through"] = last.value.into();
        }
        rules.value.into_iter().try_for_each(|rule| rule.add_to(draft, &params))?;
    }
    Ok(())
}

fn is_identifier(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}

impl WrittenRule {
    fn add_to(self, draft: &mut Draft, params: &Map<String, Value>) -> Result<()> {
        let (file, name) = (draft.file, &self.name);
        if !is_dns_label(&name.value) {
            return Err(file.error_at(
                name,
                "write a rule's name in lower case with hyphens, as in no-budget",
            ));
        }
        if draft.has_rule(&name.value) {
            return Err(file.error_at(name, "another rule has this name: change one of them"));
        }
        if self.severity.is_some() && self.severity_expression.is_some() {
            return Err(file.error_at(name, "give either `severity` or `severityExpression`"));
        }
        let mut rule = Rule {
            name: name.value.clone(),
            params: Params::Settings(params.clone()),
            severity: self.severity.unwrap_or_default(),
            is_optional: self.optional,
            is_pending: self.pending,
            ..Rule::default()
        };
        self.add_sources(&mut rule, draft)?;
        let mut sources = rule.subjects.iter().chain(rule.with.values().flat_map(|it| &it.sources));
        if self.phase != Phase::Verify && (self.pending || sources.any(|it| draft.is_before(it))) {
            return Err(file.error_at(name, "`before` and `pending` need `phase: verify`"));
        }

        let mut names = names(&rule, params);
        let mut check = |text: &Text, names: &Names| {
            draft.expression(&text.value, file.offset(text.defined), names)
        };
        for Variable { name, expression } in &self.variables {
            if !is_identifier(&name.value) || rule.variables.iter().any(|it| it.0 == name.value) {
                return Err(
                    file.error_at(name, "give each variable its own name, of letters and digits")
                );
            }
            rule.add_variable(&name.value, check(expression, &names)?, &mut names);
        }
        let require = check(&self.require, &names)?;
        let mut optional =
            |text: &Option<Text>| text.as_ref().map(|it| check(it, &names)).transpose();
        rule.conditions.extend(optional(&self.when)?);
        let message_expression = optional(&self.message_expression)?;
        rule.checks.push(Check { require, message: self.message, message_expression });
        rule.severity_expression = optional(&self.severity_expression)?;
        rule.remedy_expression = optional(&self.remedy_expression)?;

        let Self { phase, summary, explanation, remedy, .. } = self;
        draft.add(rule, json!({"phase": phase, "summary": summary, "explanation": explanation, "remedy": remedy}));
        Ok(())
    }

    fn add_sources(&self, rule: &mut Rule, draft: &mut Draft) -> Result<()> {
        let (file, subjects) = (draft.file, &self.subjects);
        let is_cluster = subjects.value.is_cluster();
        let mut resolve =
            |it: &Spanned<Sources>| it.value.resolve(draft).map_err(|why| file.error_at(it, why));
        if subjects.value.0.iter().any(|it| it.same_namespace) {
            return Err(file.error_at(subjects, "`sameNamespace` belongs under `with`"));
        }
        if !is_cluster {
            rule.subjects = resolve(subjects)?;
        }
        for (name, written) in &self.with {
            if !is_identifier(name) || RESERVED.split(' ').any(|it| it == name) {
                let message = format!(
                    "`{name}` cannot name a list: choose another name, of letters and digits"
                );
                return Err(file.error_at(written, message));
            }
            let mut scopes = written.value.0.iter().map(|it| it.same_namespace);
            let same_namespace = scopes.clone().any(|it| it);
            if same_namespace && (is_cluster || !scopes.all(|it| it)) {
                let message = "`sameNamespace` needs a rule about objects, and must be the same for the whole list";
                return Err(file.error_at(written, message));
            }
            rule.with.insert(name.clone(), Join { sources: resolve(written)?, same_namespace });
        }
        for (name, join) in rule.with.iter().filter(|(_, join)| join.same_namespace) {
            if join.sources.iter().chain(&rule.subjects).any(|it| draft.is_cluster_scoped(it)) {
                let message =
                    "`sameNamespace` needs two resources that have namespaces: leave it out";
                return Err(file.error_at(&self.with[name], message));
            }
        }
        if let Some(written) = &self.namespace_selector {
            if is_cluster {
                return Err(
                    file.error_at(written, "the cluster is in no namespace: leave this out")
                );
            }
            let selector =
                selectors::any_form(&written.value).map_err(|why| file.error_at(written, why))?;
            rule.namespace_selectors.push(selector.as_object());
        }
        Ok(())
    }
}

/// What the rule's expressions can use, before any variable.
fn names(rule: &Rule, params: &Map<String, Value>) -> Names {
    let version = || Some(["major", "minor", "patch", "text"].map(str::to_owned).into());
    let mut names = Names::from([
        ("current".to_owned(), version()),
        ("target".to_owned(), version()),
        ("params".to_owned(), Some(params.keys().cloned().collect())),
    ]);
    let mut others = vec!["distribution", "now", "upgraders"];
    if !rule.subjects.is_empty() {
        others.extend(["object", "namespaceObject"]);
        others.extend(rule.subjects.iter().all(|it| it.template.is_some()).then_some("template"));
    }
    others.extend(rule.with.keys().map(String::as_str));
    names.extend(others.into_iter().map(|name| (name.to_owned(), None)));
    names
}
