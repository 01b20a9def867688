//! Behaves, or misbehaves, as the name of its manifest's one rule says.

use std::hint::black_box;
use std::time::{Duration, SystemTime};

use exports::upcheck::plugin::check::{Guest, Verdict, Vote};
use serde_json::Value;
use upcheck::plugin::report::{self, Finding, Severity};
use upcheck::plugin::snapshot;

wit_bindgen::generate!({ path: "../../wit/plugin.wit", world: "plugin" });

struct Plugin;

export!(Plugin);

impl Guest for Plugin {
    fn run() -> Result<Vote, String> {
        let context: Value = serde_json::from_str(&snapshot::context()).unwrap();
        let rule = context["rules"][0].as_str().unwrap_or_default();
        let mut verdict = Verdict::Ready;
        let mut reason = String::new();
        match rule {
            "echo" => echo(&context),
            "context" => emit(rule, Severity::Info, "", &context.to_string()),
            "spin" => loop {
                black_box(());
            },
            "sleep" => std::thread::sleep(Duration::from_secs(3600)),
            "grow" => loop {
                black_box(Vec::leak(vec![1_u8; 8 << 20]));
            },
            "panic" => panic!("a bug in the rule"),
            "flood" => {
                (0..u64::MAX).for_each(|n| emit(rule, Severity::Warning, &n.to_string(), "more"))
            }
            "flood-logs" => loop {
                report::log("");
            },
            "flood-missing" => loop {
                report::missing("nodes", "");
            },
            "missing" => report::missing("claims", "they tie pods to nodes"),
            "flood-stdout" => (0..100_000).for_each(|n| println!("{n:200}")),
            "huge-string" => report::log(&"x".repeat(40 << 20)),
            "leak-cursors" => loop {
                std::mem::forget(snapshot::open("nodes"));
            },
            "fail" => return Err("no luck".to_owned()),
            "lie" => emit(rule, Severity::Blocker, "", "it will break"),
            "warn" => emit(rule, Severity::Warning, "", "it \x1b[31mmay\r break"),
            "undeclared-rule" => emit("other", Severity::Blocker, "", "it will break"),
            "undeclared-need" if snapshot::open("secrets").is_ok() => {
                emit(rule, Severity::Blocker, "", "it was read");
            }
            "elsewhere" => verdict = Verdict::NotApplicable,
            "lookup" => reason = format!("{:?}", snapshot::lookup("images", &["pause".to_owned()])),
            "ask" => ask(&context),
            "ask-and-doubt" => {
                answers(&context);
                verdict = Verdict::Unknown;
            }
            "ask-and-miss" => {
                answers(&context);
                report::missing("asked", "it lists the freezes");
            }
            "chatter" => {
                println!("first");
                report::log("second");
                eprintln!("third");
                report::log("fourth");
            }
            "cordoned" => {
                let page = snapshot::open("nodes").unwrap().next().unwrap().unwrap();
                let node = &serde_json::from_str::<Value>(&page).unwrap()[0];
                if node["spec"]["unschedulable"] == true && node["spec"]["taints"][0]["key"] == "a"
                {
                    emit(rule, Severity::Warning, "", "it is cordoned");
                }
            }
            "relay" => {
                if let Some(name) = relay() {
                    (verdict, reason) = (Verdict::NotReady, name);
                }
            }
            "surroundings" => reason = surroundings(),
            _ => {}
        }
        Ok(Vote { verdict, reason })
    }
}

/// Emits each object of each need, and how the need ended, and leaves the vote to the host.
fn echo(context: &Value) {
    for need in context["needs"].as_object().unwrap().keys() {
        let mut count = 0;
        let ending = snapshot::open(need).and_then(|cursor| {
            while let Some(page) = cursor.next()? {
                for object in serde_json::from_str::<Vec<Value>>(&page).unwrap() {
                    let message = format!("{need} {count:06} {object}");
                    emit("echo", Severity::Info, &message, &message);
                    count += 1;
                }
            }
            Ok(())
        });
        let ending = ending.map_or_else(|error| error.code, |()| "complete".to_owned());
        emit("echo", Severity::Info, need, &format!("{need} end {ending}"));
    }
}

/// Looks up the setting `keys`.
fn answers(context: &Value) -> Vec<Result<String, snapshot::ReadError>> {
    let keys: Vec<String> = serde_json::from_value(context["settings"]["keys"].clone()).unwrap();
    snapshot::lookup("asked", &keys)
}

/// Emits each key's position with its answer or error code.
fn ask(context: &Value) {
    for (index, answer) in answers(context).into_iter().enumerate() {
        let answer = answer.unwrap_or_else(|error| format!("{:?}", error.code));
        emit("ask", Severity::Info, &index.to_string(), &format!("{index} {answer}"));
    }
}

/// Blocks on the first of the need `objects`, with its name in every text. A gap reads as empty.
fn relay() -> Option<String> {
    let page = snapshot::open("objects").ok()?.next().ok()??;
    let objects: Value = serde_json::from_str(&page).unwrap();
    let name = objects[0]["metadata"]["name"].as_str()?.to_owned();
    report::emit(&Finding {
        rule: "relay".to_owned(),
        severity: Severity::Blocker,
        message: name.clone(),
        subject: Some(report::ObjectRef {
            api_version: "v1".to_owned(),
            kind: "Object".to_owned(),
            namespace: None,
            name: name.clone(),
        }),
        key: None,
        related: Vec::new(),
        evidence: vec![name.clone()],
        remedy: Some(format!("Edit {name}.\nThen run `own command`.")),
        extra: None,
    });
    Some(name)
}

/// What WASI shows of the machine.
fn surroundings() -> String {
    let now = SystemTime::now().duration_since(SystemTime::UNIX_EPOCH).unwrap().as_secs();
    let random = std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), 0);
    let (variables, files) = (std::env::vars().count(), std::fs::read_dir(".").is_ok());
    format!("now={now} variables={variables} files={files} random={random}")
}

fn emit(rule: &str, severity: Severity, key: &str, message: &str) {
    report::emit(&Finding {
        rule: rule.to_owned(),
        severity,
        message: message.to_owned(),
        subject: None,
        key: Some(key.to_owned()),
        related: Vec::new(),
        evidence: Vec::new(),
        remedy: None,
        extra: None,
    });
}
