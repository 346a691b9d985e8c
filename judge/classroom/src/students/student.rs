//! One student, with all that the record holds of them. Nothing has been run yet.

use std::collections::BTreeMap;

use npuzzle_core::Obstacle;
use npuzzle_core::base::visible;

use crate::facts::decision::{Decided, Who};
use crate::facts::hand_in::Received;
use crate::facts::origin::Origin;
use crate::facts::rescored::Rescored;
use crate::facts::roster::{Roster, RosterRow};
use crate::facts::timing::Extension;
use crate::students::ruling::Ruling;

/// A student's id and name are together cut to this width in a message.
pub const SHOWN_COLUMNS: usize = 50;

#[derive(Clone, Default)]
pub struct Student {
    pub id: String,
    pub name: String,
    /// The other ids by which a sheet may speak of them.
    pub other_ids: Vec<String>,
    /// Their place in the roster, if they are on it.
    pub row: Option<usize>,
    /// How each of their hand-ins came to be theirs, where that was not simply by its id.
    pub matches: Vec<Match>,
    /// For work that is on no row of the roster, the rows that it most likely belongs to.
    pub likeliest_rows: Vec<usize>,
    /// What they sent, alone or with a team.
    pub hand_ins: Vec<Received>,
    /// What their partners sent, which counts for them too.
    pub partners_hand_ins: Vec<Received>,
    /// Why it is not clear whose their work is.
    pub doubt: Option<Obstacle>,
    /// A deadline that the course system gives to them alone.
    pub extension: Extension,
    /// The name of their team, which is the same for all who share their work. It is empty if the
    /// work is theirs alone.
    pub team: String,
    /// Every decision about them, replaced ones too, in the order of the record.
    pub decisions: Vec<Decided>,
    /// The decisions that have made other rows a part of this one.
    pub mergers: Vec<Decided>,
    /// Their teammates' decisions that hold for them too.
    pub shared_decisions: Vec<Decided>,
    pub ruling: Ruling,
    /// The changes to their score, each with the number of its entry.
    pub rescorings: Vec<(u32, Rescored)>,
    /// What each name in their `not_a_copy_of` stands for: the id of the student whom it finds, or
    /// else itself. Both are given as they are listed.
    pub dismissed: BTreeMap<String, String>,
}

/// How one hand-in came to be a student's.
#[derive(Clone, PartialEq)]
pub struct Match {
    pub by: MatchedBy,
    /// The hand-in's name in the download.
    pub sent: String,
}

#[derive(Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum MatchedBy {
    /// It bears their name, and not their id.
    Name,
    /// It bears their name, and an id that is one slip from theirs.
    NearId,
    /// It is the work of a team that they are in.
    Team,
    /// A `same_as` decision gave it to them.
    SameAs,
}

impl Student {
    pub fn who(&self) -> Who {
        Who {
            id: self.id.clone(),
            name: self.name.clone(),
        }
    }

    /// What a message calls them: their id, and their name unless the id begins with it.
    pub fn shown(&self) -> String {
        if self.id.starts_with(&self.name) {
            return visible::clipped(&self.id, SHOWN_COLUMNS);
        }
        visible::clipped(&format!("{} {}", self.id, self.name), SHOWN_COLUMNS)
    }

    /// Looks up their `likeliest_rows` in the roster by which they were resolved.
    pub fn likeliest_rows_of<'r>(&self, roster: &'r Roster) -> impl Iterator<Item = &'r RosterRow> {
        self.likeliest_rows.iter().map(|&row| &roster.rows[row])
    }

    /// Whether this hand-in came to be theirs in that way.
    pub fn is_matched(&self, received: &Received, by: MatchedBy) -> bool {
        let sent = received.hand_in.name();
        self.matches
            .iter()
            .any(|known| known.by == by && known.sent == sent)
    }

    /// Notes how a hand-in came to be theirs.
    pub fn note_match(&mut self, received: &Received, by: MatchedBy) {
        if !self.is_matched(received, by) {
            let sent = received.hand_in.name().to_owned();
            self.matches.push(Match { by, sent });
        }
    }

    /// A student whom a sheet adds, and who is in no download and on no roster.
    pub fn added(who: &Who) -> Self {
        Self {
            id: who.id.clone(),
            name: who.name.clone(),
            ..Self::default()
        }
    }

    /// Their own hand-ins, and then their partners'.
    pub fn all_hand_ins(&self) -> Vec<Received> {
        [&self.hand_ins[..], &self.partners_hand_ins[..]].concat()
    }

    pub fn has_sent_work(&self) -> bool {
        !self.hand_ins.is_empty() || !self.partners_hand_ins.is_empty()
    }

    /// The course system of their latest hand-in that came through one.
    pub fn origin(&self) -> Origin {
        let all = self.partners_hand_ins.iter().chain(&self.hand_ins);
        let mut origins = all.map(|received| received.sender().origin);
        origins
            .rfind(|origin| *origin != Origin::Plain)
            .unwrap_or(Origin::Plain)
    }
}
