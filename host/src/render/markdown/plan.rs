//! A plan, to be ticked off in a ticket.

use upcheck_core::report::{ClusterReport, Report};
use upcheck_core::text::join_some;

use super::{escape, fix, items, prose, rule};
use crate::render::route::{self, Leg};
use crate::render::steps::{BY_HAND, FORECAST, HopSteps, Step};
use crate::render::view::titled;
use crate::render::{Style, forecast, progress};

/// The progress of an upgrade, the add-ons' route, and the forecast of the roll.
pub fn overview(report: &Report, shown: usize) -> String {
    let mut page = String::new();
    for cluster in &report.clusters {
        let heading = |title| format!("\n### {}\n", escape(&titled(title, cluster, report)));
        if !cluster.progress.is_empty() {
            page += &(heading(progress::TITLE) + &table(progress::HEAD, progress::table(cluster)));
        }
        if !cluster.route.is_empty() {
            page += &(heading(route::TITLE) + &addons(cluster));
        }
        if !cluster.forecast.is_empty() {
            page += &(heading(forecast::TITLE) + &pools(cluster, shown));
        }
    }
    page
}

fn table<const N: usize>(head: [&str; N], rows: Vec<[String; N]>) -> String {
    let line = |cells: [String; N]| format!("| {} |\n", cells.map(|it| escape(&it)).join(" | "));
    let body = String::from_iter(rows.into_iter().map(line));
    match body.is_empty() {
        true => body,
        false => format!("\n{}{}|\n{body}", line(head.map(str::to_owned)), "|---".repeat(N)),
    }
}

fn addons(cluster: &ClusterReport) -> String {
    let dead_ends = route::dead_ends(cluster).map(|(addon, reason)| {
        let place = escape(&route::place(addon));
        format!("\n- [ ] **Dead end:** {}\n  - Change it in: {place}\n", prose(reason))
    });
    String::from_iter(dead_ends) + &table(route::HEAD, route::table(cluster, true))
}

fn pools(ClusterReport { forecast: pools, .. }: &ClusterReport, shown: usize) -> String {
    let rows = pools.iter().map(|pool| forecast::row(pool, shown));
    let mut page = table(forecast::HEAD, rows.collect()) + "\n";
    let outages = join_some(forecast::outages(pools), shown);
    if !outages.is_empty() {
        page += &format!("- **Brief outages:** {}\n", escape(&outages));
    }
    page.extend(
        forecast::assumptions(pools).iter().map(|it| format!("- Assumed: {}\n", prose(it))),
    );
    page
}

/// A task and its details. `when` follows the title.
pub fn leg(leg: &Leg, when: &str) -> Vec<String> {
    let mut lines = vec![format!("- [ ] **Upgrade {}**{}", escape(&leg.title()), escape(when))];
    lines.extend(leg.charts(usize::MAX).map(|charts| format!("  - Chart: {}", escape(&charts))));
    lines.push(format!("  - Change it in: {}", escape(&route::place(leg.addon))));
    let remedy = Some(&leg.addon.remedy).filter(|it| !it.is_empty());
    lines.extend(remedy.map(|remedy| format!("  - {}", fix(remedy))));
    lines
}

pub fn hop(hop: &HopSteps, style: Style, shown: usize) -> String {
    let mut page = format!("\n### {}\n\n", escape(&hop.title));
    if hop.is_forecast {
        page += &format!("{FORECAST}\n\n");
    }
    for (number, step) in &hop.steps {
        let (title, details) = match step {
            Step::Upgrade(text) => (format!("**{}**", escape(text)), Vec::new()),
            Step::Manual(it) => (
                format!("**{BY_HAND}** {}", escape(&it.message)),
                it.evidence.iter().map(|it| format!("- {}", escape(it))).collect(),
            ),
            Step::Addons(legs) => (
                format!("**{}**", route::step_title(legs)),
                legs.iter().flat_map(|it| leg(it, "")).collect(),
            ),
            Step::Fix(cause) => {
                let (verb, summary) = (cause.first.section().verb(), escape(&cause.first.summary));
                let is_elsewhere = style.gives_to_owner(cause.first);
                (
                    format!("**{verb}:** {summary} ({})", rule(cause.first)),
                    if is_elsewhere { Vec::new() } else { items(cause, false, shown) },
                )
            }
        };
        let marker = format!("{number}. ");
        page += &format!("{marker}[ ] {title}\n");
        page.extend(details.iter().map(|line| format!("{}{line}\n", " ".repeat(marker.len()))));
    }
    page
}
