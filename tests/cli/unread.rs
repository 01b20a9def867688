//! A file that may hold objects is read or is a gap, and its ordinary neighbours are neither.

use std::fs::File;
use std::process::Command;

use support::{Run, Scratch, assert_no_secret};

const DUMP: &str = "--plugin p.wasm --only test/p -o json --assume-complete --from";

fn pod(name: &str) -> String {
    format!("apiVersion: v1\nkind: Pod\nmetadata:\n  name: {name}\n  namespace: shop\n")
}

/// The pod `a` in `d/`, among files that hold no objects.
fn folder() -> Scratch {
    let scratch = Scratch::new();
    scratch.plugin("p", "echo", "needs.pods.resource = 'pods'\nneeds.plan.fact = 'planned'");
    for (name, content) in [
        ("pods.yaml", &*pod("a")),
        ("README.md", &pod("example")),
        ("apply.sh", &format!("kubectl apply -f - <<END\n{}END\n", pod("quoted"))),
        (".git/objects/a.yaml", &pod("old")),
        (".github/workflows/ci.yaml", "on: [push"),
        (".gitkeep", ""),
        ("web.log", "Error from server: a pod may log that\n"),
        ("values.yaml", "error: page.html\nkind: Deployment\n"),
        ("values-prod.yaml", ""),
        ("settings.yaml", "error: page.html\nreplicas: 3\n"),
        ("patch.yaml", "- {op: remove, path: /spec}"),
        ("renovate.json", "{\n  \"extends\": [], // a comment\n}"),
        ("pods.txt", "NAME   READY\na      1/1\n"),
    ] {
        scratch.write(&format!("d/{name}"), content);
    }
    scratch
}

fn pack(scratch: &Scratch, script: &str) {
    let mut shell = Command::new("sh");
    scratch.isolate(&mut shell);
    Run::of(shell.args(["-ec", script]), "").expect(0);
}

/// With the backslashes that PowerShell writes.
fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = rawzip::ZipArchiveWriter::new(Vec::new());
    for (name, content) in files {
        let name = rawzip::path::EntryPath::verbatim(name.replace('/', "\\").into_bytes());
        let file = archive.new_file(name).compression_method(rawzip::CompressionMethod::DEFLATE);
        let (mut entry, config) = file.start().unwrap();
        let mut writer = config
            .wrap(flate2::write::DeflateEncoder::new(&mut entry, flate2::Compression::none()));
        std::io::Write::write_all(&mut writer, content).unwrap();
        let (encoder, descriptor) = writer.finish().unwrap();
        encoder.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    archive.finish().unwrap()
}

#[test]
fn wrapped_objects_are_a_gap_and_settings_beside_a_plan_are_not() {
    let scratch = folder();
    scratch.write("p/a.yaml", pod("a")).write("p/site.yaml", "site_name: My Site");
    scratch.write("p/stage.yaml", "status: beta").run(&format!("{DUMP} d --planned p")).expect(0);
    let event =
        r#"{"type": "ADDED", "object": {"apiVersion": "v1", "kind": "Pod", "metadata": {}}}"#;
    scratch
        .write("d/watch.json", event)
        .run(&format!("{DUMP} d"))
        .expect(3)
        .says("watch.json holds");
}

#[test]
fn ordinary_neighbours_cost_nothing_and_objects_are_read_under_any_name() {
    let scratch = folder();
    for (file, name) in [("b.yaml.txt", "b"), ("export", "c"), (".hidden/d.yaml", "d")] {
        scratch.write(&format!("d/{file}"), pod(name));
    }
    pack(&scratch, "tar -czf d.tgz d");
    for input in ["d", "d.tgz"] {
        let cluster = scratch.run(&format!("{DUMP} {input} --planned {input}")).expect(0).cluster();
        assert_eq!(cluster.echoed_names("pods"), "a,b,c,d complete");
        assert_eq!(cluster.echoed("plan").0.len(), 4);
    }
}

