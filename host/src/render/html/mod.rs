//! One self-contained page that can stand as a change record. Its script filters and copies.

mod facets;
mod findings;
mod forecast;
mod markup;
mod plan;
mod record;
mod route;
mod tasks;
mod verdicts;

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine as _};
use maud::{DOCTYPE, Markup, PreEscaped, html};
use ring::digest::{SHA256, digest};
use upcheck_core::report::Report;

use super::{Style, unchecked, view};

use facets::FILTERS;
use markup::text;

const STYLE: &str = include_str!("page.css");
const SCRIPT: &str = include_str!("page.js");

pub fn render(report: &Report, Style { by_owner, .. }: Style) -> Result<String> {
    let rows = view::rows(report);
    let [style, script] =
        [STYLE, SCRIPT].map(|it| BASE64_STANDARD.encode(digest(&SHA256, it.as_bytes())));
    let policy =
        format!("default-src 'none'; style-src 'sha256-{style}'; script-src 'sha256-{script}'");
    let unchecked = unchecked::entries(report);
    let page = html! {
        (DOCTYPE) "\n"
        html lang="en" {
            head {
                meta charset="utf-8"; "\n"
                meta http-equiv="Content-Security-Policy" content=(policy); "\n"
                meta name="viewport" content="width=device-width, initial-scale=1"; "\n"
                title { "upcheck: " (report.outcome()) ": " (text(report.headline())) } "\n"
                style { (PreEscaped(STYLE)) }
            }
            body {
                "\n" (verdicts::header(report, &unchecked))
                (verdicts::matrix(report, &rows))
                main {
                    (filters())
                    (verdicts::doubts(&rows))
                    (verdicts::progress(report))
                    @if by_owner {
                        @for cluster in &report.clusters { (plan::timelines(report, cluster)) }
                        (tasks::all(report, &rows))
                        @for (_, steps) in plan::hops(report, &rows) { (steps) }
                    } @else {
                        @for (hop, steps) in plan::hops(report, &rows) {
                            (plan::timelines(report, hop)) (steps)
                        }
                        (findings::all(&rows))
                    }
                    (record::waivers(report))
                    (record::unchecked(&unchecked, &rows))
                    (record::gaps(&rows))
                    (record::votes(&rows))
                } "\n"
                script { (PreEscaped(SCRIPT)) }
            }
        } "\n"
    };
    Ok(page.into_string())
}

/// The script adds the values, and shows the form.
fn filters() -> Markup {
    html! {
        form hidden aria-label="Filters" {
            @for name in FILTERS {
                label { (name) " " select name=(name) { option value="" { "all" } } } "\n"
            }
            output {} " " button type="button" { "Show all" }
        } "\n"
    }
}
