//! What `validate` finds, and why `new`, `add` or `export` cannot go on.

use std::path::Path;

use npuzzle_core::base::visible;
use npuzzle_core::problem::Flaw;
use npuzzle_core::puzzle::space::Bug;
use npuzzle_core::show::words::{self, duration, list, problems, quoted};
use npuzzle_core::{Complaint, Explain, Lang, Verdict};

use crate::authoring::validate::{Finding, FindingKind, InEachLang};
use crate::authoring::{AuthoringError, AuthoringFlaw};

/// The reason for an example's verdict is cut to this many characters.
const MAX_REASON_LENGTH: usize = 300;

/// Says what was found, without naming the file. `problem` is the problem's folder.
pub fn message(lang: Lang, problem: &Path, finding: &Finding) -> String {
    match &finding.kind {
        FindingKind::Flaw(error) => flaw(lang, &error.flaw),
        FindingKind::SolversDisagree(board) => tr!(lang, finding_solvers_disagree, board),
        FindingKind::WrongVerdict {
            expected,
            found,
            case,
            why,
        } => wrong_verdict(lang, *expected, *found, case.as_deref(), why),
        FindingKind::ConventionUntried => tr!(lang, finding_convention_untried),
        FindingKind::OneGoal => tr!(lang, finding_one_goal),
        FindingKind::PatternsFindNoAnswer => tr!(lang, finding_patterns_find_no_answer),
        FindingKind::UnknownVerdict => tr!(lang, finding_unknown_verdict),
        FindingKind::MisplacedExample => tr!(lang, finding_misplaced_example),
        FindingKind::GroupWithoutPoints(group) => tr!(lang, finding_group_without_points, group),
        FindingKind::HeavyCase { points, max } => tr!(lang, finding_heavy_case, points, max),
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
        } => survivor(lang, problem, *bug, *variants, boards, *to_depth),
        FindingKind::NearLimit { case, cpu, limit } => {
            let cpu = duration(*cpu);
            let limit = duration(*limit);
            tr!(lang, finding_near_limit, cpu, limit, case)
        }
    }
}

fn flaw(lang: Lang, flaw: &Flaw) -> String {
    let complaint = problems::flaw(lang, flaw);
    let cause = complaint.cause.trim_end_matches(['.', '。']);
    let advice = complaint.advice.join(" ");
    tr!(lang, finding_flaw, cause, advice)
}

fn wrong_verdict(
    lang: Lang,
    expected: Verdict,
    found: Verdict,
    case: Option<&str>,
    why: &InEachLang,
) -> String {
    let expected = words::verdict(lang, expected);
    let found = words::verdict(lang, found);
    let place = match case {
        Some(case) => tr!(lang, finding_wrong_verdict_on, case),
        None => String::new(),
    };
    let what = tr!(lang, finding_wrong_verdict, expected, found, place);

    // A finding takes one line.
    let words_of_why: Vec<&str> = why.get(lang).split_whitespace().collect();
    let why = visible::clipped(&words_of_why.join(" "), MAX_REASON_LENGTH);
    format!("{what} {why}").trim_end().to_owned()
}

fn survivor(
    lang: Lang,
    problem: &Path,
    bug: Bug,
    variants: usize,
    boards: &[String],
    to_depth: Option<usize>,
) -> String {
    let bug = describe_bug(lang, bug);
    let so_far = match to_depth {
        Some(depth) => tr!(lang, finding_survivor_depth, depth),
        None => String::new(),
    };
    let problem = quoted(&problem.to_string_lossy());
    let boards: Vec<String> = boards.iter().map(|board| quoted(board)).collect();
    let boards = boards.join(" ");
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

fn describe_bug(lang: Lang, bug: Bug) -> String {
    match bug {
        Bug::CountsTheBlank => tr!(lang, bug_counts_the_blank),
        Bug::NeverUpdates => tr!(lang, bug_never_updates),
        Bug::IndexDifference => tr!(lang, bug_index_difference),
        Bug::Weighted => tr!(lang, bug_weighted),
        Bug::Greedy => tr!(lang, bug_greedy),
        Bug::UcsEarlyGoalTest => tr!(lang, bug_ucs_early_goal_test),
        Bug::UcsNeverUpdates => tr!(lang, bug_ucs_never_updates),
        Bug::EarlyGoalTest => tr!(lang, bug_early_goal_test),
        Bug::ConflictsByPairs => tr!(lang, bug_conflicts_by_pairs),
        Bug::WrapsRows => tr!(lang, bug_wraps_rows),
        Bug::IgnoresCost => tr!(lang, bug_ignores_cost),
        Bug::ForgetsABlank => tr!(lang, bug_forgets_a_blank),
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
            AuthoringFlaw::BoardInGroupName(group) => {
                with_advice!(lang, case_board_in_group_name, group)
            }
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
