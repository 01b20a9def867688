use std::env::consts::ARCH;
use std::fs;
use std::process::Command;

use serde_json::{Value, json};
use support::archive::{self, VERSION};
use support::{Run, Scratch, repository};

#[test]
fn the_archive_runs_outside_the_checkout() {
    let scratch = Scratch::new();
    let folder = archive::unpack(&scratch);
    for (file, text) in [
        ("completions/upcheck.bash", "complete -F"),
        ("completions/_upcheck", "#compdef upcheck"),
        ("completions/upcheck.fish", "complete -c upcheck"),
        ("upcheck.1", ".TH "),
        ("LICENSE", "Apache License"),
        ("README.md", "# upcheck"),
    ] {
        assert!(fs::read_to_string(folder.join(file)).unwrap().contains(text), "{file}");
    }
    for name in ["upcheck", "kubectl-upcheck"] {
        let mut command = Command::new(folder.join(name));
        scratch.isolate(&mut command);
        Run::of(command.arg("demo"), "").expect(0).says("BLOCKED");
    }
}

#[test]
fn a_missing_binary_is_a_wrong_call() {
    let mut release = Command::new(repository().join("scripts/release"));
    Run::of(release.args(["--binary", "missing"]), "").expect(2).says("usage");
}

#[test]
fn only_a_static_binary_is_named_musl() {
    let scratch = Scratch::new();
    for (flag, libc) in [("-static", "musl"), ("-static-pie", "musl"), ("-pie", "gnu")] {
        let archive = archive::pack(&scratch, &archive::stand_in(&scratch, &["-fPIE", flag]));
        let name = format!("target/dist/upcheck-{VERSION}-{ARCH}-unknown-linux-{libc}.tar.gz");
        assert_eq!(archive, scratch.path(&name));
    }
    let script = archive::pack(&scratch, &scratch.path("bin/recorder"));
    assert!(script.to_str().unwrap().ends_with("-gnu.tar.gz"));
}

fn krew_manifest(scratch: &Scratch) -> Value {
    serde_saphyr::from_str(&scratch.read("target/dist/upcheck.yaml")).unwrap()
}

#[test]
fn the_archive_has_what_krew_and_homebrew_install_and_no_link() {
    let scratch = Scratch::new();
    let archive = archive::publish(&scratch);
    let mut tar =
        tar::Archive::new(flate2::read::GzDecoder::new(fs::File::open(&archive).unwrap()));
    let mut paths = Vec::new();
    for entry in tar.entries().unwrap() {
        let entry = entry.unwrap();
        let kind = entry.header().entry_type();
        assert!(kind.is_file() || kind.is_dir(), "krew refuses a {kind:?}");
        paths.push(entry.path().unwrap().display().to_string());
    }

    let folder = format!("upcheck-{VERSION}-{ARCH}-unknown-linux-musl");
    let manifest = krew_manifest(&scratch);
    let platform = &manifest["spec"]["platforms"][0];
    assert_eq!(platform["uri"], format!("file://{}", archive.display()));
    assert_eq!(platform["bin"], "upcheck");
    let files = ["upcheck", "LICENSE"].map(|file| format!("{folder}/{file}"));
    assert!(files.iter().all(|file| paths.contains(file)), "{paths:?}");
    assert_eq!(platform["files"], json!(files.map(|file| json!({"from": file, "to": "."}))));

    let formula = scratch.read("target/dist/upcheck.rb");
    assert!(formula.contains("depends_on :linux\n"), "{formula}");
    let installed: Vec<&str> = formula
        .lines()
        .filter_map(|line| line.split_once(".install \"")?.1.split('"').next())
        .collect();
    assert_eq!(installed.len(), 5);
    for file in installed {
        assert!(paths.contains(&format!("{folder}/{file}")), "{file}");
    }
}

/// Puts a file in place of another machine's archive, and returns its checksum.
fn gather(scratch: &Scratch, name: &str) -> String {
    let file = format!("upcheck-{name}.tar.gz");
    let sha256 = support::digest(name.as_bytes()).replace("sha256:", "");
    scratch.write(&format!("target/dist/{file}"), name);
    scratch.write(&format!("target/dist/{file}.sha256"), format!("{sha256}  {file}\n"));
    sha256
}

fn write_manifests(scratch: &Scratch, url: &str) -> Run {
    Run::of(archive::release(scratch).arg("--manifests").env("UPCHECK_RELEASE", url), "")
}

#[test]
fn the_manifests_name_each_gathered_archive_of_this_version() {
    let scratch = Scratch::new();
    let platforms = [
        ("aarch64-apple-darwin", "darwin", "arm64", "on_arm"),
        ("aarch64-unknown-linux-musl", "linux", "arm64", "on_arm"),
        ("x86_64-unknown-linux-musl", "linux", "amd64", "on_intel"),
    ];
    let sums = platforms.map(|it| gather(&scratch, &format!("{VERSION}-{}", it.0)));
    gather(&scratch, &format!("{VERSION}-x86_64-unknown-linux-gnu"));
    gather(&scratch, &format!("{VERSION}-rc.1-x86_64-apple-darwin"));
    let url = "https://example.com/upcheck/releases/download/v1/";
    write_manifests(&scratch, url).expect(0);

    let manifest = krew_manifest(&scratch);
    let spec = &manifest["spec"];
    assert_eq!(spec["version"], format!("v{VERSION}"));
    assert_eq!(spec["homepage"], "https://example.com/upcheck");
    assert_eq!(spec["platforms"].as_array().unwrap().len(), 3);
    let formula = scratch.read("target/dist/upcheck.rb");
    let (macos, linux) = formula.split_once("on_linux do").unwrap();
    assert!(macos.contains("on_macos do\n    depends_on arch: :arm64\n"), "{formula}");
    assert!(!linux.contains("depends_on"), "{formula}");
    for (index, (triple, os, arch, block)) in platforms.into_iter().enumerate() {
        let (platform, sha256) = (&spec["platforms"][index], sums[index].as_str());
        let uri = format!("{url}upcheck-{VERSION}-{triple}.tar.gz");
        assert_eq!(platform["selector"], json!({"matchLabels": {"os": os, "arch": arch}}));
        assert_eq!(platform["uri"], uri);
        assert_eq!(platform["sha256"], sha256);
        let block = format!("{block} do\n      url \"{uri}\"\n      sha256 \"{sha256}\"\n");
        let part = if os == "linux" { linux } else { macos };
        assert!(part.contains(&block), "{formula}");
    }
}

#[test]
fn no_manifest_is_written_for_a_bad_url_or_a_missing_or_damaged_archive() {
    let scratch = Scratch::new();
    write_manifests(&scratch, "https://example.com").expect(1).says("no archive");
    let name = format!("{VERSION}-aarch64-apple-darwin");
    gather(&scratch, &name);
    for url in ["example.com/v1", "https://example.com/a b", "https://example.com/#{1}\""] {
        write_manifests(&scratch, url).expect(2).says("UPCHECK_RELEASE");
    }
    scratch.write(&format!("target/dist/upcheck-{name}.tar.gz"), "damaged");
    write_manifests(&scratch, "https://example.com").expect(1).says("does not match its checksum");
    assert!(!scratch.path("target/dist/upcheck.yaml").exists());
    assert!(!scratch.path("target/dist/upcheck.rb").exists());
}
