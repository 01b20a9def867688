//! The differences between two snapshots that can change how an upgrade goes. It gives no verdict.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use anyhow::Result;
use serde::Serialize;
use serde_json::Value;
use upcheck_core::finding::{Severity, Vote};
use upcheck_core::manifest::{Manifest, Need};
use upcheck_core::report::{ClusterReport, Finding};
use upcheck_core::text::join;
use upcheck_core::version::KubeVersion;
use upcheck_input::snapshot::Snapshot;
use upcheck_input::snapshot::need_data::NeedData;

static VIEW: LazyLock<Manifest> = LazyLock::new(|| {
    Manifest::parse(include_str!("compare.toml"), "compare.toml")
        .expect("it is covered by every test of diff")
});

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Topic {
    Version,
    Findings,
    Crds,
    Webhooks,
    Nodes,
    HelmReleases,
    Workloads,
}

#[derive(Serialize)]
pub struct Diff {
    schema: &'static str,
    pub a: String,
    pub b: String,
    /// The version that both were checked for.
    pub target: Option<KubeVersion>,
    pub differences: Vec<Difference>,
    pub unread: Vec<Unread>,
}

/// What could not be read whole of one side. An absence there proves nothing.
#[derive(Serialize)]
pub struct Unread {
    /// Its path.
    pub side: String,
    pub facts: Vec<String>,
}

#[derive(Serialize)]
pub struct Difference {
    pub topic: Topic,
    pub name: String,
    /// Null where that side lacks it.
    pub a: Option<String>,
    pub b: Option<String>,
    /// False if the side that lacks it was not read whole there, and so may have it after all.
    pub certain: bool,
}

/// A thing that is compared, and the need or plugin that tells of it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    topic: Topic,
    name: String,
    source: Source,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Source {
    Server,
    Need(String),
    Plugin(String),
}

pub struct Side {
    name: String,
    target: Option<KubeVersion>,
    traits: BTreeMap<Key, BTreeSet<String>>,
    /// Each finding's severity and message, by its name in `traits`. Wording alone is no difference.
    wording: BTreeMap<String, BTreeSet<String>>,
    /// The sources that are not whole, each with its name for people.
    unread: BTreeMap<Source, String>,
}

