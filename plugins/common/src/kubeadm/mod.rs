//! The configuration that kubeadm keeps in `kube-system`.
//!
//! A ConfigMap's data reaches only a need that names it:
//!
//! ```toml
//! [needs.kubeadm-config]
//! resource = "configmaps"
//! namespace = "kube-system"
//! names = ["kubeadm-config"]
//! fields = ["data.ClusterConfiguration"]
//! ```
//!
//! The kubelet's is `data.kubelet` in `kubelet-config`, and before 1.24 in `kubelet-config-1.N`.

mod config_map;
mod configuration;
mod document;
mod release;

pub use config_map::ConfigMap;
pub use configuration::Configuration;
pub use document::Document;
pub use release::{Defaults, Release};
