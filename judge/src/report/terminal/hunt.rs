//! The end of a hunt. It claims no more than was run.

use super::screen::{BAD, GOOD, Line, STRONG, Screen, quotation};
use super::{check, failure, summary};
use crate::grading::Report;
use crate::hunt::Hunt;
use crate::report::words::{self, grouped};
use crate::report::{Checked, Lang};

/// `hunt` is `None` if the program does not build.
pub fn hunt(
    screen: &mut Screen,
    checked: &Checked,
    hunt: Option<&Hunt>,
    report: &Report,
    command_for: impl Fn(&str) -> Vec<String>,
) {
    let (lang, subject) = (screen.lang, &checked.subject);
    let mut lines = vec![check::title(lang, checked), Line::default()];
    let failure = report.results.first().and_then(|result| Some((result, result.evidence()?)));
    if let Some(error) = &report.compile_error {
        lines.extend(quotation(lang, &words::compile_error(lang, error), 20, 2));
    } else if let Some((result, run)) = failure {
        let title = match result.case.depth() {
            Some(depth) => {
                let moves = words::moves(lang, depth);
                tr!(
                    lang,
                    "The shallowest failure found, {moves} from the goal: ",
                    "找到的最浅错误（距目标 {moves}）："
                )
            }
            None => tr!(lang, "A failure on an unsolvable board: ", "在无解状态上出错："),
        };
        lines.push(Line::styled(STRONG, &title).with(BAD, &words::verdict(lang, result.verdict())));
        lines.extend(failure::details(lang, subject, result, run));
        lines.push(Line::default());
    }
    lines.extend(summary::advice(lang, subject, report));
    match failure.map(|(result, _)| (result.case, &result.case.puzzles[..])) {
        Some((_, [only])) => {
            lines.push(Line::new(&check::how_to_rerun(lang, &command_for(&only.board.to_string()))))
        }
        Some((case, _)) => {
            lines.push(Line::new(&tr!(
                lang,
                "It fails only when these boards come together. As a case file:",
                "只有这些状态一起输入时才会出错。测试文件的内容如下：",
            )));
            lines.extend(subject.problem.input.case(case).lines().map(Line::new));
        }
        None => {}
    }
    lines.extend(hunt.into_iter().flat_map(|hunt| coverage(lang, hunt)));
    lines.push(match hunt.filter(|_| failure.is_none()) {
        None => summary::last_line(lang, report.verdict()),
        Some(hunt) if hunt.is_exhaustive => Line::styled(
            GOOD,
            &tr!(lang, "Correct on every solvable board.", "在所有可解状态上都正确。"),
        ),
        Some(_) => {
            Line::styled(GOOD, &tr!(lang, "No failing board found.", "没有找到出错的状态。"))
        }
    });
    screen.print_all(lines);
}

fn coverage(lang: Lang, hunt: &Hunt) -> Vec<Line> {
    let [tried, resumed] = [hunt.boards_tried, hunt.boards_resumed].map(grouped);
    let mut text = match hunt.solvable_boards.map(grouped) {
        Some(all) => tr!(
            lang,
            "Boards tried: {tried}, where {all} are solvable.",
            "已尝试 {tried} 个状态（可解状态共 {all} 个）。"
        ),
        None => tr!(
            lang,
            "Boards tried: {tried}, a sample. This puzzle has too many to try them all.",
            "已抽样尝试 {tried} 个状态（本题状态太多，无法全部尝试）。"
        ),
    };
    if hunt.boards_resumed > 0 {
        text += &tr!(
            lang,
            " Of those, {resumed} were run before an interruption.",
            "其中 {resumed} 个是中断之前运行的。"
        );
    }
    if let Some(depth) = hunt
        .right_to_depth
        .filter(|&depth| depth > 0 && !hunt.is_exhaustive && hunt.evidence.is_empty())
    {
        let moves = words::moves(lang, depth);
        text += &tr!(
            lang,
            " Every board up to {moves} from the goal is among them.",
            "距目标 {moves}以内的状态已全部尝试。"
        );
    }
    let slow = (hunt.left_one_running && hunt.evidence.is_empty()).then(|| {
        tr!(
            lang,
            "One board had been running for seconds when the time was up, and is not counted. --seconds gives more.",
            "时间用完时，有一个状态已运行了数秒，未计入结果。可用 --seconds 延长时间。",
        )
    });
    [Some(text), slow].iter().flatten().map(|text| Line::new(text)).collect()
}
