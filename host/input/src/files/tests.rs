use std::io::Cursor;

use anyhow::Result;
use serde_json::{Value, json};
use upcheck_core::limits::{Depth, Limits, Size};

use super::*;

fn read_with(bytes: &[u8], limits: &Limits, is_stdin: bool) -> Result<Vec<(String, Value)>> {
    let input = Input { is_stdin, ..Input::new("f".into(), Cursor::new(bytes.to_vec()), limits)? };
    let mut objects = Vec::new();
    input.objects(limits, &mut |found| {
        let label = format!("{} {} {}", found.location, found.api_version, found.kind);
        objects.push((label, serde_json::from_str(found.json)?));
        Ok(())
    })?;
    Ok(objects)
}

fn read(text: &str) -> Vec<(String, Value)> {
    read_with(text.as_bytes(), &Limits::default(), false).unwrap()
}

fn labels(text: &str) -> Vec<String> {
    read(text).into_iter().map(|(label, _)| label).collect()
}

fn spec(yaml: &str) -> Value {
    read(&format!("apiVersion: v1\nkind: A\nspec:\n  {}", yaml.replace('\n', "\n  ")))[0].1["spec"]
        .clone()
}

#[test]
fn streams_lists_and_arrays_give_their_objects_with_lines() {
    let yaml = "---\n# nothing\n---\napiVersion: v1\nkind: A\n---\napiVersion: v1\nitems:\n\
                - {apiVersion: g/v1, kind: B}\n- apiVersion: v1\n  kind: C\nkind: List\n";
    assert_eq!(labels(yaml), ["f:4 v1 A", "f:9 g/v1 B", "f:10 v1 C"]);
    let json =
        "{\"kind\":\"A\",\n\"apiVersion\":\"v1\"}\n---\n[\n{\"apiVersion\":\"v1\",\"kind\":\"B\"}]";
    assert_eq!(labels(json), ["f:1 v1 A", "f:5 v1 B"]);
    assert_eq!(labels("{apiVersion: v1, kind: A}"), ["f:1 v1 A"]);
}

