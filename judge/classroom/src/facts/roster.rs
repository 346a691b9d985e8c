//! Who is in the class, by the instructor's gradebook. The record stores these types.

use serde::{Deserialize, Serialize};

use crate::facts::origin::Origin;
use crate::facts::timing::Timing;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Roster {
    /// The course system that exported it.
    pub origin: Origin,
    /// Whether the instructor has said which column holds the downloads' ids.
    pub is_id_column_named: bool,
    pub rows: Vec<RosterRow>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RosterRow {
    /// In a sheet that has no ids, this is the name.
    pub id: String,
    pub name: String,
    /// What its other columns of ids and email addresses hold.
    pub other_ids: Vec<String>,
    pub team: String,
    /// When the student's work came. Only a course system's own sheet says that.
    pub timing: Option<Timing>,
}

impl Roster {
    /// Whether it says when work came, as only a course system's own sheet does.
    pub fn has_times(&self) -> bool {
        self.rows.iter().any(|row| row.timing.is_some())
    }
}

impl RosterRow {
    /// Whether the id is more than the name again. One id on two rows is one student in two
    /// sections, but one name on two rows is two students.
    pub fn has_an_id_of_its_own(&self) -> bool {
        self.id != self.name
    }

    /// The id as a person would type it, without the `#` that Brightspace adds.
    pub fn plain_id(&self) -> &str {
        self.id.trim_start_matches('#')
    }

    /// The id and the name, as a message gives them.
    pub fn shown(&self) -> String {
        if !self.has_an_id_of_its_own() {
            return self.name.clone();
        }
        let id_and_name = format!("{} {}", self.plain_id(), self.name);
        id_and_name.trim_end().to_owned()
    }
}
