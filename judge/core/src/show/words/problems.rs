//! What is wrong with a problem, or with what was asked of it.

use super::boards::{board_advice, board_error};
use super::{Complaint, Explain, handouts, list, manifests, mistakes, quoted, shown, size};
use crate::convention::AnswerFormat;
use crate::problem::{Flaw, ProblemError, RequestError};
use crate::{AnswerKind, Lang};

const MAX_COMPLAINTS: usize = 10;

impl Explain for Vec<ProblemError> {
    fn complaints(&self, lang: Lang) -> Vec<Complaint> {
        let mut complaints = Vec::new();
        for error in self.iter().take(MAX_COMPLAINTS) {
            complaints.push(flaw(lang, &error.flaw).about_line(&error.file, error.line));
        }
        if self.len() > MAX_COMPLAINTS {
            let more = self.len() - MAX_COMPLAINTS;
            complaints.push(Complaint::bare(tr!(lang, error_and_more, more)));
        }
        complaints
    }
}

impl Explain for RequestError {
    fn complaints(&self, lang: Lang) -> Vec<Complaint> {
        vec![request_error(lang, self)]
    }
}

fn request_error(lang: Lang, error: &RequestError) -> Complaint {
    match error {
        RequestError::NoSuchCase { name, groups } => {
            let groups = list(groups);
            let complaint = Complaint::from(with_advice!(lang, request_no_such_case, groups));
            complaint.about(format!("--only {name}"))
        }
        RequestError::BadBoard { board, flaw: found } => {
            let cause = flaw(lang, found).cause;
            let advice = tr!(lang, request_bad_board);
            Complaint::new(cause, advice).about(shown(board))
        }
        RequestError::TooManyBoards(depth) => {
            Complaint::from(with_advice!(lang, request_too_many_boards, depth))
        }
        RequestError::WhichStarter { problem, names } => which_starter(lang, problem, names),
        RequestError::NoStarter { problem } => {
            Complaint::from(with_advice!(lang, request_no_starter)).about(problem)
        }
    }
}

/// The advice is the command that writes each of the starter files.
fn which_starter(lang: Lang, problem: &str, names: &[String]) -> Complaint {
    let mut complaint = Complaint::bare(tr!(lang, request_which_starter));
    for name in names {
        let name = quoted(name);
        let command = format!("judge list {} --starter {name} > {name}", quoted(problem));
        complaint.advice.push(command);
    }
    complaint.about(problem)
}

pub fn flaw(lang: Lang, flaw: &Flaw) -> Complaint {
    let (cause, advice) = match flaw {
        Flaw::NoSuchProblem { similar } => {
            let advice = match similar {
                Some(name) => tr!(lang, problem_did_you_mean, name),
                None => tr!(lang, problem_see_the_list),
            };
            (tr!(lang, problem_not_found), advice)
        }
        Flaw::NoManifest => with_advice!(lang, problem_no_manifest),
        Flaw::IsAnArchive => with_advice!(lang, problem_is_an_archive),
        Flaw::Unreadable(cause) => with_advice!(lang, problem_unreadable, cause),
        Flaw::FileTooLarge { max_bytes } => {
            with_advice!(lang, problem_file_too_large, limit = size(*max_bytes))
        }
        Flaw::TooManyFiles { max } => with_advice!(lang, problem_too_many_files, max),
        Flaw::NoCases => with_advice!(lang, problem_no_cases),
        Flaw::CasesOfNoPart => with_advice!(lang, problem_cases_of_no_part),
        Flaw::MisplacedCase => with_advice!(lang, problem_misplaced_case),
        Flaw::MisnamedFolder { expected } => with_advice!(lang, problem_misnamed_folder, expected),
        Flaw::HiddenExtension => with_advice!(lang, problem_hidden_extension),
        Flaw::DuplicateCase => with_advice!(lang, problem_duplicate_case),
        Flaw::AnswerWithoutInput => with_advice!(lang, problem_answer_without_input),
        Flaw::NoBoard => with_advice!(lang, problem_no_board),
        Flaw::BadBoard(error) => (board_error(lang, error), board_advice(lang)),
        Flaw::WrongRows(shape) => with_advice!(lang, problem_wrong_rows, shape),
        Flaw::BoardInTextFile => with_advice!(lang, problem_board_in_text_file),
        Flaw::SeveralBoards => with_advice!(lang, problem_several_boards),
        Flaw::Unsolvable { board, goal } => with_advice!(lang, problem_unsolvable, board, goal),
        Flaw::TooDeepToSolve(board) => with_advice!(lang, problem_too_deep_to_solve, board),
        Flaw::WrongAnswerFile { wrong, right, .. } => {
            let format = AnswerFormat::default();
            let mistake = mistakes::mistake(lang, AnswerKind::Steps, &format, None, &wrong.mistake);
            let right = if right.is_empty() {
                tr!(lang, problem_wrong_answer_file_empty_line)
            } else {
                right.clone()
            };
            with_advice!(lang, problem_wrong_answer_file, mistake, right)
        }
        Flaw::WrongSample(wrong) => return handouts::wrong_sample(lang, wrong),
        Flaw::Manifest(flaw) => return manifests::flaw(lang, flaw),
    };
    Complaint::new(cause, advice)
}
