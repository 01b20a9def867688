//! Runs one rule on each of its objects.

use serde_json::Value as Json;
use upcheck_rules::program::{Check, FailurePolicy, Params, Program, Rule, Severity, Source};
use upcheck_rules::value::{self, Value};
use upcheck_rules::{Expression, Fault, Scope};
use upcheck_sdk::k8s::LabelSelector;
use upcheck_sdk::{self as sdk, Cluster, Error, ObjectRef, Report, Subject as _, log};

use crate::code::Code;
use crate::objects::{self, Joined, Namespaces};
use crate::{admission, params};

/// `parts` are the entries that have one name: a team's rule, or the bindings of a policy.
pub fn run(
    parts: &[&Rule],
    program: &Program,
    cluster: &Cluster,
    report: &mut Report,
) -> sdk::Result<()> {
    parts.iter().for_each(|rule| admission::doubt_the_rest(rule, cluster));
    let active = parts.iter().filter(|rule| rule.is_about_cluster() || !rule.subjects.is_empty());
    let results = Vec::from_iter(
        active.map(|rule| run_part(rule, &Code::new(rule, program), cluster, report)),
    );
    if results.is_empty() {
        return Err(Error::not_applicable(
            "it matches no request that creates or updates an object",
        ));
    }
    results.into_iter().collect()
}

fn run_part(rule: &Rule, code: &Code, cluster: &Cluster, report: &mut Report) -> sdk::Result<()> {
    let name = &rule.name;
    if rule.is_optional && cluster.is_absent() && !rule.subjects.iter().any(|it| it.is_planned) {
        return Err(Error::not_applicable("it needs a cluster"));
    }
    let mut scope = params::upgrade(cluster);
    if rule.reads_upgraders {
        scope.set("upgraders", params::upgraders(cluster));
    }
    let params = params::read(cluster, &rule.params)?;
    // Before any object is read, so that a rule that does not apply needs nothing. Reading a
    // name that is not bound yet fails, and `&&` is false all the same if another operand is.
    if let (Params::Settings(_), [(_, settings)]) = (&rule.params, &params[..]) {
        scope.set("params", settings.clone());
        if code.conditions.iter().any(|condition| scope.test(condition) == Ok(false)) {
            return Err(Error::not_applicable("`when` is false for each of its rules"));
        }
    }
    let insist = |source: &Source, error: Error| match rule.severity {
        Severity::Blocker if rule.is_optional && !cluster.is_absent() => {
            cluster.missing(&source.need, "they may hide a blocker")
        }
        _ => error,
    };
    let mut judge = Judge {
        rule,
        code,
        scope,
        joined: Vec::new(),
        params,
        namespaces: rule.namespaces.as_ref().map(|need| Namespaces::read(cluster, need)),
        namespace: value::exact(&Json::Null),
        namespace_selectors: objects::selectors(&rule.namespace_selectors)?,
        unjudged: None,
    };
    if !rule.with.is_empty()
        && let Some(unread) = judge.pass_without_joins(cluster)
    {
        let errors = Vec::from_iter(unread.into_iter().map(|(source, why)| insist(source, why)));
        return errors.into_iter().next().map_or(Ok(()), Err);
    }
    for (name, join) in &rule.with {
        judge.joined.push((name, Joined::read(cluster, join, insist)?));
    }
    if rule.is_about_cluster() {
        judge.report(&Json::Null, &Source::default(), &|| None, report);
    }
    let subjects = rule
        .subjects
        .iter()
        .filter(|it| !cluster.is_absent() || it.is_planned || it.request.is_none());
    let results = Vec::from_iter(subjects.map(|source| {
        let read = objects::each(cluster, source, |it| {
            judge.report(&it, source, &|| Some(it.reference()), report)
        });
        read.map_err(|error| insist(source, error))
    }));
    if let Some((first, fault, others)) = judge.unjudged {
        let others = if others > 0 { format!(" and {others} more") } else { String::new() };
        let hint = match fault {
            _ if matches!(rule.params, Params::Missing) => " (the file has no parameters for it)",
            Fault::NoField(_) if rule.failure_policy.is_some() => {
                " (the API server may fill it in)"
            }
            Fault::NoField(_) => " (if it may be absent, use has() or .?)",
            _ => "",
        };
        let doubt = format!("the rule {name} cannot judge {first}{others}: {fault}{hint}");
        match rule.severity {
            Severity::Warning | Severity::Info if rule.is_optional => {
                report.unchecked(format!("the rule {name}")).evidence(doubt);
            }
            _ => cluster.doubt(doubt),
        }
    }
    results.into_iter().collect()
}

