//! A plugin file: a component with its `plugin.toml` in a custom section.

use anyhow::{Result, anyhow, bail, ensure};
use wasm_encoder::{Component, CustomSection, RawSection};
use wasmparser::{BinaryReader, CustomSectionReader, Parser};

const SECTION: &str = "upcheck.manifest";
const HEADER_BYTES: usize = 8;
const CUSTOM_SECTION_ID: u8 = 0;

pub fn is_wasm(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\0asm")
}

/// The manifest's text, read without compiling or running anything.
pub fn manifest(component: &[u8]) -> Result<&str> {
    let sections = sections(component)?;
    match sections.iter().filter_map(manifest_in).collect::<Vec<_>>()[..] {
        [text] => {
            str::from_utf8(text).map_err(|_| anyhow!("its manifest is not UTF-8: pack it again"))
        }
        [] => bail!("it has no manifest: add one with `upcheck plugin pack`"),
        _ => bail!("it has several manifests: run `upcheck plugin pack` on it to leave one"),
    }
}

/// The component with this manifest in place of any that it had.
pub fn pack(component: &[u8], manifest: &str) -> Result<Vec<u8>> {
    let mut packed = Component::new();
    for section in sections(component)?.iter().filter(|section| manifest_in(section).is_none()) {
        packed.section(section);
    }
    packed.section(&CustomSection { name: SECTION.into(), data: manifest.as_bytes().into() });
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

fn manifest_in<'a>(section: &RawSection<'a>) -> Option<&'a [u8]> {
    let custom = CustomSectionReader::new(BinaryReader::new(section.data, 0)).ok()?;
    (section.id == CUSTOM_SECTION_ID && custom.name() == SECTION).then(|| custom.data())
}

#[cfg(test)]
mod tests {
    use super::*;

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
