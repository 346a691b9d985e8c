//! What the comparison of a class has found, as plain data for any renderer.

use std::collections::BTreeMap;

pub use npuzzle_core::similarity::Passage;

#[derive(Default)]
pub struct Similar {
    /// Everyone who is in a pair.
    pub parties: Vec<Party>,
    /// The pairs that are worth a person's time, most alike first.
    pub pairs: Vec<Pair>,
    /// How many pieces of work `--compare` has brought in.
    pub from_elsewhere: usize,
    /// The names of those that are taken for a student's own, and so are not paired with them.
    pub own_work: Vec<String>,
    /// The reports whose text could not be read. They are compared only as whole files.
    pub unread_reports: Vec<String>,
}

/// One side of a pair: a student, a team, or some work from under `--compare`.
pub struct Party {
    /// The id of its first student, or its path under `--compare`.
    pub name: String,
    /// The places of its students in the class. Work from under `--compare` has none.
    pub students: Vec<usize>,
    /// The text of each source and report that a passage lies in, by the file's name.
    pub texts: BTreeMap<String, String>,
}

pub struct Pair {
    /// The place of one side among the parties. This side is always of the class.
    pub a: usize,
    pub b: usize,
    /// How alike they are, from 0 to 1.
    pub score: f64,
    /// The first of these is why the pair is listed.
    pub evidence: Vec<Evidence>,
    /// No two passages overlap, on either side.
    pub passages: Vec<Passage>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Evidence {
    /// The programs have the same text.
    SameText,
    /// The other has this share, from 0 to 1, of what is rare in the structure of the smaller program.
    Structure { share: f64 },
    /// Both programs have these names, which few others have.
    RareNames(Vec<String>),
    /// Both programs have this many comments that few others have.
    RareComments(usize),
    /// They give the same wrong answer on this many cases, and few others give those.
    WrongAnswers(usize),
    /// Their searches expand the same boards in the same order, and few others' do.
    ExpansionOrder,
    /// The reports of these names are the same file.
    SameReport { a: String, b: String },
    /// The other has this share of the text of the shorter report, apart from what many have.
    ReportText { a: String, b: String, share: f64 },
}

impl Similar {
    pub fn sides(&self, pair: &Pair) -> [&Party; 2] {
        [&self.parties[pair.a], &self.parties[pair.b]]
    }
}

impl Evidence {
    /// Its name in JSON.
    pub fn code(&self) -> &'static str {
        match self {
            Self::SameText => "same-text",
            Self::Structure { .. } => "structure",
            Self::RareNames(_) => "names",
            Self::RareComments(_) => "comments",
            Self::WrongAnswers(_) => "wrong-answers",
            Self::ExpansionOrder => "expansion-order",
            Self::SameReport { .. } => "same-report",
            Self::ReportText { .. } => "report-text",
        }
    }
}
