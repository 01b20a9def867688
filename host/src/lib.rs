//! The `upcheck` program: its arguments, its renderers and its progress. See `ARCHITECTURE.md`.

mod author;
mod builtin;
mod cli;
#[cfg(test)]
mod generated;
mod progress;
mod render;

pub use cli::main;
