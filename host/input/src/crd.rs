//! The few fields of a CustomResourceDefinition that are needed to read its objects.

use serde::Deserialize;

use crate::files::RawObject;

#[derive(Deserialize, Default)]
#[serde(default)]
pub struct Crd {
    pub group: String,
    pub scope: String,
    pub names: CrdNames,
}

#[derive(Deserialize, Default)]
#[serde(default)]
pub struct CrdNames {
    pub kind: String,
    pub plural: String,
}

impl Crd {
    pub fn of(raw: &RawObject) -> Option<Self> {
        #[derive(Deserialize)]
        struct Object {
            spec: Crd,
        }
        let is_crd = raw.kind == "CustomResourceDefinition";
        Some(is_crd.then(|| serde_json::from_str::<Object>(raw.json).ok())??.spec)
    }
}
