//! Reads users' files: dumps, planned manifests, saved snapshots, reports and plugin files.
//!
//! A [`Snapshot`](snapshot::Snapshot) stores only objects that [`Intake`](intake::Intake) has redacted.
//! The types enforce that, which is why they share a crate with the redactor.

mod compressed;
mod crd;
pub mod custom_facts;
pub mod deep_json;
pub mod disk;
pub mod dump;
pub mod files;
pub mod helm;
pub mod intake;
mod interrupt;
pub mod need_set;
pub mod package;
pub mod planned;
pub mod program;
pub mod redact;
pub mod reports;
pub mod rule_file;
pub mod snapshot;
pub mod snapshot_file;
pub mod workers;
