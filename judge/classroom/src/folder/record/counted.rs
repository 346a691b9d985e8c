//! What the record holds once the withdrawn entries are left out.

use std::collections::HashSet;
use std::sync::Arc;

use npuzzle_core::Obstacle;

use super::Record;
use super::entry::{Author, Event, RecordEntry, RecordedSheet};
use super::given_path::GivenPath;
use crate::facts::decision::{Channel, Decided};
use crate::facts::file_list::FileList;
use crate::facts::rescored::Rescored;
use crate::facts::roster::Roster;

impl Record {
    /// The entries that no later one withdraws, oldest first.
    pub fn counted(&self) -> Vec<&RecordEntry> {
        let mut withdrawn = HashSet::new();
        let mut counted = Vec::new();
        for entry in self.entries.iter().rev() {
            if let Event::Withdrawn(ids) = &entry.event {
                withdrawn.extend(ids);
            }
            if !withdrawn.contains(&entry.id) {
                counted.push(entry);
            }
        }
        counted.reverse();
        counted
    }

    /// Every roster with the number of its entry, oldest first.
    pub fn rosters(&self) -> Vec<(u32, &Roster)> {
        let mut rosters = Vec::new();
        for entry in self.counted() {
            if let Event::Roster(roster) = &entry.event {
                rosters.push((entry.number, roster));
            }
        }
        rosters
    }

    /// The last roster that was given, which decides who is who.
    pub fn roster(&self) -> Option<&Roster> {
        self.rosters().pop().map(|(_, roster)| roster)
    }

    /// Every edition of every sheet, oldest first.
    pub fn sheets(&self) -> Vec<(&RecordEntry, &RecordedSheet)> {
        let mut sheets = Vec::new();
        for entry in self.counted() {
            if let Event::Sheet(sheet) = &entry.event {
                sheets.push((entry, sheet));
            }
        }
        sheets
    }

    pub fn last_edition(&self, source: &GivenPath, author: &Author) -> Option<&RecordedSheet> {
        let mut sheets = self.sheets();
        sheets.retain(|(entry, sheet)| entry.source.is_same_as(source) && sheet.author == *author);
        sheets.pop().map(|(_, sheet)| sheet)
    }

    /// Every decision once, in the order in which they came. A decision goes when the sheet in
    /// which it began is withdrawn, even if other sheets have carried it along.
    pub fn decisions(&self) -> Vec<Decided> {
        let begun_here = self.decisions_begun_here();
        let mut seen = HashSet::new();
        let mut decisions = Vec::new();
        for entry in self.counted() {
            let mut brought = Vec::new();
            let mut came_with = None;
            let channel = match &entry.event {
                Event::Marks(marks) => {
                    brought.extend(marks);
                    Channel::Desk
                }
                Event::Sheet(sheet) => {
                    brought.extend(&sheet.carried);
                    brought.retain(|decision| !begun_here.contains(&decision.id));
                    brought.extend(sheet.own());
                    came_with = sheet.came_with;
                    sheet.author.channel()
                }
                _ => continue,
            };
            let path: Arc<str> = entry.source.typed.as_str().into();
            for decision in brought {
                if seen.insert(&decision.id) {
                    decisions.push(Decided {
                        decision: decision.clone(),
                        sheet: path.clone(),
                        entry: entry.number,
                        came_with,
                        channel,
                    });
                }
            }
        }
        decisions
    }

    /// Every change to a score, with the number of its entry.
    pub fn rescorings(&self) -> Vec<(u32, &Rescored)> {
        let mut rescorings = Vec::new();
        for entry in self.counted() {
            if let Event::Rescored(changes) = &entry.event {
                rescorings.extend(changes.iter().map(|change| (entry.number, change)));
            }
        }
        rescorings
    }

    /// The ids of the decisions that began in this record, withdrawn or not.
    fn decisions_begun_here(&self) -> HashSet<&String> {
        let mut ids = HashSet::new();
        for entry in &self.entries {
            match &entry.event {
                Event::Sheet(sheet) => ids.extend(sheet.own().map(|decision| &decision.id)),
                Event::Marks(marks) => ids.extend(marks.iter().map(|decision| &decision.id)),
                _ => {}
            }
        }
        ids
    }

    /// What last lay at the path that a `files` decision names.
    pub fn replacement(&self, path: &str) -> Option<&Result<Arc<FileList>, Obstacle>> {
        for entry in self.counted().into_iter().rev() {
            if let Event::Replacement(files) = &entry.event
                && entry.source.from_the_results == path
            {
                return Some(files);
            }
        }
        None
    }
}
