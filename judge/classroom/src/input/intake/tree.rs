//! Finds the level of a download at which each file or folder is one student's.

use std::collections::{BTreeMap, HashSet};

use npuzzle_core::submission::MAX_DEPTH;

use super::by_hand::{self, TypedName};
use super::containers::{self, Opened};
use super::item::{self, DownloadItem, NamedItem};
use super::level::{IsALatecomers, Level, Parcel};
use super::reader::Peeker;
use crate::Origin;
use crate::facts::label::NameLabel;
use crate::systems::{self, DownloadFolder, EntryMeaning, FolderEntry, Unreadable};

/// What it takes to tell whose each file or folder is.
pub struct LevelFinder<'f, 'd> {
    pub is_a_latecomers: IsALatecomers<'f>,
    /// Gives the rows of the roster that a name plainly bears.
    pub rows_borne_by: &'f dyn Fn(&str) -> Vec<usize>,
    /// The course systems of earlier downloads.
    pub expected: &'f [Origin],
    /// The ids of earlier downloads and of the gradebook, in lower case.
    pub known_ids: &'f HashSet<String>,
    pub peeker: &'f Peeker<'d>,
}

/// A file or folder that lies directly in some folder, before anyone has said whose it is.
struct Child {
    name: String,
    is_folder: bool,
    /// These are named as a parcel's items are.
    items: Vec<NamedItem>,
}

impl LevelFinder<'_, '_> {
    /// `name` is that of the folder or archive that holds `items`.
    pub fn students_level(&self, name: &str, items: &[DownloadItem]) -> Result<Level, Unreadable> {
        let top = self.level_of(name, item::named_by_their_paths(items))?;
        self.descend(top, 0)
    }

    /// Replaces each folder that holds several students by what it holds.
    fn descend(&self, level: Level, depth: usize) -> Result<Level, Unreadable> {
        let has_one_program = level.programs().count() == 1;
        let mut siblings = Vec::new();
        for parcel in level.parcels {
            let inside = match self.look_inside(&parcel, depth) {
                Ok(inside) => inside,
                Err(unreadable) if has_one_program => return Err(unreadable),
                // What lies in one student's folder must not stop the class.
                Err(_) => None,
            };
            siblings.push(Opened { parcel, inside });
        }

        let mut students = Level {
            parcels: Vec::new(),
            passed_over: level.passed_over,
        };
        for guess in containers::guess(siblings, self.is_a_latecomers) {
            let Opened { parcel, inside } = guess.opened;
            match inside {
                Some(inside) if self.is_a_container(&parcel, &inside, guess.holds_students) => {
                    let inside = self.descend(inside, depth + 1)?;
                    for mut inner in inside.parcels {
                        inner.home = format!("{}/{}", parcel.name, inner.home);
                        students.parcels.push(inner);
                    }
                    students.passed_over.extend(inside.passed_over);
                }
                _ => students.parcels.push(parcel),
            }
        }
        Ok(students)
    }

    /// What lies in the parcel, if it is a folder that may hold students.
    fn look_inside(&self, parcel: &Parcel, depth: usize) -> Result<Option<Level>, Unreadable> {
        if !parcel.is_folder || !parcel.is_named_by_hand() || depth >= MAX_DEPTH {
            return Ok(None);
        }
        let inside = self.level_of(&parcel.name, parcel.items.clone())?;
        Ok(Some(inside))
    }

    /// A course system's names are the best evidence, then the roster, and last the guess.
    fn is_a_container(&self, folder: &Parcel, inside: &Level, guess: bool) -> bool {
        if inside.is_surely_a_systems() {
            return true;
        }
        self.holds_others_by_the_roster(folder, inside)
            .unwrap_or(guess)
    }

    /// Whether the roster shows a folder to hold other people's work. `None` if it does not tell.
    fn holds_others_by_the_roster(&self, folder: &Parcel, inside: &Level) -> Option<bool> {
        let own_rows = (self.rows_borne_by)(&folder.name);
        let mut other_rows = HashSet::new();
        let mut all_bear_a_row = true;
        for parcel in &inside.parcels {
            let rows = (self.rows_borne_by)(&parcel.name);
            if rows.is_empty() {
                all_bear_a_row = false;
            }
            other_rows.extend(rows.into_iter().filter(|row| !own_rows.contains(row)));
        }
        if other_rows.len() > 1 {
            return Some(true);
        }
        if !own_rows.is_empty() {
            return Some(false);
        }
        // The folder names nobody, and all that it holds is one student's.
        if other_rows.len() == 1 && all_bear_a_row {
            return Some(true);
        }
        None
    }

