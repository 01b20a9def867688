//! The order of a plan's work. Evidence is left to the findings.

use upcheck_core::report::Report;
use upcheck_core::text::join;

use super::findings::fix;
use super::markup::{escape, prose};
use crate::render::steps::{FORECAST, HopSteps, Step, plan};
use crate::render::view::{Cause, Item};

pub fn hops(report: &Report) -> String {
    plan(report, false).iter().map(hop).collect()
}

fn hop(hop: &HopSteps) -> String {
    let forecast = hop.is_forecast.then(|| format!("<p class=\"dim\">{FORECAST}</p>\n"));
    let steps =
        hop.steps.iter().map(|(number, it)| format!("<li value=\"{number}\">{}</li>\n", step(it)));
    let (title, steps) = (escape(&hop.title), String::from_iter(steps));
    format!("<h2>{title}</h2>\n{}<ol>\n{steps}</ol>\n", forecast.unwrap_or_default())
}

fn step(step: &Step) -> String {
    let Cause { first, items } = match step {
        Step::Upgrade(text) => return format!("<b>{}</b>", escape(text)),
        Step::Fix(cause) => cause,
    };
    let item = |item: &Item| {
        let subjects = Some(join(item.subjects())).filter(|it| !it.is_empty()).map(|it| it + ": ");
        let (subjects, message) =
            (escape(&subjects.unwrap_or_default()), prose(&item.first.message));
        format!("<p>{subjects}{message}</p>{}", fix(&item.first.remedy))
    };
    let class =
        if first.suppression.is_some() { "info".to_owned() } else { first.severity.to_string() };
    let (verb, summary) = (first.section().verb(), escape(&first.summary));
    let items = String::from_iter(items.iter().map(item));
    format!("<span class=\"{class}\">{verb}:</span> <b>{summary}</b>{items}")
}
