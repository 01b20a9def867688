//! Reads the objects in users' files, folders, archives and standard input.
//!
//! An [`Origin`] gives a series of [`InputFile`]s. The parsers turn each file into JSON documents,
//! and an [`ObjectReader`] finds the Kubernetes objects in those documents.

mod archive;
mod compression;
mod file_type;
mod folder;
mod header;
mod input;
mod input_file;
mod objects;
mod origin;
mod parse;
mod read;
mod size_limit;
mod tool_output;

pub(crate) use file_type::{FileName, FileType, is_ignored};
pub use input::{Input, is_snapshot};
pub(crate) use input_file::InputFile;
pub(crate) use objects::{ObjectReader, ObjectSink, RawObject, TypeMeta};
pub use origin::{FileRef, Origin};
pub(crate) use parse::sink::{FileLine, Purpose};
pub(crate) use read::{UnreadFile, no_objects};

#[cfg(test)]
mod tests;
