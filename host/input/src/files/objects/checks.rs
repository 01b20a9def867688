//! Refuses documents that look like objects or complete lists, but are not.

use anyhow::{Result, anyhow, bail, ensure};
use serde::Deserialize;
use upcheck_core::list::{Asked, Flaw, METADATA_ONLY, Paging};
use upcheck_core::resource::{is_custom_group, split_api_version};

use crate::files::parse::sink::{FileLine, Purpose};

/// Refuses a type that no stored object has.
pub fn check_type(api_version: &str, kind: &str) -> Result<()> {
    let group = split_api_version(api_version).0;
    let is_plain = |text: &str, marks: &[u8]| {
        text.bytes().all(|byte| byte.is_ascii_alphanumeric() || marks.contains(&byte))
    };
    ensure!(
        (api_version, kind) != ("v1", "Status"),
        "this is an API server's error, not an object: fix the error, then save the file again"
    );
    ensure!(
        is_plain(api_version, b"./-_") && is_plain(kind, b"./-_"),
        "its apiVersion or kind is a placeholder or encrypted: render or decrypt it first"
    );
    if group == "meta.k8s.io" && (kind == "Table" || kind.starts_with(METADATA_ONLY)) {
        bail!("{}: save it with `kubectl get -o yaml`", Flaw::OnlyMetadata);
    }
    Ok(())
}

pub fn check_last_page(list: &str, location: FileLine) -> Result<()> {
    #[derive(Deserialize, Default)]
    struct List {
        metadata: Paging,
    }
    let List { metadata } = serde_json::from_str(list).unwrap_or_default();
    metadata.check_last().map_err(|flaw| {
        anyhow!("{location}: {flaw}: save the whole list, for example with `kubectl get`")
    })
}

/// A typed list holds one kind. A plain `List`, or a list that Helm has applied, can hold any.
pub fn check_item(
    purpose: Purpose,
    (api_version, list): (&str, &str),
    kind: &str,
    location: FileLine,
) -> Result<()> {
    let group = split_api_version(api_version).0;
    let own = list.strip_suffix("List").unwrap_or(list);
    let asked = Asked { group, kind, metadata_only: false };
    // A CRD can give its list any kind.
    let is_custom = is_custom_group(group) && asked.check_list(Some(api_version), list).is_ok();
    match (Asked { kind: own, ..asked }).check_item(kind) {
        Err(flaw) if !own.is_empty() && !is_custom && purpose != Purpose::Release => {
            bail!(
                "{location}: this is not a valid {list}, because {flaw}: save it again, or \
                 change its kind to `List`"
            )
        }
        _ => Ok(()),
    }
}
