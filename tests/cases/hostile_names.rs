//! Renames the objects of a plugin's cases, so that their names contain shell syntax and control
//! characters. Then runs each command that the plugin prints, with stubs in place of the programs.

use std::collections::BTreeSet;
use std::fs;
use std::os::unix::fs::PermissionsExt as _;
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::Value;
use upcheck_core::manifest::NeedSource;
use upcheck_engine::cases::{Case, CaseRunner};

/// What goes before and after a name. The first pair needs quotes, and the second needs escapes too.
const AFFIXES: [(&str, &str); 2] = [
    ("", "EVIL$(touch HIT)'$(touch HIT)'\"$(touch HIT)\"; touch HIT #"),
    ("-", "EVIL`touch HIT`'\"\\\n::forged\r\u{202e};touch HIT"),
];
const STUBS: [&str; 7] = ["kubectl", "oc", "helm", "aws", "az", "gcloud", "touch"];
/// These plugins put names into commands, so the test fails if it sees none.
const PRINT_NAMES: [&str; 9] =
    ["crds", "drain", "helm", "nodes", "openshift", "skew", "upgrader", "verify", "webhooks"];

/// Every key and string of the objects, with the key that it is under.
fn strings<'a>(key: &'a str, value: &'a Value, found: &mut BTreeSet<(&'a str, &'a str)>) {
    match value {
        Value::String(text) => found.extend([(key, text.as_str())]),
        Value::Array(items) => items.iter().for_each(|item| strings(key, item, found)),
        Value::Object(members) => members.iter().for_each(|(inner, value)| {
            found.insert((key, inner));
            strings(inner, value, found);
        }),
        _ => {}
    }
}

fn renamed(value: &Value, names: &BTreeSet<&str>, around @ (before, after): (&str, &str)) -> Value {
    let rename = |text: &str| match names.contains(text) {
        true => format!("{before}{text}{after}"),
        false => text.to_owned(),
    };
    match value {
        Value::String(text) => rename(text).into(),
        Value::Array(items) => items.iter().map(|item| renamed(item, names, around)).collect(),
        Value::Object(members) => {
            // The only keys that are names are those in the data of a ConfigMap.
            let key = |key: &String| if key.contains('-') { rename(key) } else { key.clone() };
            members.iter().map(|(it, value)| (key(it), renamed(value, names, around))).collect()
        }
        _ => value.clone(),
    }
}

/// The code in a case's findings. `None` if the host refuses its objects.
async fn commands(case: &Case, runner: &CaseRunner) -> Option<BTreeSet<String>> {
    let run = runner.collect(case, false).await.ok()?;
    let (report, outcome) = run.check().await.unwrap();
    assert!(outcome.fault.is_none_or(|it| it.contains("lookups failed")), "{}", case.title);
    let texts = report
        .findings
        .iter()
        .flat_map(|it| [&it.message, &it.remedy].into_iter().chain(&it.evidence));
    let unchecked = report.unchecked.iter();
    let texts = texts
        .chain(unchecked.flat_map(|it| [&it.what, &it.remedy].into_iter().chain(&it.evidence)));
    let mut commands = BTreeSet::new();
    for line in texts.chain([&report.votes[0].reason]).flat_map(|text| text.lines()) {
        assert!(!line.starts_with("::forged"), "{}: {line}", case.title);
        commands.extend(line.split('`').skip(1).step_by(2).map(str::to_owned));
    }
    Some(commands)
}

/// The arguments that the stubs were given.
fn run(command: &str, folder: &Path) -> Vec<String> {
    fs::write(folder.join("log"), "").unwrap();
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", command]).current_dir(folder).env_clear().env("PATH", folder.join("bin"));
    shell.stdin(Stdio::null()).output().unwrap();
    let log = fs::read_to_string(folder.join("log")).unwrap();
    log.split_terminator('\0').map(str::to_owned).collect()
}

/// The commands that the plugin prints when the objects of its cases have hostile names.
async fn hostile_commands(runner: &CaseRunner, cases: Vec<Case>) -> BTreeSet<String> {
    // What a need asks for by name would not be read under another.
    let queries = runner.manifest().needs.values().flat_map(|need| match &need.source {
        NeedSource::Objects(queries) => &queries[..],
        _ => &[],
    });
    let fixed = queries.flat_map(|query| query.scope.names.iter().chain(&query.scope.namespace));
    let fixed = BTreeSet::from_iter(fixed.map(String::as_str));

    let (mut known, mut printed) = (BTreeSet::new(), BTreeSet::new());
    for mut case in cases {
        let plain = commands(&case, runner).await.unwrap();
        let objects: Vec<Value> = case.objects_mut().map(|object| object.clone()).collect();
        let mut all = BTreeSet::new();
        objects.iter().for_each(|object| strings("", object, &mut all));
        all.retain(|(_, text)| !text.is_empty() && !fixed.contains(text));

        // All names at once, then by itself each string that is a word of a new command.
        let names = all.iter().filter(|(key, _)| ["name", "namespace"].contains(key));
        let new = plain.into_iter().filter(|command| known.insert(command.clone()));
        let new = Vec::from_iter(new).join(" ");
        let words = BTreeSet::from_iter(new.split([' ', '\'', '"', '=', ',', '/']));
        let quoted =
            BTreeSet::from_iter(all.iter().map(|(_, it)| *it).filter(|it| words.contains(it)));
        let choices = quoted.into_iter().map(|text| BTreeSet::from([text]));
        let choices = choices.flat_map(|names| AFFIXES.map(|around| (names.clone(), around)));
        for (names, around) in choices.chain([(names.map(|(_, it)| *it).collect(), AFFIXES[1])]) {
            for (object, original) in case.objects_mut().zip(&objects) {
                *object = renamed(original, &names, around);
            }
            printed.extend(commands(&case, runner).await.into_iter().flatten());
        }
    }
    printed
}

/// Panics if a name escapes from a command, or starts a line.
pub async fn check(runner: &CaseRunner, cases: Vec<Case>) {
    let plugin = runner.manifest().id.as_str();
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("bin")).unwrap();
    for stub in STUBS {
        let file = folder.path().join("bin").join(stub);
        fs::write(&file, format!("#!/bin/sh\nprintf '%s\\0' {stub} \"$@\" >> log\n")).unwrap();
        fs::set_permissions(file, fs::Permissions::from_mode(0o755)).unwrap();
    }
    let mut has_names = false;
    for command in &hostile_commands(runner, cases).await {
        let words = run(command, folder.path());
        assert!(!words.iter().any(|word| word == "touch"), "{plugin} ran a name: {command}");
        for (at, word) in words.iter().enumerate().filter(|(_, word)| word.contains("EVIL")) {
            // The name is still whole, as it is or inside JSON.
            let json = serde_json::from_str(word).unwrap_or(Value::Null);
            let mut texts = BTreeSet::from([("", word.as_str())]);
            strings("", &json, &mut texts);
            let holds = |(_, after): &(&str, &str)| texts.iter().any(|(_, it)| it.contains(after));
            assert!(AFFIXES.iter().any(holds), "{plugin} changed a name: {command}");
            assert!(
                json.is_null() != word.starts_with(['{', '[']),
                "{plugin} broke JSON: {command}"
            );
            let is_option = word.starts_with('-') && !words[..at].iter().any(|it| it == "--");
            let is_value = word.split_once('=').is_some_and(|(name, _)| !name.contains("EVIL"));
            assert!(!is_option || is_value, "{plugin} made a name an option: {command}");
            has_names = true;
        }
    }
    assert!(has_names || !PRINT_NAMES.contains(&plugin), "no command of {plugin} has a name");
}
