//! What is wrong with a problem, or with what was asked of it.

use super::boards::{board_advice, board_error};
use super::{Complaint, Explain, faults, list, manifests, size};
use crate::base::visible;
use crate::problem::{Flaw, ProblemError, RequestError};
use crate::{AnswerKind, Lang};

const MAX_COMPLAINTS: usize = 10;

impl Explain for Vec<ProblemError> {
    fn complaints(&self, lang: Lang) -> Vec<Complaint> {
        let one = |error: &ProblemError| {
            let line = error
                .line
                .map(|line| format!(":{line}"))
                .unwrap_or_default();
            flaw(lang, &error.flaw).about(format!("{}{line}", error.file))
        };
        let more = self.len().saturating_sub(MAX_COMPLAINTS);
        let rest = (more > 0).then(|| Complaint::bare(tr!(lang, error_and_more, more)));
        self.iter()
            .take(MAX_COMPLAINTS)
            .map(one)
            .chain(rest)
            .collect()
    }
}

impl Explain for RequestError {
    fn complaints(&self, lang: Lang) -> Vec<Complaint> {
        vec![match self {
            RequestError::NoSuchCase { name, groups } => Complaint::from(with_advice!(
                lang,
                request_no_such_case,
                groups = list(groups)
            ))
            .about(format!("--only {name}")),
            RequestError::BadBoard { board, flaw: cause } => {
                let cause = flaw(lang, cause).cause;
                let advice = tr!(lang, request_bad_board);
                Complaint::new(cause, advice).about(visible::clipped(board, 60))
            }
            RequestError::TooManyBoards(depth) => {
                Complaint::from(with_advice!(lang, request_too_many_boards, depth))
            }
            RequestError::WhichStarter { problem, names } => {
                let command = |name: &String| {
                    format!(
                        "judge list {0} --starter {1} > {1}",
                        super::quoted(problem),
                        super::quoted(name)
                    )
                };
                let cause = tr!(lang, request_which_starter);
                Complaint {
                    cause,
                    advice: names.iter().map(command).collect(),
                }
                .about(problem)
            }
            RequestError::NoStarter { problem } => {
                Complaint::from(with_advice!(lang, request_no_starter)).about(problem)
            }
        }]
    }
}

pub fn flaw(lang: Lang, flaw: &Flaw) -> Complaint {
    let (cause, advice) = match flaw {
        Flaw::NoSuchProblem { similar } => (
            tr!(lang, problem_not_found),
            match similar {
                Some(name) => tr!(lang, problem_did_you_mean, name),
                None => tr!(lang, problem_see_the_list),
            },
        ),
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
            let mistake =
                faults::mistake(lang, AnswerKind::Steps, &Default::default(), &wrong.mistake);
            let right = if right.is_empty() {
                tr!(lang, problem_wrong_answer_file_empty_line)
            } else {
                right.clone()
            };
            with_advice!(lang, problem_wrong_answer_file, mistake, right)
        }
        Flaw::Manifest(flaw) => return manifests::flaw(lang, flaw),
    };
    Complaint::new(cause, advice)
}
