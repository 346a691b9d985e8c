//! Tells the page what watching a search has found.

use npuzzle_core::base::visible::lines_spelt_out;
use npuzzle_core::examine::diagnosis::Diagnosis;
use npuzzle_core::examine::method::MethodFinding;
use npuzzle_core::examine::watch::Watched;
use npuzzle_core::show::render::line::{Line, NOTE};
use npuzzle_core::show::render::{page_search, summary};
use npuzzle_core::show::words;
use npuzzle_core::{Lang, Subject, Submission};

use super::news::{DrawnSearch, News, PageLine};
use crate::host::tell;

/// Sends the search of one part to be drawn, if any was seen.
pub fn drawn(lang: Lang, subject: &Subject, watched: &Watched, submission: &Submission) {
    let sources = &submission.sources;
    let Some(data) = page_search::search(lang, subject, watched, sources) else {
        return;
    };
    let place = data.place.as_ref();
    let source = place.and_then(|place| sources.get(&place.file));
    let source = source.map(|text| lines_spelt_out(text));
    tell(News::Search(Box::new(DrawnSearch { data, source })));
}

/// Gives the hints and the name of a search that was watched on the student's own board.
pub fn in_words(lang: Lang, subject: &Subject, found: &MethodFinding) {
    let mut notes = Vec::new();
    if let Some(part) = subject.part {
        notes.push(Line::styled(NOTE, &format!("[{part}]")));
    }
    for diagnosis in Diagnosis::all_of_a_search(&found.watched) {
        let hint = summary::hint(lang, subject, &diagnosis);
        notes.push(Line::styled(NOTE, &hint.label).plain(&hint.text));
    }
    let finding = words::method::finding(lang, subject, found);
    notes.push(Line::styled(NOTE, &summary::search_label(lang, subject)).plain(&finding));
    if found.watched.search.is_some() && found.watched.drawing.is_none() {
        notes.push(Line::new(&tr!(lang, watch_nothing_on_this_board)));
    }
    tell(News::Notes(PageLine::of_each(&notes)));
}

pub fn none_is_needed(lang: Lang) {
    let note = Line::new(&tr!(lang, watch_no_search));
    tell(News::Notes(vec![PageLine::of(&note)]));
}
