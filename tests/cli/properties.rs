//! The promises, on clusters that seeded chance cuts down and shuffles.

use std::fs;

use fastrand::Rng;
use serde_json::{Value, json};
use support::{Scratch, repository};

use crate::healthy::objects_of;

const FIXED: &str = "--as-of 2026-01-01 -o json";

/// Each cluster's objects, the flags that judge it, and its exit code.
fn clusters() -> [(Vec<Value>, &'static str, i32); 3] {
    let demo = fs::read_to_string(repository().join("host/demo/cluster.yaml")).unwrap();
    let documents: Vec<Value> = serde_saphyr::from_multiple(&demo).unwrap();
    let items = |it: Value| it["items"].as_array().cloned().unwrap_or(vec![it]);
    [
        (documents.into_iter().flat_map(items).collect(), "--current 1.33.5", 1),
        (objects_of("kubeadm"), "--current 1.34.3", 0),
        (objects_of("openshift"), "--current 1.31.11 --to 4.19.10", 0),
    ]
}

fn saved(objects: &[Value], flags: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("c.json", json!(objects).to_string());
    scratch
        .run(&format!("snapshot --from c.json --assume-complete {flags} --out c.snap"))
        .expect(0);
    scratch
}

fn target(flags: &str) -> &str {
    flags.find("--to").map_or("", |at| &flags[at..])
}

#[test]
fn the_order_and_repeats_of_objects_change_nothing() {
    let mut rng = Rng::with_seed(1);
    for (mut objects, flags, code) in clusters() {
        let scratch = Scratch::new();
        let judge = |objects: &[Value]| {
            scratch.write("c.json", json!(objects).to_string());
            scratch
                .run(&format!("--from c.json --assume-complete {flags} {FIXED}"))
                .expect(code)
                .stdout
        };
        let expected = judge(&objects);
        for _ in 0..2 {
            objects.push(objects[rng.usize(..objects.len())].clone());
            rng.shuffle(&mut objects);
            assert_eq!(judge(&objects), expected);
        }
    }
}

#[test]
fn a_snapshot_of_any_part_of_a_cluster_round_trips() {
    let mut rng = Rng::with_seed(2);
    for (mut objects, flags, _) in clusters() {
        objects.retain(|_| rng.u8(..5) > 0);
        let scratch = saved(&objects, flags);
        let direct =
            scratch.run(&format!("--from c.json --assume-complete {flags} {FIXED}")).cluster().0;
        let replayed = scratch.run(&format!("--from c.snap {} {FIXED}", target(flags))).cluster().0;
        for key in ["current", "takenAt", "verdict", "votes", "findings"] {
            assert_eq!(direct[key], replayed[key], "{key}");
        }
        scratch
            .run(&format!("snapshot --from c.snap {} --out again.snap", target(flags)))
            .expect(0);
        assert!(scratch.read_snapshot("again.snap") == scratch.read_snapshot("c.snap"));
    }
}

/// Takes resources or facts out of a snapshot, as a denied list or one that broke off would.
fn without(snapshot: &str, rng: &mut Rng, odds: u8) -> String {
    let mut lines = snapshot.lines();
    let mut kept = vec![lines.next().unwrap().to_owned()];
    while let Some(line) = lines.next() {
        let mut head: Value = serde_json::from_str(line).unwrap();
        let Some(section) =
            head.as_object_mut().unwrap().values_mut().find(|it| it["objects"].is_u64())
        else {
            continue;
        };
        let mut objects =
            Vec::from_iter(lines.by_ref().take(section["objects"].as_u64().unwrap() as usize));
        if !objects.is_empty() && rng.u8(..odds) == 0 {
            let state = rng.choice(["forbidden", "failed", "partial", "not-collected"]).unwrap();
            objects.retain(|_| state == "partial" && rng.bool());
            (section["state"], section["reason"], section["objects"]) =
                (json!(state), json!("dropped"), json!(objects.len()));
        }
        kept.push(head.to_string());
        kept.extend(objects.into_iter().map(str::to_owned));
    }
    format!("{}\n{}\n", kept.join("\n"), json!({"end": {"lines": kept.len()}}))
}

#[test]
fn dropping_facts_makes_no_vote_ready_and_no_healthy_cluster_blocked() {
    let mut rng = Rng::with_seed(3);
    let rounds = std::env::var("UPCHECK_TEST_ROUNDS").map_or(8, |rounds| rounds.parse().unwrap());
    for (objects, flags, code) in clusters() {
        let scratch = saved(&objects, flags);
        let judge = |file: &str| scratch.run(&format!("--from {file} {} {FIXED}", target(flags)));
        let (whole, snapshot) =
            (judge("c.snap").expect(code).cluster(), scratch.read_snapshot("c.snap"));
        for round in 0..rounds {
            scratch.write("less.snap", without(&snapshot, &mut rng, [2, 4, 10][round % 3]));
            let less = judge("less.snap").cluster();
            for (before, after) in whole.list("votes").iter().zip(less.list("votes")) {
                let is_fine =
                    |vote: &Value| vote["vote"] == "ready" || vote["vote"] == "not-applicable";
                let is_sound = match is_fine(before) {
                    true => after["vote"] != "not-ready",
                    false => !is_fine(after),
                };
                assert!(
                    is_sound,
                    "{flags}, round {round}: {after}\n{:?}\n{}",
                    less.gaps(),
                    less.0["findings"]
                );
            }
        }
    }
}
