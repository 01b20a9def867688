use serde_json::{Value, json};
use support::{Scratch, assert_fits, text};

use crate::{CLUSTER, WHOLE};

fn run(rule: &str, manifest: &str, config: &str, flags: &str) -> support::Run {
    let scratch = Scratch::new();
    scratch.write("c.yaml", CLUSTER).write("upcheck.toml", config).plugin("p", rule, manifest);
    scratch.run(&format!("{WHOLE} --plugin p.wasm --only test/p,skew {flags}"))
}

#[test]
fn a_plugin_built_on_the_bare_wit_votes() {
    let cluster = run("fine", "", "", "-o json").expect(0).cluster();
    assert_eq!(cluster.vote("test/p"), "ready: ");
    assert_eq!(cluster.list("votes")[1]["source"], "p.wasm");
}

#[test]
fn each_kind_of_bug_is_unknown_while_the_others_still_vote() {
    let config = "[limits]\nplugin-memory = '128MiB'\nplugin-output = '1MiB'\nplugin-handles = 100";
    for (rule, cause) in [
        ("spin", "timed out after 2s"),
        ("sleep", "timed out after 2s"),
        ("grow", "raise `plugin-memory`"),
        ("panic", "src/lib.rs"),
        ("panic", "a bug in the rule"),
        ("flood", "raise `plugin-output`"),
        ("flood-logs", "raise `plugin-output`"),
        ("flood-missing", "raise `plugin-output`"),
        ("huge-string", "raise `plugin-output`"),
        ("leak-cursors", "raise `plugin-handles`"),
        ("fail", "no luck"),
        ("undeclared-rule", "declares no rule `other`"),
        ("undeclared-need", "declares no need `secrets`"),
        ("missing", "declares no need `claims`"),
    ] {
        let timeout = if cause.starts_with("timed out") { "2s" } else { "5m" };
        let flags = format!("-o json --plugin-timeout {timeout}");
        let cluster =
            run(rule, "needs.nodes.resource = 'nodes'", config, &flags).expect(3).cluster();
        let vote = cluster.vote("test/p");
        assert!(vote.starts_with("unknown") && vote.contains(cause), "{rule}: {vote}");
        assert!(cluster.vote("skew").starts_with("ready"));
        assert!(cluster.list("findings").len() <= 20);
    }
}

#[test]
fn printing_without_end_costs_a_plugin_nothing() {
    let run = run("flood-stdout", "", "", "-v --plugin-timeout 5m").expect(0).says(" 99999");
    assert!(run.stderr.len() < 200_000);
}

#[test]
fn a_blocker_outweighs_the_plugins_own_ready() {
    assert_eq!(
        run("lie", "", "", "-o json").expect(1).cluster().vote("test/p"),
        "not-ready: 1 blocker"
    );
}

#[test]
fn warnings_block_only_when_asked() {
    run("warn", "", "", "").expect(0);
    run("warn", "", "", "--fail-on warning").expect(1).says("--fail-on warning");
    run("warn", "", "fail-on = 'warning'", "").expect(1);
    run("warn", "", "fail-on = 'warning'", "--fail-on blocker").expect(0);
}

#[test]
fn a_plugins_text_cannot_drive_the_terminal() {
    run("warn", "", "", "").says(r"it \u{1b}[31mmay\r break").never_says("\x1b").never_says("\r");
}

#[test]
fn a_target_past_a_plugins_data_is_unknown() {
    run("fine", "reviewed-through = '1.34'", "", "--to 1.34.9").expect(0);
    run("fine", "reviewed-through = '1.33'", "", "").expect(3).says("its data ends at 1.33");
}

#[test]
fn a_plugin_that_does_not_apply_costs_no_gap() {
    let cluster =
        run("elsewhere", "needs.a.fact = 'acme/inventory'", "", "-o json").expect(0).cluster();
    assert!(cluster.vote("test/p").starts_with("not-applicable"));
    assert!(cluster.gaps().is_empty());
}

#[test]
fn optional_needs_and_lookups_are_gaps_that_change_no_vote() {
    let needs =
        "needs.images.lookup = 'image'\nneeds.a = {fact = 'acme/inventory', optional = true}";
    let cluster = run("lookup", needs, "", "-o json").expect(0).says("not-granted").cluster();
    assert_eq!(cluster.gaps(), ["acme/inventory not-collected", "image lookups not-allowed"]);
}

#[test]
fn a_guest_sees_the_snapshots_clock_and_nothing_of_the_machine() {
    let seen = || run("surroundings", "", "", "-o json").cluster().vote("test/p");
    assert!(seen().contains("now=1767225600 variables=0 files=false"), "{}", seen());
    assert_eq!(seen(), seen());
}