struct Judge<'a> {
    rule: &'a Rule,
    code: &'a Code<'a>,
    scope: Scope,
    joined: Vec<(&'a str, Joined)>,
    params: Vec<(Option<String>, Value)>,
    namespaces: Option<Namespaces>,
    /// `namespaceObject`, for the object at hand.
    namespace: Value,
    namespace_selectors: Vec<LabelSelector>,
    /// The first object that could not be judged, why, and how many others there are.
    unjudged: Option<(String, Fault, usize)>,
}

/// What is wrong with one object, and what could not be told.
#[derive(Default)]
struct Judgement {
    messages: Vec<String>,
    fault: Option<Fault>,
}

impl<'a> Judge<'a> {
    /// If every object passes whatever the lists of `with` hold, those need not be read or kept in
    /// memory. It then gives the subjects that could not be read whole.
    fn pass_without_joins(&mut self, cluster: &Cluster) -> Option<Vec<(&'a Source, Error)>> {
        let rule = self.rule;
        let mut passes = |object: &Json, source: &Source| {
            let Judgement { messages, fault } = self.judge(object, source);
            messages.is_empty() && fault.is_none()
        };
        if rule.is_about_cluster() {
            return passes(&Json::Null, &Source::default()).then(Vec::new);
        }
        let mut unread = Vec::new();
        for source in &rule.subjects {
            match objects::all(cluster, source, |it| passes(&it, source)) {
                Ok(true) => {}
                Ok(false) => return None,
                Err(why) => unread.push((source, why)),
            }
        }
        Some(unread)
    }

    fn report(
        &mut self,
        object: &Json,
        source: &Source,
        subject: &dyn Fn() -> Option<ObjectRef>,
        report: &mut Report,
    ) {
        let Judgement { mut messages, mut fault } = self.judge(object, source);
        let mut severity = self.rule.severity;
        if let Some(expression) = self.code.severity.as_ref().filter(|_| !messages.is_empty()) {
            match self.severity(expression) {
                Ok(graded) => severity = graded,
                Err(why) => (messages, fault) = (Vec::new(), Some(why)),
            }
        }
        if messages.is_empty() {
            let name = || subject().map_or("the cluster".to_owned(), |it| it.to_string());
            match (&mut self.unjudged, fault) {
                (_, None) => {}
                (Some((.., others)), Some(_)) => *others += 1,
                (first, Some(fault)) => *first = Some((name(), fault, 0)),
            }
            return;
        }
        let severity = match severity {
            Severity::Blocker => sdk::Severity::Blocker,
            Severity::Warning => sdk::Severity::Warning,
            Severity::Info => sdk::Severity::Info,
        };
        messages.dedup();
        let finding = match subject() {
            Some(subject) if !subject.kind.is_empty() => {
                report.add(severity, &subject, messages.remove(0))
            }
            // An entry of a fact need not be an object.
            Some(_) => report.general(severity, messages[0].clone()).key(messages.remove(0)),
            None => report.general(severity, messages.remove(0)),
        };
        finding.all_evidence(messages);
        if self.rule.is_pending {
            finding.pending();
        }
        if let Some(key) = &self.rule.key {
            finding.key(key);
        }
        if let Some(remedy) = self.text(self.code.remedy.as_deref()) {
            finding.remedy(remedy);
        }
    }

    fn severity(&self, expression: &Expression) -> Result<Severity, Fault> {
        let invalid = |_| Fault::Unknown("its severity is not blocker, warning or info".into());
        serde_json::from_value(self.scope.text(expression)?.into()).map_err(invalid)
    }

    fn judge(&mut self, object: &Json, source: &Source) -> Judgement {
        let mut judgement = Judgement::default();
        let is_selected = self.is_in_selected_namespace(object, source);
        if is_selected == Ok(false) {
            return judgement;
        }
        self.bind(object, source);
        let counts = |only_in: &Option<String>| {
            only_in
                .as_deref()
                .is_none_or(|it| objects::namespace(object).unwrap_or("default") == it)
        };
        let params = self.params.iter().filter(|(only_in, _)| counts(only_in));
        let params = Vec::from_iter(params.map(|(_, value)| value.clone()));
        if params.is_empty()
            && let Params::Objects { is_required: true, .. } = self.rule.params
            && self.rule.failure_policy == Some(FailurePolicy::Fail)
        {
            let why = "the parameters that the binding names do not exist".to_owned();
            match source.is_planned {
                // They may be applied together with it.
                true => judgement.fault = Some(Fault::Unknown(why + " in the cluster yet")),
                false => judgement.messages.push(why),
            }
        }
        for params in params {
            self.scope.set("params", params);
            self.bind_variables();
            self.check(source, &mut judgement);
        }
        // An object that passes is fine whether or not the rule is about it.
        match is_selected {
            Err(fault) if !judgement.messages.is_empty() => {
                Judgement { messages: Vec::new(), fault: Some(fault) }
            }
            _ => judgement,
        }
    }

