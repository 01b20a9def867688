//! The TOML files, and the component that carries one.

use std::path::Path;

use upcheck_core::config::Config;
use upcheck_core::lock::Lock;
use upcheck_core::manifest::{Manifest, Occasion, WrittenNeed};
use upcheck_core::text::parse_toml;
use upcheck_input::package;

/// The grant that the lockfile gets for a need allows that need, and no more.
pub fn manifest(data: &[u8]) -> Option<()> {
    let manifest = Manifest::parse(str::from_utf8(data).ok()?, "f").ok()?;
    for has_cluster in [false, true] {
        for occasion in [Occasion::Check, Occasion::Verify] {
            manifest.select_rules(occasion, has_cluster);
        }
    }
    for need in manifest.needs.into_values() {
        let written = toml::to_string(&need.as_grant()).unwrap();
        let grant: WrittenNeed = parse_toml(&written, "f").unwrap();
        let (need, grant) = ([need], [grant.validate().unwrap()]);
        assert!(need[0].is_within(&grant) && grant[0].is_within(&need), "{written}");
    }
    Some(())
}

pub fn config(data: &[u8]) -> Option<()> {
    let config: Config = parse_toml(str::from_utf8(data).ok()?, "f").ok()?;
    config.check().ok()?;
    let config = config.at(Path::new("folder/upcheck.toml"));
    for cluster in &config.clusters {
        config.for_cluster(cluster);
        for waiver in &config.waivers {
            waiver.concerns(&cluster.name(), "drain", "eviction-refused");
        }
    }
    Some(())
}

/// What is written reads back, and is written the same.
pub fn lock(data: &[u8]) -> Option<()> {
    let written = Lock::parse(str::from_utf8(data).ok()?, "f").ok()?.render().unwrap();
    assert_eq!(Lock::parse(&written, "f").unwrap().render().unwrap(), written);
    Some(())
}

/// Packing leaves exactly the new manifest.
pub fn package(data: &[u8]) -> Option<()> {
    let had_manifest = package::manifest(data).is_ok();
    let packed = package::pack(data, "new").ok();
    assert!(packed.is_some() || !had_manifest);
    assert_eq!(package::manifest(&packed?).unwrap(), "new");
    Some(())
}
