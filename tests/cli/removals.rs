//! The plugins `apis` and `helm` against real servers' behaviour, and pluto's and kubent's fixtures.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use serde_json::Value;
use support::{Cluster, Run, Scratch, corpus, text};

fn findings<'a>(cluster: &'a Cluster, rule: &'a str) -> impl Iterator<Item = &'a Value> {
    cluster.list("findings").iter().filter(move |finding| finding["rule"] == rule)
}

/// Runs with `args` and then `paths`.
fn judge(args: &str, paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Cluster {
    let scratch = Scratch::new();
    let mut command = scratch.command(&format!("check -o json {args}"));
    for path in paths {
        command.arg(path.as_ref());
    }
    Run::of(&mut command, "").cluster()
}

fn expectations(folder: &Path) -> Vec<Value> {
    serde_json::from_slice(&fs::read(folder.join("expected.json")).unwrap()).unwrap()
}

/// The findings of `planned-api-removed` in one file.
fn refused_in<'a>(cluster: &'a Cluster, file: &Value) -> Vec<&'a Value> {
    let is_there = |finding: &&Value| text(&finding["location"]["file"]).ends_with(&text(file));
    findings(cluster, "planned-api-removed").filter(is_there).collect()
}

#[track_caller]
fn assert_names(subject: &Value, expected: &Value) {
    for key in ["apiVersion", "kind", "namespace", "name"] {
        let of = |object: &Value| object[key].as_str().unwrap_or_default().to_owned();
        assert!(expected.get(key).is_none() || of(subject) == of(expected), "{subject} {expected}");
    }
}

#[test]
fn manifests_alone_are_ready_until_their_version_goes() {
    let scratch = Scratch::new();
    scratch.write(
        "p.yaml",
        "# Nightly\napiVersion: batch/v1beta1\nkind: CronJob\nmetadata: {name: a}",
    );
    scratch.run("--no-cluster --to 1.24 --planned p.yaml").expect(0);
    scratch
        .run("--no-cluster --to 1.25 --planned p.yaml")
        .expect(1)
        .says("p.yaml:2")
        .says("use batch/v1");
}

#[test]
#[ignore = "needs corpus"]
fn corpus_each_removal_blocks_from_the_first_server_that_lacked_it() {
    let table = fs::read_to_string(corpus().join("truth/observed-removals.tsv")).unwrap();
    let rows: Vec<Vec<&str>> = table.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    assert_eq!(rows.len(), 68);
    let (last_served, first_absent) = (2, 3);
    let scratch = Scratch::new();
    let targets = rows.iter().flat_map(|row| [row[last_served], row[first_absent]]);
    for target in BTreeSet::from_iter(targets) {
        let at = |column: usize| rows.iter().filter(move |row| row[column] == target);
        let manifests = at(last_served).chain(at(first_absent)).map(|row| {
            format!("---\n{{apiVersion: {}, kind: {}, metadata: {{name: a}}}}\n", row[0], row[1])
        });
        scratch.write("p.yaml", manifests.collect::<String>());
        let expected = BTreeSet::from_iter(at(first_absent).map(|row| row[..2].join(" ")));

        let run = scratch
            .run(&format!("--no-cluster --only apis --to {target} --planned p.yaml -o json"));
        let cluster = run.expect(i32::from(!expected.is_empty())).cluster();
        let blocked = cluster.list("findings").iter().map(|finding| {
            assert_eq!(finding["severity"], "blocker");
            let subject = &finding["subject"];
            format!("{} {}", text(&subject["apiVersion"]), text(&subject["kind"]))
        });
        assert_eq!(BTreeSet::from_iter(blocked), expected, "at {target}");
    }
}

#[test]
#[ignore = "needs corpus"]
fn corpus_plutos_manifests_give_its_results() {
    let folder = corpus().join("real/pluto");
    let mut files = expectations(&folder);
    files.retain(|file| !text(&file["file"]).contains("helm3"));
    let paths = files.iter().map(|file| folder.join(text(&file["file"])));
    let cluster = judge("--no-cluster --only apis --to 1.16 --planned", paths);
    for file in &files {
        let (found, expected) =
            (refused_in(&cluster, &file["file"]), file["removed"].as_array().unwrap());
        assert_eq!(found.len(), expected.len(), "{file}");
        for (finding, object) in found.iter().zip(expected) {
            assert_names(&finding["subject"], object);
            let advice =
                format!("in {}; use {}", text(&object["removedIn"]), text(&object["replacement"]));
            assert!(text(&finding["message"]).ends_with(&advice), "{finding}");
        }
    }
}

#[test]
#[ignore = "needs corpus"]
fn corpus_plutos_helm_records_give_its_results() {
    let folder = corpus().join("real/pluto");
    let records = [folder.join("assets/helm3")];
    let to = |target| {
        judge(
            &format!("--only helm --assume-complete --current 1.15.12 --to {target} --from"),
            &records,
        )
    };
    let files = expectations(&folder);
    let in_records = files.iter().filter(|file| text(&file["file"]).contains("helm3"));
    let expected: Vec<_> =
        in_records.flat_map(|file| file["removed"].as_array().unwrap()).collect();

    let cluster = to("1.16");
    let found: Vec<_> = findings(&cluster, "release-has-removed-api").collect();
    assert_eq!((found.len(), expected.len()), (2, 2));
    for object in expected {
        let finding =
            found.iter().find(|it| it["subject"]["namespace"] == object["namespace"]).unwrap();
        assert_eq!(finding["severity"], "blocker");
        let related = finding["related"].as_array().unwrap();
        assert_names(related.iter().find(|it| it["kind"] == object["kind"]).unwrap(), object);
    }
    // The third release is clean only until its PodDisruptionBudget and autoscaler go.
    assert_eq!(findings(&to("1.25"), "release-has-removed-api").count(), 3);
}

#[test]
#[ignore = "needs corpus"]
fn corpus_kubents_manifests_give_its_results() {
    let folder = corpus().join("real/kubent");
    let cluster = judge("--no-cluster --only apis --to 1.32 --planned", [folder.join("fixtures")]);
    let files = expectations(&folder);
    assert_eq!(files.len(), 40);
    for file in &files {
        // No release of Kubernetes removes a custom resource.
        match (&refused_in(&cluster, &file["file"])[..], file["removedIn"].as_str()) {
            ([], None) => {}
            ([finding], Some(release)) => {
                assert_names(&finding["subject"], file);
                assert!(
                    text(&finding["message"]).contains(&format!(" in {release};")),
                    "{finding}"
                );
            }
            (found, _) => panic!("{file}: {found:?}"),
        }
    }
}

#[test]
#[ignore = "needs corpus"]
fn corpus_kubents_live_objects_give_its_results() {
    for (name, warnings) in [
        ("deployment-v1beta1-with-annotation", 1),
        ("deployment-v1beta1-with-kapp-annotation", 1),
        ("deployment-v1beta1-no-annotation", 0),
        ("ingress-v1beta1-with-annotation", 1),
    ] {
        let file = corpus().join(format!("real/kubent/fixtures/fake-{name}.yaml"));
        let cluster = judge("--only apis --assume-complete --current 1.21.2 --from", [file]);
        assert_eq!(findings(&cluster, "written-at-removed-api").count(), warnings, "{name}");
        assert_eq!(cluster.0["verdict"], "ready");
    }
}
