//! Derives the `fields` of a need from the types that read it.
//!
//! `plugin.toml` says which objects a need holds. Derive [`Fields`] for the type that reads them, and
//! name the need in [`needs!`](crate::needs). The build adds the type's fields to the manifest.
//!
//! ```
//! # extern crate upcheck_plugins_common as common;
//! use common::{Fields, needs};
//! use upcheck_sdk::{Deserialize, Meta};
//!
//! #[derive(Deserialize, Fields)]
//! struct Pod {
//!     #[collect(ownerReferences, labels["tier"])]
//!     metadata: Meta,
//!     spec: Spec,
//! }
//!
//! needs!(["pods"] => Pod);
//!
//! #[derive(Deserialize, Fields)]
//! #[serde(rename_all = "camelCase")]
//! struct Spec {
//!     node_name: String,
//! }
//! ```
//!
//! The derive follows serde's `rename`, `rename_all`, `alias`, `flatten`, `skip`, `from` and
//! `try_from`. A field is collected as its type says, unless it has `#[collect(...)]`:
//!
//! | In `#[collect(...)]` | What is collected |
//! |---|---|
//! | `labels, ownerReferences.name` | Only these paths below the field, by their names in Kubernetes |
//! | `annotations["a/b", KEY]`, `annotations[..KEYS]` | The same, with keys from strings and constants |
//! | `flags`, `keys`, `phrases`, `hash`, `except` or `forms`, with `= VALUE` | The field, or the paths, through that filter of a manifest |
//! | `only_in = ["jobs"]`, `not_in = ["planned"]` | The field for some needs only, if the type reads several |
//!
//! Several attributes on one field add up. So do several types for one need, and any `fields` in
//! `plugin.toml`.

mod section;
mod selection;

use std::collections::BTreeMap;

use serde_json::value::RawValue;
use serde_json::{Map, Value};
use upcheck_sdk::k8s::backend::ServiceRef;
use upcheck_sdk::k8s::{Condition, IntOrPercent, LabelSelector, Quantity, Requirement};
use upcheck_sdk::{Meta, Timestamp};

#[doc(hidden)]
pub use section::Section;
pub use selection::{Filter, Selection};

/// A type that says which fields it reads.
#[diagnostic::on_unimplemented(
    note = "derive `Fields` for `{Self}`, or list what to collect in `#[collect(...)]` on the field"
)]
pub trait Fields {
    const FIELDS: Selection;
}

/// Says that a type reads these needs, so that each of them gets the type's fields.
///
/// Use it in the plugin's own crate. The linker may drop what a library declares.
#[macro_export]
macro_rules! needs {
    ($needs:expr => $reader:ty) => {
        const _: () = {
            use $crate::fields::{Fields, Section};

            const LENGTH: usize = Section::<0>::new(&$needs, &<$reader>::FIELDS).length;

            // The section holds only text, which the build reads from the compiled plugin.
            #[allow(unsafe_code, dead_code)]
            #[cfg_attr(target_arch = "wasm32", unsafe(link_section = "upcheck.fields"))]
            static SECTION: [u8; LENGTH] = Section::new(&$needs, &<$reader>::FIELDS).bytes;
        };
    };
}

/// Only `name`, `namespace` and `uid`, which come with every object. List the rest in `#[collect]`.
impl Fields for Meta {
    const FIELDS: Selection = Selection::All(&[]);
}

/// Only `type` and `status`. A condition's message is free text, which can hold a secret.
impl Fields for Condition {
    const FIELDS: Selection = Selection::Keys(&["type", "status"], &Selection::Whole);
}

impl<T: Fields> Fields for Option<T> {
    const FIELDS: Selection = T::FIELDS;
}

impl<T: Fields> Fields for Vec<T> {
    const FIELDS: Selection = T::FIELDS;
}

macro_rules! collected_whole {
    ($($name:ty),*) => {
        $(impl Fields for $name {
            const FIELDS: Selection = Selection::Whole;
        })*
    };
}

collected_whole!(bool, i32, i64, u16, u32, u64, usize, String, Timestamp, IntOrPercent, Quantity);
collected_whole!(LabelSelector, Requirement, ServiceRef, Value, Map<String, Value>, Box<RawValue>);
collected_whole!(BTreeMap<String, String>, BTreeMap<String, Quantity>);

#[cfg(test)]
mod tests;
