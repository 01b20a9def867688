//! Files as people save them give what clean ones give, or a message that names the cause.

use support::{Scratch, assert_no_secret};

const A: &str =
    "apiVersion: v1\nkind: Pod\nmetadata:\n  name: a\n  namespace: shop\n  labels: {app: é}\n";
const B: &str =
    "apiVersion: v1\nkind: Pod\nmetadata:\n  name: b\n  namespace: shop\n  labels: {app: é}\n";
const JSON: &str = r#"{"apiVersion": "v1", "kind": "PodList", "items": [
    {"metadata": {"name": "b", "namespace": "shop", "labels": {"app": "é"}}},
    {"metadata": {"name": "a", "namespace": "shop", "labels": {"app": "é"}}}]}
"#;
const WARNINGS: &str = "Warning: v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1: EndpointSlice\n\
    E0102 15:04:05.000000   11 memcache.go:287] couldn't get resource list: the server: is down\n\
    coalesce.go:286: warning: cannot overwrite table: a: b\nPulled: a.example/b:1\nDigest: sha256:0f\n";
const LOG: &str = "==== START logs for container c of pod shop/a ====\n\
    {\"apiVersion\":\"v1\",\"kind\":\"Pod\",\"metadata\":{\"name\":\"logged\"}}\nError: a: b: c\n---\n\
    no line break==== END logs for container c of pod shop/a ====\n";

fn scratch() -> Scratch {
    let scratch = Scratch::new();
    scratch.plugin("p", "echo", "needs.pods.resource = 'pods'");
    scratch
}

const CHECK: &str = "--plugin p.wasm --only test/p --assume-complete -o json --from";

#[test]
fn each_variant_reads_as_the_clean_file() {
    let (scratch, clean) = (scratch(), format!("{A}---\n{B}"));
    let read = |bytes: &[u8]| scratch.write("f", bytes).run(&format!("{CHECK} f")).expect(0);
    let expected = read(clean.as_bytes()).never_says("note:").cluster().echoed("pods");
    assert_eq!(expected.0.len(), 2);

    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        Vec::from_iter(
            format!("\u{feff}{}", text.replace('\n', "\r\n")).encode_utf16().flat_map(bytes),
        )
    };
    let anchored = "- &a {apiVersion: v1, kind: Pod, metadata: &m {name: a, namespace: shop, labels: {app: é}}}\n- {<<: *a, metadata: {<<: *m, name: b}}";
    let quiet = [
        format!("\u{feff}{clean}").into_bytes(),
        format!("\u{feff}{JSON}").into_bytes(),
        utf16(&clean, u16::to_le_bytes),
        utf16(JSON, u16::to_be_bytes),
        clean.replace('\n', "\r\n").into_bytes(),
        format!("---\n---\n# only a comment\n---\n{A}...\n---\n\n---\n{B}# the end\n---")
            .into_bytes(),
        anchored.into(),
        JSON.into(),
        format!("{clean}---\n{A}").into_bytes(),
        format!("{JSON}{JSON}").into_bytes(),
        format!("\u{feff}{JSON}\u{feff}{JSON}").into_bytes(),
        [utf16(JSON, u16::to_le_bytes), utf16(JSON, u16::to_le_bytes)].concat(),
        format!("\u{feff}---\n{A}\u{feff}---\n{B}").into_bytes(),
        format!("\u{feff}{A}\u{feff}{B}").into_bytes(),
        [b"# Gr\xf6\xdfe\n", clean.as_bytes()].concat(),
        format!("{JSON}{LOG}{LOG}").into_bytes(),
        format!("{A}{LOG}---\n{B}").into_bytes(),
    ];
    for (index, bytes) in quiet.iter().enumerate() {
        assert_eq!(read(bytes).never_says("note:").cluster().echoed("pods"), expected, "{index}");
    }

    let helm = format!(
        "Release \"x\" does not exist. Installing it now.\nNAME: x\nLAST DEPLOYED: Fri Jan  2 15:04:05 2026\n\
         STATUS: pending-install\nUSER-SUPPLIED VALUES:\nkind: a\nmetadata: b\n\nHOOKS:\n---\n{A}MANIFEST:\n---\n{B}\n\
         NOTES:\n1. Get the URL: run: this\n  {{{{ it }}}}\n-------\n---\nMore: prose: here\n"
    );
    for text in [
        format!("{WARNINGS}{clean}{WARNINGS}"),
        format!("{WARNINGS}{JSON}{WARNINGS}"),
        helm.replace('\n', "\r\n"),
        helm,
    ] {
        assert_eq!(
            read(text.as_bytes()).says("of warnings or notes, first f:1").cluster().echoed("pods"),
            expected
        );
    }
}

#[test]
fn where_the_meaning_is_unclear_the_message_names_the_cause() {
    let system = |uid: &str| {
        format!(
            "---\n{{apiVersion: v1, kind: Namespace, metadata: {{name: kube-system, uid: {uid}}}}}\n"
        )
    };
    let forbidden = "Error from server (Forbidden): PLANTED is forbidden\n";
    let scratch = scratch();
    for (text, place, cause) in [
        (
            format!("{{{{- if .Values.PLANTED }}}}\n{A}{{{{- end }}}}\n"),
            "f.yaml:",
            "render it first",
        ),
        (
            format!("{A}spec:\n  {{{{- toYaml .Values.PLANTED | nindent 2 }}}}\n  a: b\n"),
            "f.yaml:",
            "render it first",
        ),
        (
            "{{ include \"common.deployment\" . }}\n{{ include \"PLANTED\" . }}\n".to_owned(),
            "f.yaml:",
            "render it first",
        ),
        (JSON[..100].to_owned(), "f.yaml:2", "cut-off"),
        (format!("{A}spec: {{a: 'PLANTED"), "f.yaml:7", "cut off"),
        (
            "apiVersion: v1\nitems:\n- apiVersion: v1\n  kind: Pod\n  metadata: {name: c}\n"
                .to_owned(),
            "f.yaml:1",
            "cut-off",
        ),
        (format!("{JSON}{}", &LOG[..70]), "f.yaml:5", "cut-off"),
        (format!("{A}{forbidden}"), "f.yaml:7", "an error message"),
        (format!("{JSON}{forbidden}"), "f.yaml:4", "an error message"),
        (forbidden.to_owned(), "f.yaml:1", "an error message"),
        (format!("{A}error: unexpected EOF\n"), "f.yaml:7", "an error message"),
        (format!("{A}NOTES:\nHello\nError: release: not found\n"), "f.yaml:9", "an error message"),
        (format!("{A}NOTES:\nHello\n--- # more\n{B}"), "f.yaml:10", "in Helm's notes"),
        (format!("{A}apiVersion: v1\nkind: Pod\n"), "f.yaml:7", "put `---` between objects"),
        (A.replace("v1", "'${PLANTED}'"), "f.yaml:1", "a placeholder"),
        (system("a") + &system("b"), "f.yaml:4", "two clusters"),
    ] {
        scratch.write("git/f.yaml", text).write("git/b.yaml", B);
        assert_no_secret(
            &scratch.run(&format!("{CHECK} git")).expect(2).says(place).says(cause).all(),
        );
    }
    scratch.write("git/f.yaml", system("a") + &system("a")).run(&format!("{CHECK} git")).expect(0);
}
