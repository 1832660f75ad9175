//! Reading a folder of worlds, in which a bad one costs only itself.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;

use crate::cli::{files, say};
use crate::words::prose::count;
use crate::world::formats::World;
use crate::world::{Family, Layout};

const PITS_OUTSIDE: &str = "pits outside the cave are left out, as the course’s own engine does";

/// A cave to be played, and its file if it came from one.
pub struct ListedCave {
    pub layout: Layout,
    pub file: Option<String>,
}

#[derive(Default)]
struct FolderReader {
    caves: Vec<ListedCave>,
    skipped: Vec<String>,
    /// The worlds in which each choice of reading was made.
    readings: BTreeMap<&'static str, Vec<String>>,
}

/// The caves, and what was wrong with each world that is left out.
pub fn read(folder: &Path, family: Family) -> Result<(Vec<ListedCave>, Vec<String>)> {
    folder.metadata().with_context(|| folder.display().to_string())?;
    let mut reader = FolderReader::default();
    for entry in files::walk(WalkDir::new(folder).follow_links(true)) {
        match entry {
            Ok(entry) if entry.file_type().is_file() => reader.add_file(entry.path(), family),
            Ok(_) => {}
            Err(error) => reader.skip(error.to_string()),
        }
    }
    for (reading, worlds) in reader.readings {
        let others = worlds.len() - 1;
        let others =
            if others == 0 { String::new() } else { format!(" and {}", count(others, "other")) };
        say(format!("In {}{others}, {reading}.", worlds[0]));
    }
    ensure!(!reader.caves.is_empty(), "{} holds no world that can be played", folder.display());
    Ok((reader.caves, reader.skipped))
}

impl FolderReader {
    fn add_file(&mut self, path: &Path, family: Family) {
        let worlds = match files::with_file(path, |text| Ok(World::read_each(text)?)) {
            Ok(worlds) => worlds,
            Err(error) => return self.skip(format!("{error:#}")),
        };
        let holds_several = worlds.len() > 1;
        for (world, number) in worlds.into_iter().zip(1..) {
            let mut name = path.display().to_string();
            if holds_several {
                name += &format!("#{number}");
            }
            match world.and_then(|world| Ok((world.layout(family)?, world))) {
                Ok((layout, world)) => {
                    self.note_readings(&world, &name);
                    self.caves.push(ListedCave { layout, file: Some(name) });
                }
                Err(error) => self.skip(format!("{name}: {error}")),
            }
        }
    }

    fn note_readings(&mut self, world: &World, name: &str) {
        let left_out = (world.pits_outside() > 0).then_some(PITS_OUTSIDE);
        for reading in world.readings.iter().map(|reading| reading.words()).chain(left_out) {
            self.readings.entry(reading).or_default().push(name.into());
        }
    }

    fn skip(&mut self, cause: String) {
        say(format!("Skipping {cause}"));
        self.skipped.push(cause);
    }
}
