//! Kubernetes semantics that several plugins need.

pub mod backend;
mod image;
mod int_or_percent;
mod quantity;
#[doc(hidden)]
pub mod script;
mod selector;
pub mod upgrader;

pub use image::ImageRef;
pub use int_or_percent::IntOrPercent;
pub use quantity::Quantity;
pub use selector::{LabelSelector, Requirement};

pub use crate::meta::{Condition, Labels, Meta, OwnerRef};
pub use crate::openshift::OpenShiftVersion;
pub use crate::version::Version;
