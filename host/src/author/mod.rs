//! A plugin's project: `upcheck plugin new` and `build`.

mod project;
mod python;
mod toolchain;

pub use project::{Language, create};
pub use toolchain::compile;