#[test]
fn a_typed_list_lends_its_kind_even_when_that_comes_last() {
    let json =
        "{\"apiVersion\":\"apps/v1\",\"items\":[\n{\"metadata\":\n{}}],\"kind\":\"DaemonSetList\"}";
    assert_eq!(labels(json), ["f:2 apps/v1 DaemonSet"]);
    assert_eq!(labels("apiVersion: v1\nitems:\n- metadata: {}\nkind: PodList"), ["f:3 v1 Pod"]);
    let nested = "{apiVersion: v1, kind: List, items: [{apiVersion: v1, kind: PodList, items: [{metadata: {}}]}]}";
    assert_eq!(labels(nested), ["f:1 v1 Pod"]);
    assert_eq!(labels(r#"{"apiVersion":"v1","kind":"PodList","items":null}"#), [""; 0]);
    assert_eq!(labels("apiVersion: v1\nitems: null\nkind: PodList"), [""; 0]);
    assert_eq!(labels("{apiVersion: a/v1, kind: AllowList, spec: {}}"), ["f:1 a/v1 AllowList"]);
}

fn error(text: &str) -> String {
    format!("{:#}", read_with(text.as_bytes(), &Limits::default(), false).unwrap_err())
}

#[test]
fn a_list_must_be_whole_and_of_its_kind_at_any_depth() {
    let pod = json!({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "a"}});
    let list = |kind: &str, metadata: Value, item: &Value| json!({"apiVersion": "v1", "kind": kind, "metadata": metadata, "items": [item]});
    let nestings = |inner: Value| {
        let once = list("List", json!({}), &inner);
        [json!([inner]), json!([[inner]]), list("List", json!({}), &once), once, inner]
    };
    let metadata_only = json!({"apiVersion": "meta.k8s.io/v1", "kind": "PartialObjectMetadata"});
    for (inner, cause) in [
        (list("List", json!({"continue": "a"}), &pod), "one page"),
        (list("PodList", json!({"remainingItemCount": 3}), &pod), "one page"),
        (list("NodeList", json!({}), &pod), "of another kind"),
        (list("NodeList", json!({}), &json!({"kind": "Pod", "metadata": {}})), "of another kind"),
        (list("PodList", json!({}), &json!({"spec": {}})), "not a complete object"),
        (list("List", json!({}), &metadata_only), "only the metadata"),
        (json!({"apiVersion": "v1", "kind": "PodList", "metadata": {}}), "no `items`"),
    ] {
        for text in nestings(inner).map(|it| it.to_string()) {
            assert!(error(&text).contains(cause), "{text}: {}", error(&text));
        }
    }
    for text in nestings(list("PodList", json!({"continue": "", "remainingItemCount": 0}), &pod)) {
        assert_eq!(labels(&text.to_string()), ["f:1 v1 Pod"]);
    }
}

#[test]
fn what_was_appended_is_read_if_each_part_is_whole() {
    let object = "apiVersion: v1\nkind: A\nmetadata: {}\nspec: {}\n";
    let list = "apiVersion: v1\nitems:\n- metadata: {}\nkind: BList\nmetadata: {}\n";
    assert_eq!(
        labels(&[object, object, list, list, object].concat()),
        ["f:1 v1 A", "f:5 v1 A", "f:11 v1 B", "f:16 v1 B", "f:19 v1 A"]
    );
    for parts in
        [[object, &object[..23]], [&list[..37], object], [&list[..37], list], [list, &list[..37]]]
    {
        let error = error(&parts.concat());
        assert!(error.contains("a second `") || error.contains("cut-off"), "{error}");
    }
}

#[test]
fn a_plan_may_state_a_key_twice_as_charts_do() {
    for (text, expected) in [
        ("apiVersion: v2\napiVersion: v1\nkind: A\nmetadata: {}", "v1 A"),
        ("apiVersion: v1\nkind: B\nmetadata: {}\nkind: A\nspec: {}", "v1 A"),
    ] {
        let (limits, mut found) = (&Limits::default(), Vec::new());
        let mut each = |it: RawObject| {
            found.push(format!("{} {}", it.api_version, it.kind));
            Ok(())
        };
        let input = Input::new("f".into(), Cursor::new(text), limits).unwrap();
        ObjectReader::new(Purpose::Plan, &mut each).read(input.into_borrowed(), limits).unwrap();
        assert_eq!(found, [expected]);
    }
}

#[test]
fn what_only_gos_parser_takes_is_read_and_the_same_text_within_a_value_stays() {
    for (yaml, expected) in [
        (r##""b"# c"##, json!("b")),
        (r##"["a#", {b: 'c'}]# d"##, json!(["a#", {"b": "c"}])),
        ("[a,# c\n  'b'# c\n  ]# c", json!(["a", "b"])),
        ("|# c\n  - \"b\"# c\\' [-]\n", json!("- \"b\"# c\\' [-]\n")),
        (r#""it\'s \\'""#, json!(r"it's \'")),
        (r"'a\'", json!(r"a\")),
        ("[-c, -, --x=1, -]", json!(["-c", "-", "--x=1", "-"])),
        (r##"echo "a"#b ["c"]# -, \'"##, json!(r##"echo "a"#b ["c"]# -, \'"##)),
        (r##""a\"# b""##, json!("a\"# b")),
        ("'it''#s'", json!("it'#s")),
    ] {
        assert_eq!(spec(&format!("a: {yaml}"))["a"], expected, "{yaml}");
    }
}

#[test]
fn endless_blank_lines_are_refused_and_a_long_comment_is_not() {
    let object = r#"{"apiVersion": "v1", "kind": "A"}"#;
    for (start, filler) in [("", "\n"), ("a: 1\n", "# a\n---\n"), (object, " \n")] {
        let text = start.to_owned() + &filler.repeat((4 << 20) / filler.len());
        assert!(error(&text).contains("nothing but blank lines or comments"), "{filler:?}");
    }
    assert_eq!(labels(&("# a\n\n".repeat(10_000) + object)), ["f:20001 v1 A"]);
}

#[test]
fn items_are_whole_wherever_the_buffer_ends() {
    let items: Vec<Value> = (0..9000)
        .map(|n| json!({"apiVersion": "v1", "kind": "A", "n": -1.5e-7 * f64::from(n), "pad": "é".repeat(n as usize % 300)}))
        .collect();
    let list = json!({"apiVersion": "v1", "items": items, "kind": "List"});
    let read = read(&serde_json::to_string_pretty(&list).unwrap());
    assert!(read.iter().map(|(_, item)| &item["pad"]).eq(items.iter().map(|item| &item["pad"])));
    assert_eq!(read[8999].0, format!("f:{} v1 A", 4 + 6 * 8999));
}

#[test]
fn scalars_resolve_as_kubectl_resolves_them() {
    assert_eq!(
        spec(
            "a: [0644, 0x1f, -3, 0, 0.5, 1.5e3, 6921e67052, 1.2.3, -inf, 2024-01-01, yes, 'no', ~, !!str 1]"
        ),
        json!({"a": [420, 31, -3, 0, 0.5, 1500.0, "6921e67052", "1.2.3", "-inf", "2024-01-01", true, "no", null, "1"]})
    );
    assert_eq!(
        spec("name: 007\nlabels: {a: on, 1: 1e3}"),
        json!({"name": "007", "labels": {"a": "on", "1": "1e3"}})
    );
}

#[test]
fn aliases_expand_and_merges_lose_to_explicit_keys() {
    let merged = spec("a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc: {x: 0, <<: [*a, *b]}\nd: *b");
    assert_eq!(merged["c"], json!({"x": 0, "y": 1, "z": 2}));
    assert_eq!(merged["d"], merged["b"]);
}

#[test]
fn helm_output_on_stdin_is_placed_in_its_templates() {
    let text = "---\n# Source: c/a.yaml\napiVersion: v1\nkind: A\n---\n# Source: c/b.yaml\n\napiVersion: v1\nkind: B\n";
    let objects = read_with(text.as_bytes(), &Limits::default(), true).unwrap();
    assert_eq!([&objects[0].0, &objects[1].0], ["c/a.yaml:1 v1 A", "c/b.yaml:2 v1 B"]);
}

#[test]
fn windows_encodings_and_compression_read_the_same() {
    for text in [
        "apiVersion: v1\r\nkind: A\r\nx: é\r\n",
        "{\"apiVersion\":\"v1\",\r\n\"kind\":\"A\",\"x\":\"é\"}",
    ] {
        let marked = format!("\u{feff}{text}");
        let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let packed = zstd::encode_all(text.as_bytes(), 1).unwrap();
        for bytes in [marked.into_bytes(), utf16, packed] {
            let objects = read_with(&bytes, &Limits::default(), false).unwrap();
            assert_eq!(objects[0].1, json!({"apiVersion": "v1", "kind": "A", "x": "é"}));
        }
    }
}

#[test]
fn errors_give_the_place_and_never_the_content() {
    let limits = Limits {
        input_size: Size(9000),
        document_size: Size(3000),
        yaml_alias_size: Size(1000),
        nesting_depth: Depth(20),
        ..Limits::default()
    };
    let bomb = (1..9).fold("a0: &a0 [hunter2]\n".to_owned(), |text, n| {
        format!("{text}a{n}: &a{n} [*a{0}, *a{0}, *a{0}]\n", n - 1)
    });
    for (text, expected) in [
        ("a: hunter2\n b: [", "f:2:"),
        ("a: 1\nb: @hunter2", "f:2:4: not valid YAML"),
        ("a: *hunter2", "f:1:4: not valid YAML"),
        ("{\"a\": 1,\n\"b\": hunter2}", "f:2: not valid JSON"),
        ("{\"items\": [{\"a\": \"hunter2", "cut-off"),
        ("apiVersion: v1\nitems:\n- {apiVersion: v1, kind: A}\n", "cut-off"),
        ("apiVersion: v1\nkind: A\napiVersion: v1\nkind: B", "f:3: a second `apiVersion`"),
        ("kind: Secret\nmetadata: {name: hunter2}", "f:1: this object has no apiVersion"),
        ("apiVersion: v1\nkind: List\nitems:\n- a: hunter2", "f:4: this item"),
        ("name: {{ .Values.hunter2 }}", "render it first"),
        ("replicas: hunter2", "holds no Kubernetes object"),
        ("", "holds no Kubernetes object"),
        ("a\0hunter2", "is not text"),
        ("404: Not Found", "an error message"),
        ("{apiVersion: v1, kind: Status, message: hunter2}", "an API server's error"),
        ("{apiVersion: v1, kind: PodList, metadata: {continue: hunter2}, items: []}", "one page"),
        ("{\n\"format\": \"upcheck.snapshot/v1\"}", "this is a snapshot"),
        (&bomb, "raise `yaml-alias-size`"),
        (&format!("a: {}", "[".repeat(30)), "raise `nesting-depth`"),
        (&"a: hunter2\n---\n".repeat(1000), "raise `input-size`"),
        (&format!("{{\"a\": \"{}\"}}", "x".repeat(4000)), "raise `document-size`"),
        (&format!("a:\n{}", "- hunter2\n".repeat(400)), "raise `document-size`"),
    ] {
        let error = format!("{:#}", read_with(text.as_bytes(), &limits, false).unwrap_err());
        assert!(error.contains(expected) && !error.contains("hunter2"), "{error}");
    }
}
