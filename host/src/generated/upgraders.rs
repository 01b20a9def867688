//! `docs/upgraders.md`: the SDK's table of upgraders, and the rules that `questions.tsv` gives each.

use upcheck_core::plugin::Plugin;
use upcheck_core::text::capitalized;
use upcheck_sdk::k8s::upgrader::{OnRefusal, Traits, Upgrader, WayOut};

const TEMPLATE: &str = include_str!("upgraders.md");
const EVERY: &str = "*";

/// A row of `questions.tsv`.
struct Answer {
    question: usize,
    upgraders: Vec<&'static str>,
    rule: &'static str,
    words: &'static str,
}

/// As `[[node-upgrades]]` names it.
fn id(upgrader: Upgrader) -> String {
    serde_json::to_value(upgrader).unwrap().as_str().unwrap().to_owned()
}

fn answers(plugins: &[Plugin]) -> Vec<Answer> {
    let lines = include_str!("questions.tsv").lines().filter(|line| !line.starts_with('#'));
    let answer = |line: &'static str| {
        let [question, upgraders, rule, words] = Vec::from_iter(line.split('\t'))[..] else {
            panic!("not four cells: {line}");
        };
        let (plugin, name) = rule.split_once('/').unwrap();
        let exists = |it: &Plugin| it.id() == plugin && it.manifest.rules.contains_key(name);
        assert!(plugins.iter().any(exists), "no rule is named {rule}");
        let upgraders = Vec::from_iter(upgraders.split(','));
        let is_known =
            |name: &&str| *name == EVERY || Upgrader::ALL.map(id).iter().any(|it| it == name);
        assert!(upgraders.iter().all(is_known), "an upgrader is not known: {line}");
        Answer { question: question.parse().unwrap(), upgraders, rule, words }
    };
    lines.map(answer).collect()
}

fn version_rules(traits: &Traits) -> Vec<String> {
    let rules = [
        traits.kubelet_skew.map(|minors| format!("Nodes may be {minors} minors behind")),
        traits.skips_minors.then(|| "Skips minors when out of support".to_owned()),
        traits.rollback_days.map(|days| format!("Rolls back one minor for {days} days")),
    ];
    rules.into_iter().flatten().collect()
}

fn drain(traits: &Traits) -> Vec<String> {
    let on_refusal = match traits.on_refusal {
        OnRefusal::Hangs => "Waits without end".to_owned(),
        OnRefusal::FailsAfter { minutes } => format!("Fails after {minutes} minutes"),
        OnRefusal::DeletesAfter { minutes } => format!("Deletes pods after {minutes} minutes"),
    };
    let mut words = vec![match traits.drains {
        true => on_refusal,
        false => {
            format!("**Does not drain** unless told to. It then {}", on_refusal.to_lowercase())
        }
    }];
    let flags = [
        (traits.forced_drain, "Deletes pods with no controller"),
        (!traits.retries_denial, "Gives up when a webhook denies an eviction"),
        (traits.evicts_daemon_sets, "Evicts the pods of DaemonSets"),
        (traits.spares_tolerating, "Spares pods that tolerate its taint"),
        (!traits.waits_for_terminating, "Does not wait for a pod that never ends"),
        (traits.drains_until_empty, "Waits for pods that return"),
    ];
    words.extend(flags.iter().filter(|(is_set, _)| *is_set).map(|(_, text)| (*text).to_owned()));
    words.extend(traits.skip_label.map(|(key, value)| format!("Skips pods with `{key}={value}`")));
    words.extend(
        traits.wait_label.map(|(key, value)| format!("Waits for pods with `{key}={value}`")),
    );
    words
}

fn new_node(traits: &Traits) -> Vec<String> {
    let how = match (traits.in_place, traits.renames) {
        (true, _) => "Upgrades in place",
        (false, false) => "Replaces or reimages the node",
        (false, true) => "Replaces the node, under a new name",
    };
    let when = traits.rolls_with_control_plane.then_some("Starts right after the control plane");
    [how].into_iter().chain(when).map(str::to_owned).collect()
}

fn row(title: &str, id: &str, answers: &[Answer], facts: [Vec<String>; 5]) -> String {
    let cells = facts.into_iter().zip(1..).map(|(facts, question)| {
        let own = answers.iter().filter(|it| it.question == question && it.upgraders.contains(&id));
        let links = own.map(|it| format!("[{}](rules.md#{})", it.words, it.rule.replace('/', "")));
        let links = Some(Vec::from_iter(links).join(", ")).filter(|links| !links.is_empty());
        let sentences = facts.into_iter().chain(links.map(|links| format!("Checks {links}")));
        Vec::from_iter(sentences.map(|sentence| sentence + ".")).join(" ")
    });
    format!("| {title} | {} |\n", Vec::from_iter(cells).join(" | "))
}

fn way_out(upgrader: Upgrader) -> String {
    let WayOut { pause, nodes_back, control_plane_back, source, .. } = upgrader.way_out();
    let control_plane = match (upgrader.traits().rollback_days, control_plane_back) {
        (Some(days), _) => format!("within {days} days"),
        (None, words) => words.unwrap_or("as its provider allows").to_owned(),
    };
    let cells = [pause.for_pools(&[]), nodes_back.for_pools(&[]), control_plane];
    format!("| [{upgrader}]({source}) | {} |\n", cells.map(|it| capitalized(&it) + ".").join(" | "))
}

pub fn page(plugins: &[Plugin]) -> String {
    let answers = answers(plugins);
    let mut table = row("**Every upgrader**", EVERY, &answers, Default::default());
    for upgrader in Upgrader::ALL {
        let (traits, id) = (upgrader.traits(), id(upgrader));
        let sources = traits.sources.iter().map(|url| format!("[source]({url})"));
        let title = format!("**{upgrader}**<br>`{id}`<br>{}", Vec::from_iter(sources).join(", "));
        let facts = [version_rules(&traits), vec![], drain(&traits), new_node(&traits), vec![]];
        table += &row(&title, &id, &answers, facts);
    }
    TEMPLATE
        .replace("ROWS\n", &table)
        .replace("WAYS\n", &String::from_iter(Upgrader::ALL.map(way_out)))
}
