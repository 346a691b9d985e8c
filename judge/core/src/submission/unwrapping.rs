//! Takes off the archives and folders that a student has wrapped their files in.

use std::collections::BTreeSet;

use super::{Files, archive, names};
use crate::language::SourceFacts;

impl Files {
    /// Drops the archives and folders that hold everything and nothing else.
    pub fn unwrapped(self) -> Self {
        let mut files = self.narrowed_to_one_archive();
        while let Some(wrapper) = files.wrapper_folder() {
            files = files.within(&wrapper);
        }
        files.folders = files.empty_folders();
        files
    }

    /// Whether a source takes `name` for a package of which it is part.
    pub fn imports_package(&self, name: &str) -> bool {
        let imports_from_it = |facts: &SourceFacts| {
            let imports = facts.outline.imports.iter();
            imports
                .filter_map(|import| import.module.split_once('.'))
                .any(|(package, _)| package == name)
        };
        // Most sources do not have the name at all, and need not be lexed.
        let mut sources = self.sources.iter().filter(|(_, text)| text.contains(name));
        sources.any(|(file, _)| self.shows(file, imports_from_it))
            && !self.names().any(|file| names::stem(file) == name)
    }

    /// If one archive holds every source, that is the submission, as its author checked it.
    fn narrowed_to_one_archive(self) -> Self {
        let Some(first) = self.sources.keys().next() else {
            return self;
        };
        let holds_every_source = |folder: &String| {
            archive::is_archive(folder) && self.sources.keys().all(|name| name.starts_with(folder))
        };
        let innermost = names::folders_above(first)
            .rev()
            .map(|folder| format!("{folder}/"))
            .find(holds_every_source);
        match innermost {
            Some(folder) => self.within(&folder),
            None => self,
        }
    }

    /// The folder, with a `/` after it, that holds everything and is no package.
    fn wrapper_folder(&self) -> Option<String> {
        let (folder, _) = self.names().next()?.split_once('/')?;
        let wrapper = format!("{folder}/");
        if !self.names().all(|name| name.starts_with(&wrapper)) {
            return None;
        }
        let namesake_within = wrapper.repeat(2);
        let holds_a_namesake = self.names().any(|name| name.starts_with(&namesake_within));
        let is_a_package = self.sources.contains_key(&format!("{wrapper}__init__.py"))
            || !holds_a_namesake && self.imports_package(folder);
        if is_a_package { None } else { Some(wrapper) }
    }

    /// The files in `folder`, whose name ends in `/`, named from there.
    fn within(self, folder: &str) -> Self {
        self.renamed(|name| name.strip_prefix(folder).map(String::from))
    }

    /// The folders that hold no source or data.
    fn empty_folders(&self) -> BTreeSet<String> {
        let mut folders = self.folders.clone();
        for name in &self.unread {
            folders.insert(names::folder(name).to_owned());
        }
        for name in self.sources.keys().chain(self.data.keys()) {
            for folder in names::folders_above(name) {
                folders.remove(folder);
            }
        }
        folders.retain(|folder| !folder.is_empty() && self.has_room_for(&format!("{folder}/")));
        folders
    }
}
