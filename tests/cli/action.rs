//! The GitHub action, on a release in a local folder.

use std::fs;
use std::path::Path;

use support::archive::{self, Action};
use support::{Run, Scratch, assert_no_secret};

const JOB: &str = "{apiVersion: batch/v1beta1, kind: CronJob, metadata: {name: job}}";
const READY: &str = "--no-cluster --only apis --to 1.24 --planned manifests/";
const BLOCKED: &str = "--no-cluster --only apis --to 1.25 --planned manifests/";

fn workspace() -> Scratch {
    let scratch = Scratch::new();
    archive::publish(scratch.write("manifests/job.yaml", JOB));
    scratch
}

/// A run that must end with no report.
#[track_caller]
fn refused(scratch: &Scratch, inputs: &[(&str, &str)]) -> Run {
    let action = Action::run(scratch, inputs);
    let run = action.run.expect(2);
    assert_eq!(Vec::from_iter(action.outputs), [("exit-code".to_owned(), "2".to_owned())]);
    assert_eq!(action.summary, "");
    run
}

#[test]
fn one_check_gives_the_exit_code_the_outputs_and_the_reports() {
    let scratch = workspace();
    let unknown = "--only drain --from manifests/ --current 1.23.1";
    for (args, code, verdict) in
        [(READY, 0, "ready"), (BLOCKED, 1, "blocked"), (unknown, 3, "unknown")]
    {
        scratch.write("checks", "");
        let action = Action::run(&scratch, &[("args", args)]);
        assert!(action.report("json").contains(&format!(r#""verdict": "{verdict}""#)));
        assert_eq!(action.outputs["verdict"], verdict);
        assert_eq!(action.outputs["exit-code"], code.to_string());
        assert_eq!(action.summary, action.report("markdown"));
        assert!(action.summary.to_lowercase().contains(verdict), "{}", action.summary);
        assert_eq!(action.report("sarif").contains(r#""level": "error""#), code != 0);
        assert_eq!(scratch.read("checks").lines().count(), 1);
        assert!(Path::new(scratch.read("runner/GITHUB_PATH").trim()).join("upcheck").is_file());

        // The runner reads no commands while the report is printed, and reads them again after it.
        let log = action.run.expect(code).says(&verdict.to_uppercase()).stdout;
        let token = log.lines().next().unwrap().strip_prefix("::stop-commands::").unwrap();
        assert!(log.ends_with(&format!("\n::{token}::\n")), "{log}");
    }
}

#[test]
fn an_archive_runs_only_if_it_has_the_right_checksum() {
    let scratch = Scratch::new();
    let archive = archive::publish(scratch.write("manifests/job.yaml", JOB));
    let mut bytes = fs::read(&archive).unwrap();
    let other = "0".repeat(64);
    refused(&scratch, &[("args", READY), ("sha256", other.as_str())]).says("the checksum of");
    refused(&scratch, &[("args", READY), ("release", "nowhere")]).says("cannot get nowhere/");

    // gzip ignores these, so nothing but the checksum can refuse the archive.
    bytes.extend([0; 4]);
    fs::write(&archive, &bytes).unwrap();
    refused(&scratch, &[("args", READY)]).says("the checksum of");
    assert!(!scratch.path("checks").exists());
    assert_eq!(scratch.read("runner/GITHUB_PATH"), "");

    let digest = support::digest(&bytes).replace("sha256:", "");
    let inputs = [("args", READY), ("release", "target/dist/"), ("sha256", digest.as_str())];
    Action::run(&scratch, &inputs).run.expect(0);
}

#[test]
fn arguments_are_split_as_in_a_shell_and_never_expanded() {
    let scratch = workspace();
    let folders = ["my app", "it's \"new\"", "a b", "$(touch${IFS}ran);`id`", "*", "c\\d"];
    for folder in folders {
        scratch.write(&format!("{folder}/job.yaml"), JOB);
    }
    let args = r#"--no-cluster --only apis \
        --to=1.25
        --planned 'my app' "it's \"new\"" a\ b $(touch${IFS}ran);`id` * 'c\d'
    "#;
    Action::run(&scratch, &[("args", args)]).run.expect(1).says("my app/job.yaml");
    let words = format!("[--only][apis][--to=1.25][--planned][{}]\n", folders.join("]["));
    assert!(scratch.read("checks").ends_with(&words), "{}", scratch.read("checks"));
    assert!(!scratch.path("ran").exists());
}

#[test]
fn arguments_that_check_nothing_fail_the_step() {
    let scratch = workspace();
    refused(&scratch, &[("args", "--planned 'my app")]).says("not closed");
    refused(&scratch, &[("args", "--nonsense")]).says("--nonsense");
    refused(&scratch, &[("args", "--help")]).says("nothing was checked");
}

#[test]
fn the_kubeconfig_is_private_and_is_not_left_behind() {
    let scratch = workspace();
    let kubeconfig = "contexts: [{name: staging, context: {cluster: a, user: a}}]\n\
        users: [{name: a, user: {token: PLANTED}}]";
    let action = Action::run(&scratch, &[("args", "--context stagin"), ("kubeconfig", kubeconfig)]);
    assert_no_secret(&action.run.says("staging").all());

    let seen = scratch.read("seen");
    assert_no_secret(&seen);
    assert!(seen.ends_with("mode 600\n"), "{seen}");
    let file = seen.lines().find_map(|line| line.strip_prefix("KUBECONFIG=")).unwrap();
    assert!(!Path::new(file).exists());
}
