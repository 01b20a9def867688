//! Reads the files of `--planned`.

use anyhow::{Result, ensure};
use upcheck_core::cluster::UnreadManifests;
use upcheck_core::limits::Limits;

use super::render::Rendered;
use super::sources::{Handling, Sources};
use crate::files::{InputFile, ObjectReader, Origin, Purpose, RawObject, UnreadFile, no_objects};

/// The files of one origin, except those that mark a source.
pub struct Pending {
    name: String,
    pub files: Vec<InputFile<'static>>,
    has_source: bool,
}

/// What holds objects that were not read.
pub struct Unread {
    pub sources: Vec<UnreadManifests>,
    pub files: Vec<UnreadManifests>,
}

/// The file that makes a folder a source may come last, and the shell may have named each file.
pub fn gather(origins: Vec<Origin>, limits: &Limits) -> Result<(Sources, Vec<Pending>)> {
    let (mut sources, mut pending) = (Sources::default(), Vec::new());
    for origin in origins {
        let (name, mut files, mut has_source) = (origin.name(), Vec::new(), false);
        origin.files(limits, &mut |input_file| {
            input_file.flatten(limits, &mut |input_file| {
                match sources.offer(input_file, limits) {
                    Some(input_file) => files.push(input_file.detach()?),
                    None => has_source = true,
                }
                Ok(())
            })
        })?;
        pending.push(Pending { name, files, has_source });
    }
    Ok((sources, pending))
}

/// Gives `each` every object of the files that did not go into `rendered`.
pub fn read(
    origins: Vec<Origin>,
    rendered: &Rendered,
    limits: &Limits,
    each: &mut impl FnMut(RawObject) -> Result<()>,
) -> Result<Unread> {
    let (sources, pending) = gather(origins, limits)?;
    let mut unread_manifests = Vec::new();
    for Pending { name, files, mut has_source } in pending {
        let (mut objects, mut unread) = (ObjectReader::new(Purpose::Plan, each), Vec::new());
        for input_file in files {
            let size_limit = input_file.size_limit();
            let handling = match rendered.has_used(&input_file.name) {
                true => Handling::Skip,
                false => sources.handling_of(&input_file),
            };
            has_source |= handling != Handling::Read;
            let input_file = match handling {
                Handling::Skip => continue,
                Handling::ReadUnlessTemplate => input_file.unless_template()?,
                Handling::Read | Handling::ReadIfPossible => input_file,
            };
            let file = input_file.name.clone();
            match input_file.read(&mut objects, limits) {
                Ok(gap) => unread.extend(gap),
                Err(error) if handling == Handling::Read || size_limit.is_exceeded() => {
                    return Err(error);
                }
                Err(error) => unread.push(UnreadFile {
                    file,
                    why: format!("does not parse ({error:#})"),
                    is_failure: false,
                }),
            }
        }
        ensure!(objects.has_objects() || has_source, no_objects(&name, unread.first()));
        objects.finish();
        unread_manifests.extend(unread.into_iter().map(|unread| {
            UnreadManifests {
                reason: unread.to_string(),
                is_failure: unread.is_failure,
                name: unread.file,
                remedy:
                    "If you will apply it, render it or save it again as YAML or JSON. If not, \
                     leave it out of --planned."
                        .to_owned(),
            }
        }));
    }
    let sources = sources.all().filter(|source| !rendered.sources.contains(&source.name));
    Ok(Unread { sources: sources.cloned().collect(), files: unread_manifests })
}
