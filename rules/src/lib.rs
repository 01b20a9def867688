//! What the host and the interpreter of text rules share. The host parses expressions, to refuse
//! mistakes and to derive needs. They are evaluated only in the sandbox: by the interpreter, and by
//! the plugin `webhooks` for the cluster's own policies.

mod expression;
mod fault;
mod guards;
mod joins;
mod library;
mod names;
pub mod program;
mod redaction;
pub mod syntax;
mod tree;
pub mod value;

pub use expression::{Expression, Scope};
pub use fault::Fault;
pub use joins::Table;
pub use names::{Mistake, Names};
pub use tree::Tree;
pub use upcheck_sdk::k8s::LabelSelector;

#[cfg(test)]
mod tests;
