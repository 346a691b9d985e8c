//! What `validate` finds, and why `new`, `add` or `export` cannot go on.

use std::path::Path;

use npuzzle_core::base::visible;
use npuzzle_core::puzzle::space::Bug;
use npuzzle_core::show::words::{
    duration, list, problems, quoted, {self},
};
use npuzzle_core::{Complaint, Explain, Lang};

use crate::authoring::validate::{Finding, FindingKind};
use crate::authoring::{AuthoringError, AuthoringFlaw};

/// Without the file. `problem` is its folder.
pub fn message(lang: Lang, problem: &Path, finding: &Finding) -> String {
    match &finding.kind {
        FindingKind::Flaw(error) => {
            let Complaint { cause, advice } = problems::flaw(lang, &error.flaw);
            let (cause, advice) = (cause.trim_end_matches(['.', '。']), advice.join(" "));
            tr!(lang, finding_flaw, cause, advice)
        }
        FindingKind::SolversDisagree(board) => tr!(lang, finding_solvers_disagree, board),
        FindingKind::WrongVerdict {
            expected,
            found,
            case,
            why,
        } => {
            let [expected, found] = [expected, found].map(|verdict| words::verdict(lang, *verdict));
            let place = case
                .as_ref()
                .map(|case| tr!(lang, finding_wrong_verdict_on, case))
                .unwrap_or_default();
            let why = Lang::all()
                .zip(why)
                .find(|(its, _)| *its == lang)
                .map_or("", |(_, why)| why);
            let why = visible::clipped(&why.split_whitespace().collect::<Vec<_>>().join(" "), 300);
            format!(
                "{} {why}",
                tr!(lang, finding_wrong_verdict, expected, found, place)
            )
            .trim_end()
            .to_owned()
        }
        FindingKind::ConventionUntried => tr!(lang, finding_convention_untried),
        FindingKind::PatternsFindNoAnswer => tr!(lang, finding_patterns_find_no_answer),
        FindingKind::UnknownVerdict => tr!(lang, finding_unknown_verdict),
        FindingKind::MisplacedExample => tr!(lang, finding_misplaced_example),
        FindingKind::GroupWithoutPoints(group) => tr!(lang, finding_group_without_points, group),
        FindingKind::NoProgram(error) => error.for_the_instructor(lang),
        FindingKind::NotRun(error) => error.for_the_instructor(lang),
        FindingKind::Duplicate { board, first } => tr!(lang, finding_duplicate, board, first),
        FindingKind::SecretIsSample { board, sample } => {
            tr!(lang, finding_secret_is_sample, board, sample)
        }
        FindingKind::Shallow {
            deepest_case,
            deepest_board,
        } => {
            tr!(lang, finding_shallow, deepest_case, deepest_board)
        }
        FindingKind::Survivor {
            bug,
            variants,
            boards,
            to_depth,
        } => {
            let so_far = to_depth
                .map(|depth| tr!(lang, finding_survivor_depth, depth))
                .unwrap_or_default();
            let (bug, problem) = (self::bug(lang, *bug), quoted(&problem.to_string_lossy()));
            let boards = boards
                .iter()
                .map(|board| quoted(&board.to_string()))
                .collect::<Vec<_>>()
                .join(" ");
            tr!(
                lang,
                finding_survivor,
                bug,
                so_far,
                variants,
                problem,
                boards
            )
        }
        FindingKind::NearLimit { case, cpu, limit } => {
            let (cpu, limit) = (duration(*cpu), duration(*limit));
            tr!(lang, finding_near_limit, cpu, limit, case)
        }
    }
}

fn bug(lang: Lang, bug: Bug) -> String {
    match bug {
        Bug::CountsTheBlank => tr!(lang, bug_counts_the_blank),
        Bug::NeverUpdates => tr!(lang, bug_never_updates),
        Bug::IndexDifference => tr!(lang, bug_index_difference),
        Bug::Weighted => tr!(lang, bug_weighted),
        Bug::Greedy => tr!(lang, bug_greedy),
        Bug::EarlyGoalTest => tr!(lang, bug_early_goal_test),
        Bug::ConflictsByPairs => tr!(lang, bug_conflicts_by_pairs),
        Bug::WrapsRows => tr!(lang, bug_wraps_rows),
        Bug::DepthCap(cap) => tr!(lang, bug_depth_cap, cap),
    }
}

impl Explain for AuthoringError {
    fn complaints(&self, lang: Lang) -> Vec<Complaint> {
        let (cause, advice) = match &self.flaw {
            AuthoringFlaw::Exists => with_advice!(lang, authoring_exists),
            AuthoringFlaw::Io(cause) => (cause.to_string(), tr!(lang, authoring_io)),
            AuthoringFlaw::NoProblems => with_advice!(lang, authoring_no_problems),
            AuthoringFlaw::IsBundled => with_advice!(lang, authoring_is_bundled),
            AuthoringFlaw::NotAFolderName => with_advice!(lang, authoring_not_a_folder_name),
            AuthoringFlaw::NoSuchGroup(groups) => {
                with_advice!(lang, authoring_no_such_group, groups = list(groups))
            }
            AuthoringFlaw::NoBoardsFor(group) => with_advice!(lang, authoring_no_boards_for, group),
            AuthoringFlaw::NoExamples => with_advice!(lang, authoring_no_examples),
            AuthoringFlaw::NoCheckPage => (
                tr!(lang, authoring_no_check_page),
                tr!(lang, authoring_how_to_get_the_page),
            ),
            AuthoringFlaw::NotTheCheckPage => (
                tr!(lang, authoring_not_the_check_page),
                tr!(lang, authoring_how_to_get_the_page),
            ),
            AuthoringFlaw::NotALinuxJudge => with_advice!(lang, authoring_not_a_linux_judge),
            AuthoringFlaw::NotForKattis(keys) => {
                with_advice!(lang, authoring_not_for_kattis, keys = keys.join(", "))
            }
            AuthoringFlaw::NotAKattisName => with_advice!(lang, authoring_not_a_kattis_name),
        };
        vec![Complaint::new(cause, advice).about(self.path.display())]
    }
}
