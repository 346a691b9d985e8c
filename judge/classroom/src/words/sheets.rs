//! What is wrong with a gradebook or an overrides file.

use npuzzle_core::base::visible;
use npuzzle_core::show::words::{list, quoted, shown, size};
use npuzzle_core::{Complaint, Explain, Lang};

use crate::sheet::{MAX_CELLS, MAX_FILE_BYTES, SheetError, SheetFlaw};
use crate::{GradebookFlaw, OverridesFlaw};

/// At most this many columns or sheets are offered as choices, each cut to this width.
const MAX_CHOICES: usize = 40;
const CHOICE_COLUMNS: usize = 80;

impl Explain for SheetError {
    fn complaints(&self, lang: Lang) -> Vec<Complaint> {
        let save_as = tr!(lang, sheet_save_csv_xlsx);
        let (cause, advice) = match &self.flaw {
            SheetFlaw::Unreadable(cause) => with_advice!(lang, sheet_unreadable, cause),
            SheetFlaw::OtherFormat => (tr!(lang, sheet_other_format), save_as),
            SheetFlaw::TooLarge => {
                let limit = size(MAX_FILE_BYTES);
                with_advice!(lang, sheet_too_large, limit, max_cells = MAX_CELLS)
            }
            SheetFlaw::UnclosedQuote { line } => with_advice!(lang, sheet_unclosed_quote, line),
            SheetFlaw::Formula(place) => with_advice!(lang, sheet_formula, place),
        };
        vec![Complaint::new(cause, advice).about(self.path.display())]
    }
}

pub fn overrides_flaw(lang: Lang, flaw: &OverridesFlaw) -> Complaint {
    let columns = tr!(lang, overrides_columns);
    let (cause, advice) = match flaw {
        OverridesFlaw::NoHeader => (tr!(lang, overrides_no_header), columns),
        OverridesFlaw::MisspeltColumn { found, like } => {
            let name = shown(found);
            with_advice!(lang, overrides_misspelt_column, name, like, columns)
        }
        OverridesFlaw::RepeatedColumn(name) => (
            tr!(lang, overrides_repeated_column, name = shown(name)),
            columns,
        ),
        OverridesFlaw::StrayCell(text) => {
            with_advice!(lang, overrides_stray_cell, text = shown(text))
        }
        OverridesFlaw::NoId => with_advice!(lang, overrides_no_id),
        OverridesFlaw::UnknownId(id) => with_advice!(lang, overrides_unknown_id, id = shown(id)),
        OverridesFlaw::RepeatedId { id, first_line } => {
            with_advice!(lang, overrides_repeated_id, id = shown(id), first_line)
        }
        OverridesFlaw::NotANumber(text) => {
            with_advice!(lang, overrides_not_a_number, text = shown(text))
        }
        OverridesFlaw::AnothersName { id, name } => {
            let id = shown(id);
            let name = shown(name);
            with_advice!(lang, overrides_anothers_name, id, name)
        }
        OverridesFlaw::NotDays(text) => with_advice!(lang, overrides_not_days, text = shown(text)),
        OverridesFlaw::OutOfRange { item, mark } => {
            let max = item.points;
            with_advice!(lang, overrides_out_of_range, mark, item = item.name, max)
        }
        OverridesFlaw::NamesNobody { column, id } => {
            with_advice!(lang, overrides_names_nobody, column, id = shown(id))
        }
        OverridesFlaw::UnknownLine(name) => {
            with_advice!(lang, rubric_unknown_line, name = shown(name))
        }
        OverridesFlaw::TickedAndLifted(name) => {
            with_advice!(lang, rubric_ticked_and_lifted, name = shown(name))
        }
        OverridesFlaw::BadLineComment(text) => {
            with_advice!(lang, rubric_bad_line_comment, text = shown(text))
        }
        OverridesFlaw::FormerNotes(column) => with_advice!(lang, overrides_former_notes, column),
        OverridesFlaw::BadHistory => with_advice!(lang, overrides_bad_history),
        OverridesFlaw::AnothersHistory { id, of } => {
            let id = shown(id);
            let of = shown(of);
            with_advice!(lang, overrides_anothers_history, id, of)
        }
        OverridesFlaw::SignedScore(text) => with_advice!(lang, overrides_signed_score, text),
        OverridesFlaw::ScoreAndAdjustment => with_advice!(lang, overrides_score_and_adjustment),
        OverridesFlaw::BadGlob(cause) => (shown(cause), tr!(lang, overrides_bad_glob)),
        OverridesFlaw::NoSuchFiles(path) => {
            with_advice!(lang, overrides_no_such_files, path = path.display())
        }
    };
    Complaint::new(cause, advice)
}

pub fn gradebook_flaw(lang: Lang, flaw: &GradebookFlaw) -> Complaint {
    let (cause, advice) = match flaw {
        GradebookFlaw::NoIdColumn(ids) => {
            with_advice!(lang, gradebook_no_id_column, ids = list(ids))
        }
        GradebookFlaw::OfItsSystem(explanation) => explanation(lang),
        GradebookFlaw::AnotherMaximum {
            header,
            stated,
            given,
        } => {
            with_advice!(lang, gradebook_another_maximum, header, stated, given)
        }
        GradebookFlaw::RoundedIds(example) => with_advice!(lang, gradebook_rounded_ids, example),
        GradebookFlaw::SeveralIdColumns(names) => (
            tr!(lang, gradebook_several_id_columns),
            choose_among(lang, "--id-column", names),
        ),
        GradebookFlaw::SeveralSheets(names) => (
            tr!(lang, gradebook_several_sheets),
            choose_among(lang, "--sheet", names),
        ),
        GradebookFlaw::NoSuchSheet(names) => (
            tr!(lang, gradebook_no_such_sheet),
            choose_among(lang, "--sheet", names),
        ),
        GradebookFlaw::NoHeader => with_advice!(lang, gradebook_no_header),
        GradebookFlaw::NoSuchColumn { wanted, headers } => (
            tr!(lang, gradebook_no_such_column, wanted),
            choose_among(lang, "--column", headers),
        ),
        GradebookFlaw::WhichColumn(headers) if headers.is_empty() => {
            with_advice!(lang, gradebook_no_score_column)
        }
        GradebookFlaw::WhichColumn(headers) => (
            tr!(lang, gradebook_which_column),
            choose_among(lang, "--column", headers),
        ),
        GradebookFlaw::NotAScoreColumn(header) => {
            with_advice!(lang, gradebook_not_a_score_column, header)
        }
        GradebookFlaw::UnclearMaximum(header) => {
            with_advice!(lang, gradebook_unclear_maximum, header)
        }
    };
    Complaint::new(cause, advice)
}

/// Lists the values that `flag` can take, as they must be typed.
fn choose_among(lang: Lang, flag: &str, names: &[String]) -> String {
    let mut choices = Vec::new();
    for name in names.iter().take(MAX_CHOICES) {
        choices.push(quoted(&visible::clipped(name, CHOICE_COLUMNS)));
    }
    tr!(lang, sheet_choose_among, flag, names = choices.join("  "))
}
