//! Runs a plugin's cases through the real pipeline. `docs/plugins.md` gives their format.

mod case;
mod expectation;
mod run;
mod withheld;

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context as _, Result, bail};
use tracing::debug;
use upcheck_core::limits::Limits;
use upcheck_core::plugin::Plugin;
use upcheck_core::text::suggest;

pub use case::{Case, load_all};
pub use run::{CaseRun, CaseRunner};

pub struct Results {
    pub cases: usize,
    /// What failed, and how.
    pub failures: Vec<(String, Vec<String>)>,
    /// The cases whose vote goes wrong without an optional need, and how.
    pub unsound: Vec<(String, Vec<String>)>,
}

pub async fn run(folder: &Path, plugin: Plugin, limits: Limits) -> Result<Results> {
    let cases = load_all(folder, &limits)?;
    let manifest = plugin.manifest.clone();
    let runner = CaseRunner::new(plugin, limits)?;
    let (mut failures, mut unsound) = (Vec::new(), Vec::new());
    let (mut fired, mut spared) = (BTreeSet::new(), BTreeSet::new());
    for case in &cases {
        debug!("{}", case.title);
        if let Some(rule) = case.near_miss.iter().find(|rule| !manifest.rules.contains_key(*rule)) {
            bail!(
                "{}: no rule is named `{rule}`: {}",
                case.title,
                suggest(rule, manifest.rules.keys().map(String::as_str))
            );
        }
        let collect =
            async |whole| runner.collect(case, whole).await.with_context(|| case.title.clone());
        let (run, whole) = (collect(false).await?, collect(true).await?);
        let (projected, outcome) = run.check().await?;
        let (whole, _) = whole.check().await?;
        outcome.logs.iter().for_each(|line| debug!("  {line}"));
        let wrong = withheld::problems(&run, projected.votes[0].vote, &outcome.opened).await?;
        if !wrong.is_empty() {
            unsound.push((case.title.clone(), wrong));
        }
        let mut problems = case.expect.differences(&projected);
        if serde_json::to_value(&projected)? != serde_json::to_value(&whole)? {
            problems.push(
                "whole objects give another result: a need's `fields` lack one that the rules read"
                    .to_owned(),
            );
        }
        let rules: BTreeSet<String> =
            projected.findings.into_iter().map(|finding| finding.rule).collect();
        problems.extend(
            case.near_miss
                .intersection(&rules)
                .map(|rule| format!("`{rule}` fires in its near miss")),
        );
        // A rule that could not run has not been shown to hold back.
        let unjudged =
            case.near_miss.iter().filter(|rule| !projected.votes[0].judged_rules.contains(rule));
        let unjudged: BTreeSet<&String> = unjudged.collect();
        spared.extend(case.near_miss.iter().filter(|rule| !unjudged.contains(rule)));
        fired.extend(rules);
        if !problems.is_empty() {
            failures.push((case.title.clone(), problems));
        }
    }
    if manifest.rules.is_empty() {
        failures.push(("plugin.toml".to_owned(), vec!["it has no rule to test".to_owned()]));
    }
    for rule in manifest.rules.keys() {
        let problems = [
            (!fired.contains(rule)).then(|| "it fires in no case".to_owned()),
            (!spared.contains(rule))
                .then(|| "no case in which it is judged lists it under `near-miss`".to_owned()),
        ];
        let problems: Vec<String> = problems.into_iter().flatten().collect();
        if !problems.is_empty() {
            failures.push((format!("rule {rule}"), problems));
        }
    }
    Ok(Results { cases: cases.len(), failures, unsound })
}