#[test]
fn a_failed_export_is_a_gap_that_no_word_of_the_operator_closes() {
    let scratch = folder();
    let failures = [
        ("empty.yaml", ""),
        ("comment.yaml", "# kubectl get pdb\n"),
        ("table.yaml", "NAME   AGE\nPLANTED   1d\n"),
        ("table.txt", "NAMESPACE   NAME\nshop   PLANTED\n"),
        ("names.yaml", "pod/PLANTED\npod/b\n"),
        ("described.yaml", "Name: PLANTED\nLabels: <none>\nAnnotations: <none>\n"),
        ("shell.yaml", "bash: line 1: kubectl: command not found\n"),
        ("kubectl.yaml", "error: the server doesn't have a resource type \"PLANTED\"\n"),
        ("klog.yaml", "E0102 15:04:05.000000 1 memcache.go:265] PLANTED: refused\n"),
        ("page.json", "<html>\n<body>502 PLANTED</body>\n</html>\n"),
        ("proxy.json", r#"{"code": 403, "message": "PLANTED"}"#),
        ("untyped.json", r#"[{"metadata": {"name": "PLANTED"}, "spec": {}}]"#),
        ("half.yaml", &format!("{}---\nNAME   AGE\nPLANTED   1d\n", pod("a"))),
        ("cut.txt", &format!("{}spec: {{a: 'PLANTED", pod("b"))),
        ("more.tgz", ""),
        ("more.7z", "7z"),
    ];
    for (name, content) in failures {
        let file = format!("d/{name}");
        let run = scratch.write(&file, content).run(&format!("{DUMP} d")).expect(3);
        assert!(run.stdout.contains(&file), "{file} is not in {}", run.stdout);
        assert_no_secret(&run.all());
        std::fs::remove_file(scratch.path(&file)).unwrap();
    }
    scratch.write("d/pdb.yaml", "");
    scratch
        .run("snapshot --plugin p.wasm --only test/p --assume-complete --from d --out s")
        .expect(3);
    assert!(scratch.run(&format!("{DUMP} s")).expect(3).stdout.contains("d/pdb.yaml is empty"));
}

#[test]
fn a_planned_file_that_was_not_read_is_a_gap_of_its_own() {
    let scratch = folder();
    let check = "--plugin p.wasm --only test/p -o json --from d/pods.yaml --assume-complete --current 1.33 --planned d";
    scratch.write("d/placeholder.yaml", "# Filled in later\n");
    let report = File::create(scratch.path("d/report.json")).unwrap();
    assert!(scratch.command(check).stdout(report).output().unwrap().status.success());

    let files = ["d/a.tpl", "d/a.yaml.bak", "d/a.yaml.j2", "d/link.yaml", "d/rendered.yaml"];
    for file in &files[..3] {
        scratch.write(file, pod("b"));
    }
    std::os::unix::fs::symlink("../nowhere.yaml", scratch.path(files[3])).unwrap();
    scratch.write(files[4], "");
    pack(&scratch, "ln -s pods.yaml d/twin.yaml && tar -cf d.tar d");
    for (ending, prefix) in [("", ""), (".tar", "d.tar/")] {
        let cluster = scratch.run(&format!("{check}{ending}")).expect(3).cluster();
        let scopes = Vec::from_iter(cluster.list("gaps").iter().map(|gap| gap["scope"].clone()));
        assert_eq!(scopes, files.map(|file| format!("{prefix}{file}")));
    }
}

#[test]
fn zip_and_nested_archives_read_as_their_files() {
    let scratch = folder();
    let (b, c) = (pod("b"), pod("c"));
    let whole = zip(&[("x/b.yaml", b.as_bytes()), ("__MACOSX/x/._b.yaml", b"\0\x05")]);
    scratch
        .write("b.zip", &whole)
        .write("d/c.zip", zip(&[("c.yaml", c.as_bytes()), ("b.zip", &whole)]));
    pack(&scratch, "tar -czf d.tgz d && gzip -k b.zip");
    for (input, expected) in [("b.zip", "b"), ("b.zip.gz", "b"), ("d", "a,b,c"), ("d.tgz", "a,b,c")]
    {
        let cluster = scratch.run(&format!("{DUMP} {input} --planned {input}")).expect(0).cluster();
        assert_eq!(cluster.echoed_names("pods"), format!("{expected} complete"));
        assert_eq!(cluster.echoed("plan").0.len(), expected.split(',').count());
    }

    let mut damaged = whole.clone();
    damaged[memchr::memmem::find(&whole, b"shop").unwrap()] = b'c';
    let deep = (0..4).fold(whole.clone(), |inner, _| zip(&[("a.zip", &inner)]));
    for (bytes, cause) in [
        (&damaged[..], "damaged"),
        (&whole[..whole.len() - 30], "cut off"),
        (&deep, "within 4 archives"),
    ] {
        scratch.write("bad.zip", bytes).run(&format!("{DUMP} bad.zip")).expect(2).says(cause);
    }
}

#[test]
fn a_snapshot_is_read_compressed_or_packed_but_not_beside_a_dump() {
    let scratch = folder();
    scratch.write("s/README.md", "Of Monday");
    scratch
        .run("snapshot --plugin p.wasm --only test/p --assume-complete --from d --out s/a.snap")
        .expect(0);
    pack(&scratch, "gzip < s/a.snap > a.snap.gz && tar -czf s.tgz s && cp s/a.snap d");
    for input in ["a.snap.gz", "s", "s.tgz"] {
        let cluster = scratch
            .run(&format!("--plugin p.wasm --only test/p -o json --from {input} --planned d"));
        let cluster = cluster.expect(0).cluster();
        assert_eq!([&cluster.0["name"], &cluster.echoed_names("pods").into()], ["d", "a complete"]);
    }
    scratch.run(&format!("{DUMP} d")).expect(2).says("d/a.snap is a snapshot");
}

#[test]
fn a_report_is_merged_under_any_name_and_a_failed_run_is_not_passed_over() {
    let scratch = folder();
    let ready = scratch.run(&format!("{DUMP} d")).expect(0).stdout;
    let unknown =
        scratch.run("--plugin p.wasm --only test/p -o json --from d/pods.yaml").expect(3).stdout;
    scratch
        .write("r/a.json", &ready)
        .write("r/a.log", format!("Reading d\n{ready}"))
        .write("r/a.out", "")
        .write("r/README.md", "Each has \"upcheck.report/v1\"")
        .write("r/upcheck", "\0\"upcheck.report/v1")
        .write("r/notes.txt", "Taken on Monday");
    scratch.run("report r").expect(0);
    for content in ["", "Reading b\nerror: no such context\n", "BLOCKED  b, 1.33 to 1.34\n"] {
        scratch.write("r/b.log", content).run("report r").expect(2).says("r/b.log holds no report");
    }
    scratch.write("r/b.log", &unknown).run("report r").expect(3);
    scratch.write("r.zip", zip(&[("a.json", ready.as_bytes()), ("b", unknown.as_bytes())]));
    scratch.run("report r.zip").expect(3);
}
