//! Kubernetes semantics that several plugins need.

pub mod backend;
mod image;
mod int_or_percent;
mod meta;
mod openshift;
mod quantity;
#[doc(hidden)]
pub mod script;
mod selector;
pub mod upgrader;
mod version;

pub use image::ImageRef;
pub use int_or_percent::IntOrPercent;
pub use meta::{Condition, Labels, Meta, OwnerRef};
pub use openshift::OpenShiftVersion;
pub use quantity::Quantity;
pub use selector::{LabelSelector, Requirement};
pub use version::Version;
