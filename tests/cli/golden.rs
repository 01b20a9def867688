//! Whole reports in every format. After a change that you meant, run this test with
//! `INSTA_UPDATE=always` and read the difference in `tests/cli/golden/`.

use support::fleet::BUDGET;
use support::sample::{CHECK, FORMATS, dump, fleet};
use support::{Run, Scratch};

fn assert_golden(name: &str, run: &Run) {
    // These change with each build or release.
    let filters = vec![
        (r"sha256:[0-9a-f]{64}", "[digest]"),
        (concat!(r"\b", env!("CARGO_PKG_VERSION"), r"\b"), "[version]"),
    ];
    insta::with_settings!(
        {filters => filters, snapshot_path => "golden", prepend_module_to_snapshot => false, omit_expression => true},
        {insta::assert_snapshot!(name, run.stdout)}
    );
}

#[test]
fn a_fleet_with_a_blocker_a_waiver_and_an_unreadable_cluster() {
    let scratch = fleet();
    for format in FORMATS {
        let run = scratch.run(&format!("{CHECK} -o {format}")).expect(1);
        assert_golden(&format!("fleet-{format}"), &run);
    }
}

#[test]
fn a_plan_with_planned_manifests_and_gaps() {
    let scratch = fleet();
    scratch.write("upcheck.toml", "").write("c.yaml", dump("1.23.4", &[]) + BUDGET);
    for format in FORMATS {
        let mut plan = scratch.command(&format!(
            "plan --from c.yaml --current 1.24.3 --to 1.26 --only skew,apis,drain \
             --as-of 2026-01-01 -o {format}"
        ));
        let run = Run::of(plan.args(["--planned", "my app"]), "").expect(1);
        assert_golden(&format!("plan-{format}"), &run);
    }
}

#[test]
fn the_demo() {
    assert_golden("demo", &Scratch::new().run("demo").expect(0));
}

#[test]
fn a_diff() {
    let scratch = fleet();
    for format in ["text", "json"] {
        let run = scratch.run(&format!("diff old.snap fine.snap --only skew,addons -o {format}"));
        assert_golden(&format!("diff-{format}"), &run.expect(0));
    }
}