pub fn needs() -> impl Iterator<Item = Need> {
    VIEW.needs.values().cloned()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

/// A label selector much as kubectl takes it, sorted so that order is no difference.
fn selector(selector: &Value) -> String {
    let labels = selector["matchLabels"].as_object().into_iter().flatten();
    let labels = labels.map(|(key, value)| format!("{key}={}", text(value)));
    let expressions = list(&selector["matchExpressions"]).map(|it| {
        let (key, values) =
            (text(&it["key"]), join(BTreeSet::from_iter(list(&it["values"]).map(text))));
        match text(&it["operator"]) {
            "Exists" => key.to_owned(),
            "DoesNotExist" => format!("!{key}"),
            operator => format!("{key} {} ({values})", operator.to_lowercase()),
        }
    });
    join(BTreeSet::from_iter(labels.chain(expressions)))
}

impl Side {
    pub fn new(name: String, snapshot: &Snapshot, judged: &ClusterReport) -> Result<Self> {
        let (traits, wording, unread) = Default::default();
        let mut side = Self { name, target: judged.target, traits, wording, unread };
        match &snapshot.cluster.version {
            Some(version) => {
                side.add(Source::Server, Topic::Version, "API server", version.to_string())
            }
            None => drop(side.unread.insert(Source::Server, "the version".to_owned())),
        }
        for (name, need) in &VIEW.needs {
            let (reading, mut position) = (NeedData::new(need, snapshot), 0);
            if !reading.state.is_complete() {
                side.unread
                    .insert(Source::Need(name.clone()), reading.source.short_name().to_owned());
            }
            while let Some(page) = reading.next_page(&mut position)? {
                serde_json::from_str::<Vec<Value>>(&page)?
                    .iter()
                    .for_each(|object| side.observe(name, object));
            }
        }
        for finding in judged.findings.iter().filter(|finding| finding.severity > Severity::Info) {
            let Finding { plugin, rule, severity, id, message, subject, .. } = finding;
            let subject = subject.as_ref().map(|it| format!(": {it}")).unwrap_or_default();
            let (name, source) =
                (format!("{plugin}/{rule}{subject}"), Source::Plugin(plugin.clone()));
            side.add(source, Topic::Findings, &name, format!("{severity} {id}"));
            side.wording.entry(name).or_default().insert(format!("{severity}: {message}"));
        }
        for vote in &judged.votes {
            if vote.vote == Vote::Unknown || !vote.unjudged_rules.is_empty() {
                let name = format!("the findings of {}", vote.plugin);
                side.unread.insert(Source::Plugin(vote.plugin.clone()), name);
            }
        }
        Ok(side)
    }

    fn add(&mut self, source: Source, topic: Topic, name: &str, value: String) {
        self.traits.entry(Key { topic, name: name.to_owned(), source }).or_default().insert(value);
    }

    fn observe(&mut self, need: &str, object: &Value) {
        let (name, namespace) =
            (text(&object["metadata"]["name"]), text(&object["metadata"]["namespace"]));
        let (kind, spec, status) = (text(&object["kind"]), &object["spec"], &object["status"]);
        let mut add =
            |topic, name: &str, value| self.add(Source::Need(need.to_owned()), topic, name, value);
        match need {
            "crds" => {
                let served = list(&spec["versions"])
                    .filter(|it| it["served"] == true)
                    .map(|it| text(&it["name"]));
                let stored = join(list(&status["storedVersions"]).map(text));
                add(Topic::Crds, name, format!("stores {stored}; serves {}", join(served)));
            }
            "mutating" | "validating" => {
                for hook in list(&object["webhooks"]) {
                    let resources =
                        list(&hook["rules"]).flat_map(|rule| list(&rule["resources"]).map(text));
                    let policy = hook["failurePolicy"].as_str().unwrap_or("Fail");
                    let mut value = format!(
                        "failurePolicy {policy}, for {}",
                        join(BTreeSet::from_iter(resources))
                    );
                    for key in ["namespaceSelector", "objectSelector"] {
                        let terms = selector(&hook[key]);
                        if !terms.is_empty() {
                            value += &format!("; {key} {terms}");
                        }
                    }
                    let conditions =
                        join(list(&hook["matchConditions"]).map(|it| text(&it["name"])));
                    if !conditions.is_empty() {
                        value += &format!("; matchConditions {conditions}");
                    }
                    add(Topic::Webhooks, &format!("{need} {}", text(&hook["name"])), value);
                }
            }
            "nodes" => {
                let facts = status["nodeInfo"].as_object().into_iter().flatten();
                facts
                    .filter(|(_, value)| *value != "")
                    .for_each(|(key, value)| add(Topic::Nodes, key, text(value).to_owned()));
            }
            "releases" if object["status"] == "deployed" => {
                let chart = format!(
                    "{} {}",
                    text(&object["chart"]["name"]),
                    text(&object["chart"]["version"])
                );
                add(
                    Topic::HelmReleases,
                    &format!("{namespace}/{}", text(&object["release"])),
                    chart,
                );
            }
            // Clusters pull from different mirrors, so only an image's last part is compared.
            _ => list(&spec["template"]["spec"]["containers"]).for_each(|container| {
                let image = text(&container["image"]).rsplit('/').next().unwrap_or_default();
                add(Topic::Workloads, &format!("{kind} {namespace}/{name}"), image.to_owned());
            }),
        }
    }

    fn show(&self, key: &Key) -> Option<String> {
        match key.topic {
            Topic::Findings => {
                Some(Vec::from_iter(self.wording.get(&key.name)?.clone()).join("; "))
            }
            _ => self.traits.get(key).map(join),
        }
    }

    fn is_sure_of(&self, key: &Key) -> bool {
        self.traits.contains_key(key) || !self.unread.contains_key(&key.source)
    }

    fn unread(&self) -> Unread {
        Unread { side: self.name.clone(), facts: self.unread.values().cloned().collect() }
    }
}

/// Within a topic: what both have differently, what only B has, what only A has, then the uncertain.
pub fn between(a: Side, b: Side) -> Diff {
    let keys: BTreeSet<_> = a.traits.keys().chain(b.traits.keys()).collect();
    let differing = keys.into_iter().filter(|key| a.traits.get(key) != b.traits.get(key));
    let mut differences = Vec::from_iter(differing.map(|key| Difference {
        topic: key.topic,
        name: key.name.clone(),
        a: a.show(key),
        b: b.show(key),
        certain: a.is_sure_of(key) && b.is_sure_of(key),
    }));
    differences.sort_by_key(|it| (it.topic, !it.certain, it.b.is_none(), it.a.is_none()));
    let unread = [a.unread(), b.unread()].into_iter().filter(|it| !it.facts.is_empty()).collect();
    let target = a.target.or(b.target);
    Diff { schema: "upcheck.diff/v1", differences, unread, target, a: a.name, b: b.name }
}