    /// Labels what lies directly in the folder that is called `parent` and holds `items`.
    fn level_of(&self, parent: &str, items: Vec<NamedItem>) -> Result<Level, Unreadable> {
        let children = children_of(items);
        let readings = self.ask_the_systems(parent, &children)?;

        let mut level = Level::default();
        for (child, reading) in children.into_iter().zip(readings) {
            let labels = match reading {
                EntryMeaning::Work(labels) => labels,
                EntryMeaning::Paperwork => Vec::new(),
                EntryMeaning::Unknown => {
                    by_hand::labels(&[TypedName::new(&child.name, child.is_folder)])
                }
            };
            for label in labels {
                let parcel = child.as_a_parcel(label, parent);
                if parcel.is_no_students() {
                    let paths = parcel.items.into_iter().map(|named| named.item.path);
                    level.passed_over.extend(paths);
                } else {
                    level.parcels.push(parcel);
                }
            }
        }
        read_typed_names_together(&mut level.parcels);
        Ok(level)
    }

    /// Gives what the course systems make of each child.
    fn ask_the_systems(
        &self,
        parent: &str,
        children: &[Child],
    ) -> Result<Vec<EntryMeaning>, Unreadable> {
        let text = |child: usize, wanted: &str| {
            let items = &children[child].items;
            let file = items.iter().find(|named| named.name == wanted)?;
            self.peeker.text(&file.item)
        };
        systems::read(DownloadFolder {
            name: parent,
            entries: children.iter().map(Child::as_an_entry).collect(),
            expected: self.expected,
            known_ids: self.known_ids,
            text: &text,
        })
    }
}

impl Child {
    fn as_an_entry(&self) -> FolderEntry<'_> {
        FolderEntry {
            name: self.name.clone(),
            is_folder: self.is_folder,
            inside: self.items.iter().map(|named| named.name.as_str()).collect(),
        }
    }

    /// Each file gets back the name that its student gave it, and those that the course system has
    /// added are left out. Its `home` grows as the folders above it are read.
    fn as_a_parcel(&self, label: NameLabel, parent: &str) -> Parcel {
        let system = systems::of(label.origin);
        let mut items = Vec::new();
        for named in &self.items {
            if let Some(name) = system.own_name(&label, &named.name) {
                let item = named.item.clone();
                items.push(NamedItem { name, item });
            }
        }
        Parcel {
            name: self.name.clone(),
            label,
            is_folder: self.is_folder,
            home: String::new(),
            parent: parent.to_owned(),
            items,
        }
    }
}

/// Groups the items by the first step of their names, and sorts the groups by name.
fn children_of(items: Vec<NamedItem>) -> Vec<Child> {
    // A zip may hold a file and a folder of one name, so the key says which it is.
    let mut groups = BTreeMap::<(String, bool), Vec<NamedItem>>::new();
    for NamedItem { name, item } in items {
        if name.is_empty() {
            continue;
        }
        let is_folder = name.contains('/');
        let (first_step, rest) = name.split_once('/').unwrap_or((&name, ""));
        let group = groups
            .entry((first_step.to_owned(), is_folder))
            .or_default();
        group.push(NamedItem {
            name: rest.to_owned(),
            item,
        });
    }
    let mut children = Vec::new();
    for ((name, is_folder), items) in groups {
        children.push(Child {
            name,
            is_folder,
            items,
        });
    }
    children
}

/// Labels afresh the parcels that were named by hand, since their names say more side by side.
fn read_typed_names_together(parcels: &mut [Parcel]) {
    let named_by_hand: Vec<&mut Parcel> = parcels
        .iter_mut()
        .filter(|parcel| parcel.is_named_by_hand())
        .collect();
    let names: Vec<TypedName> = named_by_hand
        .iter()
        .map(|parcel| TypedName::new(&parcel.name, parcel.is_folder))
        .collect();
    for (parcel, label) in named_by_hand.into_iter().zip(by_hand::labels(&names)) {
        parcel.label = label;
    }
}