    fn is_in_selected_namespace(&self, object: &Json, source: &Source) -> Result<bool, Fault> {
        let matches = |labels: &_| self.namespace_selectors.iter().all(|it| it.matches(labels));
        let Some(namespaces) = self.namespaces.as_ref() else { return Ok(true) };
        if self.namespace_selectors.is_empty() {
            return Ok(true);
        }
        if object["kind"] == "Namespace" {
            return namespaces
                .named(object["metadata"]["name"].as_str().unwrap_or_default())
                .map(|(labels, _)| matches(labels));
        }
        namespaces.of(object, source).map_or(Ok(true), |it| Ok(matches(&it?.0)))
    }

    fn bind(&mut self, object: &Json, source: &Source) {
        let (scope, null) = (&mut self.scope, || value::exact(&Json::Null));
        let completed = source.request.as_ref().map(|_| admission::completed(object));
        let whole =
            value::redacted(completed.as_ref().unwrap_or(object), source.keeps_configmap_data);
        if let Some(request) = &source.request {
            scope.set("request", admission::request(request, object));
            scope.set("oldObject", if request.is_update { whole.clone() } else { null() });
        }
        if let Some(template) = source.template_of(object) {
            scope.set("template", value::redacted(template, false));
        }
        scope.set("object", whole);
        self.namespace = match self.namespaces.as_ref().and_then(|it| it.of(object, source)) {
            Some(Ok((_, namespace))) => namespace.clone(),
            Some(Err(fault)) => value::unknown(&fault.to_string()),
            None => null(),
        };
        scope.set("namespaceObject", self.namespace.clone());
        self.joined.iter().for_each(|(name, joined)| scope.set(name, joined.beside(object)));
    }

    /// A variable that fails matters only to the expressions that read it.
    fn bind_variables(&mut self) {
        let mut values = Vec::new();
        for (name, expression) in &self.code.variables {
            values.push(((*name).to_owned(), self.scope.value(expression)));
            self.scope.set("variables", value::map(values.clone()));
        }
    }

    /// Whether the conditions hold. One that is false decides, whatever the others do.
    fn applies(&mut self) -> Result<bool, Fault> {
        if self.rule.failure_policy.is_some() {
            // An API server gives a policy the namespace only once it has matched.
            self.scope.set("namespaceObject", value::exact(&Json::Null));
        }
        let results = Vec::from_iter(self.code.conditions.iter().map(|it| self.scope.test(it)));
        self.scope.set("namespaceObject", self.namespace.clone());
        if results.contains(&Ok(false)) {
            return Ok(false);
        }
        let faults = results.into_iter().filter_map(Result::err);
        faults.min_by_key(|it| matches!(it, Fault::NoField(_))).map_or(Ok(true), Err)
    }

    fn check(&mut self, source: &Source, judgement: &mut Judgement) {
        let open = match self.applies() {
            Ok(false) => return,
            Err(fault @ Fault::NoField(_)) => return self.fail(fault, source, judgement),
            other => other.err(),
        };
        let mut own = Judgement::default();
        for (check, require, message) in &self.code.checks {
            match self.scope.test(require) {
                Ok(true) => {}
                Ok(false) => own.messages.push(self.message(check, message.as_deref())),
                Err(fault) => self.fail(fault, source, &mut own),
            }
        }
        if open.is_some() && !own.messages.is_empty() {
            own = Judgement { messages: Vec::new(), fault: open };
        }
        judgement.messages.append(&mut own.messages);
        judgement.fault = judgement.fault.take().or(own.fault);
    }

    /// An API server fails on an absent field too, and then does as the policy says. But it gives
    /// a planned manifest its defaults first, and it has the parameters.
    fn fail(&self, fault: Fault, source: &Source, judgement: &mut Judgement) {
        let is_as_on_server = !source.is_planned && !matches!(self.rule.params, Params::Missing);
        match (&fault, self.rule.failure_policy.filter(|_| is_as_on_server)) {
            (Fault::NoField(_), Some(FailurePolicy::Ignore)) => {}
            (Fault::NoField(_), Some(FailurePolicy::Fail)) => {
                judgement
                    .messages
                    .push(format!("an expression fails on it, and failurePolicy is Fail: {fault}"));
            }
            _ => drop(judgement.fault.get_or_insert(fault)),
        }
    }

    fn message(&self, check: &Check, expression: Option<&Expression>) -> String {
        let message = self.text(expression).or_else(|| check.message.clone());
        let message = message.unwrap_or_else(|| format!("it does not satisfy {}", check.require));
        Vec::from_iter(message.split_whitespace()).join(" ")
    }

    /// A finding stands even if its text cannot be made.
    fn text(&self, expression: Option<&Expression>) -> Option<String> {
        let text = self.scope.text(expression?);
        let text = text.inspect_err(|fault| log(format!("{}: no text: {fault}", self.rule.name)));
        text.ok().filter(|text| !text.trim().is_empty())
    }
}
