//! What people have decided: sheets with a row for each student they concern. They are only read.

mod columns;
mod ruling;

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use globset::Glob;
use npuzzle_core::problem::Item;

pub use ruling::Override;

use crate::sheet::{Workbook, folded};
use crate::student::{match_ids, match_students};
use crate::{ClassError, ClassFlaw, ClassroomError, OverridesFlaw, Student};
use columns::Column;
use ruling::Layout;

pub const DEFAULT_NAME: &str = "overrides.csv";

#[derive(Default)]
pub struct Overrides {
    /// Each file, with its rows.
    files: Vec<(PathBuf, Vec<Line>)>,
    pub ignored_columns: Vec<String>,
}

struct Line {
    number: usize,
    id: String,
    name: String,
    ruling: Override,
}

impl Overrides {
    /// `out` is the results folder.
    pub fn read(paths: &[PathBuf], items: &[Item], out: &Path) -> Result<Self, ClassroomError> {
        let mut overrides = Self::default();
        for path in paths {
            let lines = overrides.read_file(path, items, out)?;
            overrides.files.push((path.clone(), lines));
        }
        Ok(overrides)
    }

    fn read_file(
        &mut self,
        path: &Path,
        items: &[Item],
        out: &Path,
    ) -> Result<Vec<Line>, ClassroomError> {
        let (workbook, beside, mut lines) =
            (Workbook::open(path)?, path.with_file_name(""), Vec::new());
        for sheet in workbook.sheets.iter().filter(|sheet| !sheet.rows.is_empty()) {
            let start = sheet.rows.iter().position(columns::is_the_header);
            let start = start.ok_or_else(|| error(path, None, OverridesFlaw::NoHeader))?;
            let header = &sheet.rows[start];
            let columns = &columns::read(header, items)
                .map_err(|flaw| error(path, Some(header.number), flaw))?;
            for (name, column) in header.cells.iter().zip(columns) {
                let is_new = *column == Some(Column::Notes) && !self.ignored_columns.contains(name);
                self.ignored_columns.extend(is_new.then(|| name.clone()));
            }
            let layout = &Layout { header, columns, items, folders: [&beside, out] };
            for row in &sheet.rows[start + 1..] {
                let in_the_row = |flaw| error(path, Some(row.number), flaw);
                lines.push(Line {
                    number: row.number,
                    ruling: Override::read(layout, row).map_err(in_the_row)?,
                    id: layout.cell(row, Column::Id).ok_or(in_the_row(OverridesFlaw::NoId))?.into(),
                    name: layout.cell(row, Column::Name).unwrap_or_default().into(),
                });
            }
        }
        Ok(lines)
    }

    pub fn entry_for(&self, id: &str) -> Option<&Glob> {
        let lines = self.files.iter().flat_map(|(_, lines)| lines);
        lines
            .filter(|line| {
                line.ruling.entry.is_some() && match_ids(&[id], &[&line.id]) == [Some(0)]
            })
            .find_map(|line| line.ruling.entry.as_ref())
    }

    /// The ruling for each id, and the students whom only these files know. An unknown id adds a
    /// student only together with a name, since it is more likely a slip.
    pub fn assign(
        &self,
        students: &[&Student],
    ) -> Result<(HashMap<String, Override>, Vec<Student>), ClassError> {
        let (mut rulings, mut added) = (HashMap::<String, (Override, String)>::new(), Vec::new());
        let mut ids_by_name = HashMap::<_, Vec<_>>::new();
        for student in students.iter().filter(|student| !student.name.is_empty()) {
            ids_by_name.entry(folded(&student.name)).or_default().push(&student.id);
        }
        let ids_with_names: HashSet<_> = ids_by_name.values().flatten().copied().collect();
        for (path, lines) in &self.files {
            let typed: Vec<_> = lines.iter().map(|line| &*line.id).collect();
            let everyone: Vec<_> = students.iter().copied().chain(&added).collect();
            let found = match_students(&everyone, &typed).into_iter();
            let found: Vec<_> = found.map(|index| Some(everyone[index?].id.clone())).collect();
            let mut first_lines = HashMap::new();
            for (line, known) in lines.iter().zip(found) {
                let refuse = |flaw| Err(error(path, Some(line.number), flaw));
                let id = known.clone().unwrap_or(line.id.clone());
                if let Some(first_line) = first_lines.insert(id.clone(), line.number) {
                    return refuse(OverridesFlaw::RepeatedId { id, first_line });
                }
                // As when a sheet has been sorted by one column alone.
                let bearers = ids_by_name.get(&folded(&line.name));
                let has_a_name = ids_with_names.contains(&id);
                match known {
                    Some(_) if has_a_name && bearers.is_some_and(|ids| !ids.contains(&&id)) => {
                        return refuse(OverridesFlaw::AnothersName { id, name: line.name.clone() });
                    }
                    Some(_) => {}
                    None if line.name.is_empty() => return refuse(OverridesFlaw::UnknownId(id)),
                    None => added.push(Student {
                        id: id.clone(),
                        name: line.name.clone(),
                        ..Student::default()
                    }),
                }
                let place = format!("{}:{}", path.display(), line.number);
                match rulings.entry(id.clone()) {
                    Entry::Vacant(entry) => _ = entry.insert((line.ruling.clone(), place)),
                    Entry::Occupied(mut entry) => {
                        let (ruling, places) = entry.get_mut();
                        if let Err(column) = ruling.add(&line.ruling) {
                            return refuse(OverridesFlaw::Conflict {
                                id,
                                column,
                                other: places.clone(),
                            });
                        }
                        *places = format!("{places}, {place}");
                    }
                }
            }
        }
        let merged = rulings
            .into_iter()
            .map(|(id, (it, _))| (id, Override { replaces: Default::default(), ..it }));
        Ok((merged.filter(|(_, ruling)| *ruling != Override::default()).collect(), added))
    }
}

fn error(path: &Path, line: Option<usize>, flaw: OverridesFlaw) -> ClassError {
    ClassError { path: path.into(), line, flaw: ClassFlaw::Overrides(flaw) }
}
