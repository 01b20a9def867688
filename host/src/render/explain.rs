//! A plugin's own texts as Markdown, for `upcheck explain` and the rule reference alike.

use upcheck_core::manifest::{Manifest, Rule};
use upcheck_core::text::join;

/// What a plugin is for, what it reads and which settings it has.
pub fn plugin(manifest: &Manifest) -> String {
    let mut page =
        format!("## {}\n\n{}.\n", manifest.id, manifest.description.trim_end_matches('.'));
    if let Some(version) = manifest.reviewed_through {
        page += &format!("Its data covers targets through {version}.\n");
    }
    for (title, optional) in [("Requires", false), ("Also reads, if allowed", true)] {
        let needs = manifest.needs.values().filter(|need| need.optional == optional);
        let facts = join(needs.map(ToString::to_string));
        if !facts.is_empty() {
            page += &format!("\n{title}: {facts}.\n");
        }
    }
    for (name, about) in manifest.settings.iter().flatten() {
        page += &format!("\n- Setting `{name}`: {}\n", about.trim());
    }
    page
}

pub fn rule(manifest: &Manifest, name: &str, rule: &Rule) -> String {
    let summary = rule.summary.trim_end_matches('.');
    let mut page =
        format!("### {}/{name}\n\n**{summary}.** Phase: `{}`.\n", manifest.id, rule.phase);
    for (label, text) in [("", &rule.explanation), ("Fix: ", &rule.remedy)] {
        if !text.is_empty() {
            page += &format!("\n{label}{}\n", text.trim());
        }
    }
    page
}
