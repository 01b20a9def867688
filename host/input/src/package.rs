//! A plugin file: a component with its `plugin.toml` in a custom section.

use anyhow::{Result, anyhow, bail, ensure};
use upcheck_core::reference::Digest;
use wasm_encoder::{Component, CustomSection, RawSection};
use wasmparser::{BinaryReader, CustomSectionReader, Parser};

const SECTION: &str = "upcheck.manifest";
/// The digest of a build's inputs, from a compiler whose output differs each time.
const SOURCES_SECTION: &str = "upcheck.sources";
const HEADER_BYTES: usize = 8;
const CUSTOM_SECTION_ID: u8 = 0;

pub fn is_wasm(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\0asm")
}

/// The manifest's text, read without compiling or running anything.
pub fn manifest(component: &[u8]) -> Result<&str> {
    let sections = sections(component)?;
    match sections.iter().filter_map(|it| data_in(it, SECTION)).collect::<Vec<_>>()[..] {
        [text] => {
            str::from_utf8(text).map_err(|_| anyhow!("its manifest is not UTF-8: pack it again"))
        }
        [] => bail!("it has no manifest: add one with `upcheck plugin pack`"),
        _ => bail!("it has several manifests: run `upcheck plugin pack` on it to leave one"),
    }
}

/// The component with this manifest in place of any that it had.
pub fn pack(component: &[u8], manifest: &str) -> Result<Vec<u8>> {
    with_section(component, SECTION, manifest)
}

/// What the component says that it was built from. Nothing proves that.
pub fn sources(component: &[u8]) -> Option<Digest> {
    let data = sections(component).ok()?.iter().find_map(|it| data_in(it, SOURCES_SECTION))?;
    str::from_utf8(data).ok()?.parse().ok()
}

pub fn with_sources(component: &[u8], sources: &Digest) -> Result<Vec<u8>> {
    with_section(component, SOURCES_SECTION, &sources.to_string())
}

/// Whether two plugins have the same manifest, and say that they were built from the same sources.
pub fn is_rebuild(one: &[u8], other: &[u8]) -> bool {
    let inputs = |plugin| sources(plugin).zip(manifest(plugin).ok());
    inputs(one).is_some_and(|own| Some(own) == inputs(other))
}

fn with_section(component: &[u8], name: &str, text: &str) -> Result<Vec<u8>> {
    let mut packed = Component::new();
    for section in sections(component)?.iter().filter(|section| data_in(section, name).is_none()) {
        packed.section(section);
    }
    packed.section(&CustomSection { name: name.into(), data: text.as_bytes().into() });
    Ok(packed.finish())
}

/// The outermost sections. A manifest inside a nested component is not this plugin's.
fn sections(component: &[u8]) -> Result<Vec<RawSection<'_>>> {
    ensure!(
        !Parser::is_core_wasm(component),
        "it is a core WebAssembly module, not a component: `upcheck plugin pack` converts it"
    );
    ensure!(
        Parser::is_component(component),
        "it is not a WebAssembly component: use the .wasm file that the plugin's build makes"
    );
    let mut reader = BinaryReader::new(&component[HEADER_BYTES..], HEADER_BYTES as _);
    let mut sections = Vec::new();
    while !reader.eof() {
        let section = (|| {
            let (id, length) = (reader.read_u8()?, reader.read_var_u32()?);
            reader.read_bytes(length as usize).map(|data| RawSection { id, data })
        })();
        sections.push(
            section.map_err(|_| anyhow!("it is cut off or damaged: build or copy it again"))?,
        );
    }
    Ok(sections)
}

fn data_in<'a>(section: &RawSection<'a>, name: &str) -> Option<&'a [u8]> {
    let custom = CustomSectionReader::new(BinaryReader::new(section.data, 0)).ok()?;
    (section.id == CUSTOM_SECTION_ID && custom.name() == name).then(|| custom.data())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rebuild_has_the_same_sources_and_manifest() {
        let bare = Component::new().finish();
        let built = |source: &str, manifest: &str, noise: &str| {
            let component = with_section(&bare, "noise", noise).unwrap();
            pack(&with_sources(&component, &Digest::of(source.as_bytes())).unwrap(), manifest)
                .unwrap()
        };
        let first = built("a", "m", "1");
        assert!(is_rebuild(&first, &built("a", "m", "2")));
        assert!(!is_rebuild(&first, &built("b", "m", "1")));
        assert!(!is_rebuild(&first, &built("a", "n", "1")));
        let unmarked = pack(&bare, "m").unwrap();
        assert!(!is_rebuild(&unmarked, &unmarked));
    }

    #[test]
    fn packing_again_replaces_the_manifest() {
        let bare = Component::new().finish();
        assert!(manifest(&bare).is_err());
        let twice = pack(&pack(&bare, "first").unwrap(), "second").unwrap();
        assert_eq!(manifest(&twice).unwrap(), "second");
        assert_eq!(twice, pack(&bare, "second").unwrap());
        assert!(manifest(&twice[..twice.len() - 1]).is_err());
    }
}
