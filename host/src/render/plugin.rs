//! Describes plugins without running them: for `plugin list`, `inspect` and an approval.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use upcheck_core::manifest::Need;
use upcheck_core::plugin::Plugin;
use upcheck_core::text::printable;
use upcheck_engine::registry::Signer;
use upcheck_input::package;

use super::access::{LOOKUP_WARNING, need};

pub fn describe(
    Plugin { manifest, digest, source, component, size, text_rules, .. }: &Plugin,
) -> Value {
    let needs = manifest.needs.iter().map(|(name, need)| {
        json!({"name": name, "reads": need.to_string(), "fields": need.fields.described(), "optional": need.optional})
    });
    json!({
        "plugin": manifest.id,
        "version": manifest.version,
        "description": manifest.description,
        "contact": manifest.contact,
        "digest": digest,
        "sourcesDigest": package::sources(component),
        "size": size,
        "source": source,
        "reviewedThrough": manifest.reviewed_through,
        "needs": Vec::from_iter(needs),
        "rules": Vec::from_iter(manifest.rules.keys()),
        "expressions": text_rules.as_ref().map(|it| &it.expressions),
    })
}

pub fn table(plugins: &[Plugin]) -> String {
    let mut rows = vec![["PLUGIN", "VERSION", "SOURCE", "DESCRIPTION"].map(str::to_owned)];
    rows.extend(plugins.iter().map(|Plugin { manifest, source, unavailable, .. }| {
        let about = if unavailable.is_some() { "CANNOT BE LOADED" } else { &manifest.description };
        [&*manifest.id, &manifest.version, source, about].map(printable)
    }));
    let [a, b, c] = [0, 1, 2]
        .map(|column| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0));
    let line = |[id, version, source, about]: &[String; 4]| {
        format!("{id:a$}  {version:b$}  {source:c$}  {about}\n")
    };
    rows.iter().map(line).collect()
}

/// What a user reads before letting a plugin from a registry run.
pub fn terms(plugin: &Plugin, signer: Option<&Signer>) -> String {
    let mut terms = summary(plugin) + "\n";
    terms += &signer.map_or("No signature was checked.\n".to_owned(), |signer| {
        format!("It is signed {}.\n", printable(&signer.to_string()))
    });
    if plugin.manifest.needs.values().any(Need::is_lookup) {
        terms += &format!("{LOOKUP_WARNING}\n");
    }
    terms.extend(
        plugin.replaces.iter().map(|id| format!("It runs instead of `{}`.\n", printable(id))),
    );
    terms
}

/// How the rules of a rule file differ from those of an earlier release.
pub fn rule_changes(earlier: Option<&Plugin>, new: &Plugin) -> Vec<String> {
    let listing = |plugin: &Plugin| {
        let mut rules = plugin.text_rules.as_ref()?.expressions.clone();
        for (name, rule) in &plugin.manifest.rules {
            rules.entry(name.clone()).or_default().push(format!("phase: {}", rule.phase));
        }
        Some(rules)
    };
    let Some(new) = listing(new) else { return Vec::new() };
    let (old, none) = (earlier.and_then(listing).unwrap_or_default(), Vec::new());
    let mut lines = Vec::new();
    for name in BTreeSet::from_iter(old.keys().chain(new.keys())) {
        let [was, now] = [&old, &new].map(|rules| rules.get(name).unwrap_or(&none));
        lines.push(match (was.is_empty(), now.is_empty()) {
            _ if was == now => continue,
            (true, _) => format!("The rule {name} is new:"),
            (_, true) => format!("The rule {name} is gone:"),
            _ => format!("The rule {name} changes:"),
        });
        // The order of the lines matters too, so only a common start and end are left out.
        let start = was.iter().zip(now).take_while(|(a, b)| a == b).count();
        let ends = was[start..].iter().rev().zip(now[start..].iter().rev());
        let end = ends.take_while(|(a, b)| a == b).count();
        for (word, own) in [("was", was), ("now", now)] {
            let changed = own[start..own.len() - end].iter().flat_map(|it| it.lines());
            lines.extend(changed.map(|line| format!("  {word} {line}")));
        }
    }
    lines
}

pub fn summary(
    Plugin { manifest, digest, source, component, size, text_rules, .. }: &Plugin,
) -> String {
    let mut lines = vec![
        format!("{} {}: {}", manifest.id, manifest.version, manifest.description),
        format!("  {source}, {} KiB, {digest}", size.div_ceil(1024)),
    ];
    lines.extend(
        manifest.reviewed_through.map(|last| format!("  its data ends at Kubernetes {last}")),
    );
    lines.extend(
        package::sources(component).map(|it| format!("  it says that its sources are {it}")),
    );
    lines.extend(manifest.contact.iter().map(|it| format!("  contact: {}", it.replace('\n', " "))));
    let needs = manifest.needs.values().map(need);
    let rules = manifest.rules.iter().flat_map(|(name, rule)| {
        let expressions = text_rules.iter().flat_map(|it| it.expressions.get(name)).flatten();
        let title = format!("{name} ({}): {}", rule.phase.when(), rule.summary);
        [title].into_iter().chain(expressions.flat_map(|it| it.lines()).map(|it| format!("  {it}")))
    });
    let settings =
        manifest.settings.iter().flatten().map(|(name, about)| format!("{name}: {}", about.trim()));
    for (title, items) in [
        ("Reads", Vec::from_iter(needs)),
        ("Rules", rules.collect()),
        ("Settings", settings.collect()),
    ] {
        if !items.is_empty() {
            lines.extend([String::new(), title.to_owned()]);
            lines.extend(items.iter().map(|item| format!("  {}", item.replace('\n', " "))));
        }
    }
    lines.iter().map(|line| printable(line) + "\n").collect()
}