#[test]
fn the_context_carries_settings_and_fits_its_schema() {
    let config =
        "[settings.'test/p']\nage = 3\nsince = 2026-01-01\n[[node-upgrades]]\nin-place = true";
    let cluster = run("context", "needs.a.resource = 'pods'", config, "-o json").cluster();
    let context: Value =
        serde_json::from_str(&text(&cluster.list("findings")[0]["message"])).unwrap();
    assert_fits("wit/schemas/context.json", &context);
    assert_eq!(context["settings"], json!({"age": 3, "since": "2026-01-01"}));
    assert_eq!([&context["current"], &context["target"]], ["1.33.1", "1.34"]);
    assert_eq!(context["nodeUpgrades"][0]["inPlace"], true);
}

#[test]
fn a_built_in_is_replaced_only_on_the_configs_word() {
    let scratch = Scratch::new();
    scratch.write("c.yaml", CLUSTER).plugin("p", "lie", "");
    scratch.write("plugin.toml", scratch.read("plugin.toml").replace("test/p", "skew"));
    scratch.run("plugin pack p.wasm --out skew.wasm").expect(0);
    scratch.run(&format!("{WHOLE} --plugin skew.wasm")).expect(2).says("replaces = \"skew\"");
    scratch.write("team/upcheck.toml", "[[plugins]]\nfile = '../skew.wasm'\nreplaces = 'skew'");
    scratch.run(&format!("{WHOLE} --config team/upcheck.toml")).expect(1).says("it will break");
    scratch.run("plugin list --config team/upcheck.toml").expect(0).says("team/../skew.wasm");
}

#[cfg(unix)]
#[test]
fn a_cache_that_is_damaged_open_to_others_or_impossible_is_not_used() {
    use std::os::unix::fs::PermissionsExt as _;

    let scratch = Scratch::new();
    scratch.write("c.yaml", CLUSTER).plugin("p", "fine", "");
    let entries = |home: &str| {
        let mut command = scratch.command(&format!("{WHOLE} --plugin p.wasm --only test/p"));
        support::Run::of(command.env("XDG_CACHE_HOME", scratch.path(home)), "").expect(0);
        std::fs::read_dir(scratch.path(home).join("upcheck/compiled")).map_or(0, Iterator::count)
    };
    std::fs::create_dir_all(scratch.path("open/upcheck/compiled")).unwrap();
    std::fs::set_permissions(
        scratch.path("open/upcheck/compiled"),
        std::fs::Permissions::from_mode(0o777),
    )
    .unwrap();
    assert_eq!(entries("open"), 0);
    assert_eq!(entries("c.yaml"), 0);
    assert_eq!(entries("private"), 1);

    let entry = std::fs::read_dir(scratch.path("private/upcheck/compiled")).unwrap().next();
    let entry = entry.unwrap().unwrap().path();
    let whole = std::fs::read(&entry).unwrap();
    let inode = || std::os::unix::fs::MetadataExt::ino(&entry.metadata().unwrap());
    let first = inode();
    assert_eq!((entries("private"), inode()), (1, first), "a good entry is used as it is");
    let mut flipped = whole.clone();
    flipped[whole.len() / 3] ^= 1;
    for damaged in [&flipped[..], &whole[..whole.len() / 2], &[]] {
        std::fs::write(&entry, damaged).unwrap();
        assert_eq!(entries("private"), 1);
        assert!(std::fs::read(&entry).unwrap() == whole);
    }

    let before = inode();
    std::fs::set_permissions(&entry, std::fs::Permissions::from_mode(0o666)).unwrap();
    assert!(entries("private") == 1 && inode() != before, "an entry open to others is replaced");

    scratch.plugin("p", "fine", "needs.pods.resource = 'pods'");
    assert_eq!(entries("private"), 2);
    let all = std::fs::read_dir(entry.parent().unwrap()).unwrap().map(|it| it.unwrap().path());
    let other = all.into_iter().find(|path| *path != entry).unwrap();
    let own = std::fs::read(&other).unwrap();
    std::fs::write(&other, &whole).unwrap();
    assert_eq!(entries("private"), 2);
    assert!(std::fs::read(&other).unwrap() == own, "another plugin's entry is replaced");
}

#[test]
fn only_a_plugin_that_is_not_built_in_is_compiled_and_only_once() {
    let scratch = Scratch::new();
    scratch.write("c.yaml", CLUSTER).plugin("p", "fine", "");
    let run = |args: &str| {
        let mut command = scratch.command(args);
        support::Run::of(command.env("XDG_CACHE_HOME", scratch.path("empty")), "").expect(0)
    };
    assert!(!run("demo").says("BLOCKED").stderr.contains("Compiling"));
    assert!(!scratch.path("empty").exists());
    let check = format!("{WHOLE} --plugin p.wasm --only test/p");
    run(&check).says("Compiling test/p (");
    assert!(!run(&check).stderr.contains("Compiling"));
}
