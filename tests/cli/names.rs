//! What the cluster's names can do to a report, through a plugin that takes no care.

use serde_json::json;
use support::{Scratch, text};

#[test]
fn a_name_starts_no_line_and_no_code_in_any_format_and_a_remedy_keeps_its_own() {
    let scratch = Scratch::new();
    let metadata = json!({"name": "web\nFORGED `FORGED` x", "namespace": "shop"});
    let budget =
        json!({"apiVersion": "policy/v1", "kind": "PodDisruptionBudget", "metadata": metadata});
    scratch
        .plugin("p", "relay", "needs.objects.resource = 'poddisruptionbudgets.policy'")
        .write("c.json", budget.to_string());
    let run = |format: &str| {
        let check = "--from c.json --assume-complete --plugin p.wasm --only test/p -v -o";
        scratch.run(&format!("{check} {format}")).expect(1)
    };
    for (format, line_break, command) in [
        ("text", "\n", "`own command`"),
        ("markdown", "<br>", "`own command`"),
        ("html", "<br>", "<code>own command</code>"),
        ("junit", "\n", "`own command`"),
        ("sarif", r".\n", "`own command`"),
    ] {
        let report = run(format).says("FORGED").says(command).never_says("`FORGED");
        let page = report.never_says("<code>FORGED").stdout;
        let starts = |word| page.split(line_break).any(|line| line.trim_start().starts_with(word));
        assert!(starts("Then") && !starts("FORGED"), "{page}");
    }
    let cluster = run("json").cluster();
    let finding = &cluster.list("findings")[0];
    let spelt = r"web\nFORGED \u{60}FORGED\u{60} x";
    assert_eq!(text(&finding["remedy"]), format!("Edit {spelt}.\nThen run `own command`."));
    assert_eq!([&finding["message"], &finding["evidence"][0]], [spelt; 2]);
    assert_eq!(cluster.vote("test/p"), format!("not-ready: {spelt}"));
    assert_eq!(finding["subject"]["name"], metadata["name"]);
}

#[test]
fn a_saved_report_gets_no_line_from_a_message_or_a_reason() {
    let scratch = Scratch::new();
    scratch.plugin("p", "lie", "").write("c.yaml", crate::CLUSTER);
    let mut report: serde_json::Value =
        serde_json::from_str(&scratch.run(support::ASK).expect(1).stdout).unwrap();
    let (cluster, forged) = (&mut report["clusters"][0], json!("a\nFORGED"));
    cluster["votes"][0]["reason"] = forged.clone();
    cluster["findings"][0]["evidence"] = json!([forged]);
    cluster["findings"][0]["message"] = forged;
    scratch.write("r.json", report.to_string());
    for format in ["text", "markdown", "html", "junit", "sarif"] {
        let page = scratch.run(&format!("report r.json -o {format}")).expect(1).stdout;
        let escapes = if matches!(format, "markdown" | "sarif") { r"a\\n" } else { r"a\n" };
        let spelt = page.matches(&format!("{escapes}FORGED")).count();
        assert!(spelt >= 2 && spelt == page.matches("FORGED").count(), "{page}");
    }
}
