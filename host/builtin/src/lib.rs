//! The built-in plugins, which `build.rs` makes from `plugins/`. It compiles and hashes them, and
//! parses the rule files, so a run has only their manifests to read.

use upcheck_native::Shipped;

pub struct Builtin {
    /// Of the component or the rule file that `--plugin` would take.
    pub digest: &'static str,
    pub size: usize,
    pub manifest: &'static str,
    pub rules: Option<Rules>,
}

/// What a rule file has become.
pub struct Rules {
    pub program: &'static str,
    /// JSON.
    pub expressions: &'static str,
    pub runs_without_cluster: bool,
}

pub static PLUGINS: &[Builtin] = include!(concat!(env!("OUT_DIR"), "/plugins.rs"));

// SAFETY: `build.rs` has compiled each file that this includes as machine code.
#[allow(unsafe_code)]
pub static SHIPPED: Shipped = include!(concat!(env!("OUT_DIR"), "/shipped.rs"));
