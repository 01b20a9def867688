//! One libFuzzer program for every parser. `UPCHECK_FUZZ` picks the target; `scripts/fuzz` sets it.

#![no_main]

mod objects;
mod readers;
mod seeds;
mod settings;
mod words;

// The host's own files, under the names that they know each other by.
#[rustfmt::skip]
#[allow(dead_code, unused_imports)]
#[path = "../../host/src"]
mod host {
    pub mod model;
    pub mod progress;

    pub mod collect {
        pub mod dump;
        pub mod files;
        pub mod helm;
        pub mod intake;
        pub mod redact;
        pub mod saved;
        pub mod wants;
    }

    pub mod report {
        pub mod digest;
        pub mod load;
        pub mod merge;
        pub mod types;
        pub mod waivers;
    }

    pub mod sandbox {
        pub mod package;
    }
}

#[rustfmt::skip]
#[path = "../../plugins/helm/src/constraint.rs"]
mod constraint;

use std::path::Path;
use std::sync::LazyLock;
use std::{env, process};

use host::{collect, model, progress, report, sandbox};
use model::limits::{Depth, Limits, Size};
use seeds::Sample;

const TOOL: &str = "upcheck-fuzz";

struct Target {
    name: &'static str,
    /// Panics on a fault. It gives up with `None` on input that is rightly refused.
    run: fn(&[u8]) -> Option<()>,
    /// The files or folders whose string literals are seeds, and words of the dictionary.
    sources: &'static [&'static str],
    /// The seeds to make of any other sample.
    seeds: fn(&Sample) -> Vec<Vec<u8>>,
}

const TARGETS: [Target; 14] = [
    Target {
        name: "files",
        run: readers::files,
        sources: &["collect/files/", "cli/bad_input"],
        seeds: seeds::files,
    },
    Target {
        name: "json",
        run: readers::json,
        sources: &["collect/files/json"],
        seeds: seeds::objects,
    },
    Target {
        name: "dump",
        run: readers::dump,
        sources: &["collect/dump/", "cli/dump", "cli/layout"],
        seeds: seeds::dumps,
    },
    Target {
        name: "snapshot",
        run: readers::snapshot,
        sources: &["collect/saved"],
        seeds: seeds::snapshots,
    },
    Target {
        name: "report",
        run: readers::report,
        sources: &["report/merge"],
        seeds: seeds::reports,
    },
    Target { name: "helm", run: objects::helm, sources: &["collect/helm"], seeds: seeds::releases },
    Target {
        name: "redact",
        run: objects::redact,
        sources: &["collect/redact/"],
        seeds: seeds::objects,
    },
    Target {
        name: "fields",
        run: objects::fields,
        sources: &["model/fields"],
        seeds: seeds::projections,
    },
    Target {
        name: "manifest",
        run: settings::manifest,
        sources: &["model/manifest"],
        seeds: seeds::toml,
    },
    Target {
        name: "config",
        run: settings::config,
        sources: &["model/gates", "model/limits", "cli/gates", "cli/fleet"],
        seeds: seeds::toml,
    },
    Target {
        name: "lock",
        run: settings::lock,
        sources: &["model/lock", "model/manifest"],
        seeds: seeds::toml,
    },
    Target {
        name: "package",
        run: settings::package,
        sources: &["sandbox/package"],
        seeds: seeds::packages,
    },
    Target {
        name: "words",
        run: words::host,
        sources: &["host/src/model/"],
        seeds: |_| Vec::new(),
    },
    Target {
        name: "sdk",
        run: words::sdk,
        sources: &["sdk/rust/src/k8s/", "common/src/", "sdk/vectors/", "helm/src/constraint"],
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
        eprintln!("no target is named `{name}`: {}", model::text::suggest(&name, names));
        process::exit(2)
    })
});

/// Small, so that short inputs reach them.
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
        if let Some(folder) = env::var_os("UPCHECK_FUZZ_SOW") {
            seeds::sow(target, Path::new(&folder)).expect("the seeds are written");
            process::exit(0);
        }
    },
    |data: &[u8]| {
        (TARGET.run)(data);
    }
);
