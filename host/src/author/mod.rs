//! A plugin's project: `upcheck plugin new` and `build`.

mod project;
mod python;
mod toolchain;

pub use project::{Language, create, rule_file};
pub use toolchain::compile;
