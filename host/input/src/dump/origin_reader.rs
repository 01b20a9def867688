//! Finds the layout that each file of an origin belongs to, and reads the file as that layout says.

use std::collections::{BTreeMap, BTreeSet};
use std::mem;

use anyhow::{Result, ensure};
use tracing::{debug, warn};
use upcheck_core::limits::Limits;
use upcheck_core::text::count;

use super::file_reader::FileReader;
use super::layout::{self, Layout};
use super::metadata::DumpMetadata;
use crate::files::{
    FileName, FileType, InputFile, ObjectReader, ObjectSink, Origin, Purpose, no_objects,
};

pub struct OriginReader<'a> {
    reader: FileReader<'a>,
    /// The root folder of each layout that was found.
    roots: BTreeMap<String, Layout>,
    /// Files with no known layout. In an archive, the file that shows the layout can come last.
    pending: Vec<InputFile<'static>>,
    /// The names, without extensions, of the files that have objects and belong to no layout.
    stems: BTreeSet<String>,
    pub snapshots: Vec<InputFile<'static>>,
}

impl<'a> OriginReader<'a> {
    pub fn new(
        sink: &'a mut dyn ObjectSink,
        metadata: &'a mut DumpMetadata,
        limits: &'a Limits,
    ) -> Self {
        let objects = ObjectReader::new(Purpose::Dump, sink);
        Self {
            reader: FileReader { objects, metadata, limits, skipped_files: 0, unread: Vec::new() },
            roots: BTreeMap::new(),
            pending: Vec::new(),
            stems: BTreeSet::new(),
            snapshots: Vec::new(),
        }
    }

    pub fn read_all(&mut self, origin: Origin) -> Result<()> {
        origin.files(self.reader.limits, &mut |file| self.add(file))?;
        self.read_pending()
    }

    pub fn has_objects(&self) -> bool {
        self.reader.objects.has_objects()
    }

    fn add(&mut self, file: InputFile) -> Result<()> {
        let is_data = file.file_name().is_yaml_or_json();
        if is_data
            && self.layout_of(&file.path).is_none()
            && let Some((root, layout)) = Layout::shown_by(&file.path)
        {
            layout.record(&mut self.reader);
            self.roots.insert(root.to_owned(), layout);
        }
        if self.layout_of(&file.path).is_some() {
            return self.read(file);
        }
        self.pending.push(if is_data { file } else { file.detect_type()? }.detach()?);
        Ok(())
    }

    fn read_pending(&mut self) -> Result<()> {
        mem::take(&mut self.pending).into_iter().try_for_each(|file| self.read(file))
    }

    /// The layout that a file belongs to, and the path of the file from the root of that layout.
    fn layout_of(&self, path: &str) -> Option<(Layout, String)> {
        let mut roots = self.roots.iter().rev();
        roots.find_map(|(root, layout)| Some((*layout, path.strip_prefix(root)?.to_owned())))
    }

    fn read(&mut self, mut file: InputFile) -> Result<()> {
        let (layout, name) = (self.layout_of(&file.path), file.file_name());
        // Below the top level of a layout, only the path of a file decides what it is.
        match &layout {
            Some((_, path)) if !path.contains('/') => {}
            Some(_) if !name.is_yaml_or_json() => {
                self.reader.skipped_files += usize::from(file.file_type == FileType::Archive);
                debug!("skipped {}", file.name);
                return Ok(());
            }
            Some(_) if file.file_type == FileType::Unknown => file.file_type = FileType::Manifest,
            _ => {}
        }
        let file = file.detect_type()?;
        match (file.file_type, layout) {
            (FileType::Archive, _) => return self.read_archive(file),
            (FileType::Snapshot, _) => self.snapshots.push(file.detach()?),
            (_, Some((layout, path))) if name.is_yaml_or_json() => {
                layout.read(&path, file, &mut self.reader)?
            }
            _ => {
                layout::read_without_layout(file, &mut self.reader)?;
                if self.reader.objects.file.has_objects {
                    self.stems.insert(name.stem().to_owned());
                }
            }
        }
        Ok(())
    }

    /// A nested archive has its own layouts.
    fn read_archive(&mut self, archive: InputFile) -> Result<()> {
        let outer = (mem::take(&mut self.roots), mem::take(&mut self.pending));
        archive.unpack(self.reader.limits, &mut |file| self.add(file))?;
        self.read_pending()?;
        (self.roots, self.pending) = outer;
        Ok(())
    }

    /// Prints what was skipped, and records the unread files that may have held objects.
    pub fn finish(self, origin: &str) -> Result<()> {
        let FileReader { objects, metadata, skipped_files, mut unread, .. } = self.reader;
        // People often save a table, such as `pods.txt`, next to the objects.
        unread.retain(|unread| {
            let name = FileName::new(&unread.file);
            !(name.may_be_an_export() && self.stems.contains(name.stem()))
        });
        ensure!(objects.has_objects(), no_objects(origin, unread.first()));
        objects.finish();
        if skipped_files > 0 {
            let files = count(skipped_files, "file");
            warn!(
                "skipped {files} in places where this kind of dump has no objects; -v lists them"
            );
        }
        for file in unread {
            warn!("{file}");
            metadata.unread.insert(file.to_string());
        }
        Ok(())
    }
}
