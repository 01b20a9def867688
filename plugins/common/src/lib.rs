//! The code and the tables that several built-in plugins share. This crate is not a plugin, and is
//! not part of the SDK.

pub mod apis;
mod component;
mod flags;
pub mod kubeadm;
pub mod policy;
pub mod table;
mod template;
mod yaml;

pub use component::{Component, ComponentContainer};
pub use flags::Flags;
pub use template::{PodTemplate, Workload};
