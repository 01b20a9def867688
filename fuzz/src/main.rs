//! One libFuzzer program for every parser. `UPCHECK_FUZZ` picks the target; `scripts/fuzz` sets it.

#![no_main]

mod objects;
mod readers;
mod seeds;
mod settings;
mod words;

use std::path::Path;
use std::sync::LazyLock;
use std::{env, process};

use upcheck_core::limits::{Depth, Limits, Size};
use upcheck_core::text::suggest;

use seeds::Sample;

struct Target {
    name: &'static str,
    /// Panics if it finds a bug. It returns `None` for input that is correctly refused.
    run: fn(&[u8]) -> Option<()>,
    /// Prefixes of the paths whose string literals become seeds and dictionary words.
    sources: &'static [&'static str],
    /// Makes seeds from a sample of the repository's files.
    seeds: fn(&Sample) -> Vec<Vec<u8>>,
}

const TARGETS: [Target; 14] = [
    Target {
        name: "files",
        run: readers::files,
        sources: &["host/input/src/files/"],
        seeds: seeds::files,
    },
    Target {
        name: "json",
        run: readers::json,
        sources: &["host/input/src/files/parse/json"],
        seeds: seeds::objects,
    },
    Target {
        name: "dump",
        run: readers::dump,
        sources: &["host/input/src/dump/"],
        seeds: seeds::dumps,
    },
    Target {
        name: "snapshot",
        run: readers::snapshot,
        sources: &["host/input/src/snapshot_file"],
        seeds: seeds::snapshots,
    },
    Target {
        name: "report",
        run: readers::report,
        sources: &["host/input/src/reports", "host/core/src/report/merge"],
        seeds: seeds::reports,
    },
    Target {
        name: "helm",
        run: objects::helm,
        sources: &["host/input/src/helm/"],
        seeds: seeds::releases,
    },
    Target {
        name: "redact",
        run: objects::redact,
        sources: &["host/input/src/redact/"],
        seeds: seeds::objects,
    },
    Target {
        name: "fields",
        run: objects::fields,
        sources: &["host/core/src/fields"],
        seeds: seeds::projections,
    },
    Target {
        name: "manifest",
        run: settings::manifest,
        sources: &["host/core/src/manifest"],
        seeds: seeds::toml,
    },
    Target {
        name: "config",
        run: settings::config,
        sources: &["host/core/src/config/", "host/core/src/limits"],
        seeds: seeds::toml,
    },
    Target {
        name: "lock",
        run: settings::lock,
        sources: &["host/core/src/lock", "host/core/src/manifest"],
        seeds: seeds::toml,
    },
    Target {
        name: "package",
        run: settings::package,
        sources: &["host/input/src/package"],
        seeds: seeds::packages,
    },
    Target { name: "words", run: words::host, sources: &["host/core/src/"], seeds: |_| Vec::new() },
    Target {
        name: "sdk",
        run: words::sdk,
        sources: &[
            "sdk/rust/src/k8s/",
            "plugins/common/src/",
            "sdk/vectors/",
            "plugins/helm/constraint/",
        ],
        seeds: seeds::yaml,
    },
];

/// With no target named, it lists them and exits.
static TARGET: LazyLock<&Target> = LazyLock::new(|| {
    let (name, names) = (env::var("UPCHECK_FUZZ").unwrap_or_default(), TARGETS.map(|it| it.name));
    TARGETS.iter().find(|target| target.name == name).unwrap_or_else(|| {
        if name.is_empty() {
            println!("{}", names.join("\n"));
            process::exit(0);
        }
        eprintln!("no target is named `{name}`: {}", suggest(&name, names));
        process::exit(2)
    })
});

/// The limits are small, so that short inputs reach them.
fn limits() -> Limits {
    Limits {
        input_size: Size(1 << 17),
        document_size: Size(6 << 10),
        yaml_alias_size: Size(4 << 10),
        nesting_depth: Depth(40),
        ..Limits::default()
    }
}

libfuzzer_sys::fuzz_target!(
    init: {
        let target = *TARGET;
        if let Some(folder) = env::var_os("UPCHECK_FUZZ_SEEDS") {
            seeds::write(target, Path::new(&folder)).expect("the seeds are written");
            process::exit(0);
        }
    },
    |data: &[u8]| {
        (TARGET.run)(data);
    }
);
