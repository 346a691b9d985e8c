//! The heuristic audit, and the examination of the method.

use super::{grouped, moves};
use crate::audit::{Audit, Calls, HeuristicAudit, Known, NotAudited};
use crate::method::{Doubt, Kind, Search, median};
use crate::report::{Lang, visible};
use crate::space::Estimate;

/// It quotes no board, so it is fit for any reader.
pub fn heuristic(lang: Lang, audit: &Audit) -> Option<String> {
    let found = match audit.heuristic.as_ref()? {
        Ok(found) => properties(lang, found),
        Err(why) => not_audited(lang, why),
    };
    Some(found + &audit.calls.as_ref().map(|calls| self::calls(lang, calls)).unwrap_or_default())
}

fn properties(lang: Lang, audit: &HeuristicAudit) -> String {
    let [covered, total, over, falls] =
        [audit.covered, audit.total, audit.overestimates, audit.inconsistencies].map(grouped);
    let scope = match (&audit.failure, audit.covered == audit.total) {
        (_, true) => tr!(lang, "On all {total} boards", "在全部 {total} 个状态上"),
        (None, false) => tr!(
            lang,
            "On the {covered} shallowest of {total} boards, which is as far as it got in the time",
            "在时限内算完的最浅的 {covered} 个状态上（共 {total} 个）"
        ),
        (Some(error), false) => {
            let error = visible::clipped(error, 80);
            tr!(
                lang,
                "On the {covered} shallowest of {total} boards, after which it raised {error}",
                "在最浅的 {covered} 个状态上（共 {total} 个，之后抛出了 {error}）"
            )
        }
    };
    let at_goal = value(audit.at_goal);
    let mut parts = Vec::from_iter(audit.known.map(|known| name(lang, known)));
    parts.push(tr!(lang, "{at_goal} at the goal", "目标状态处为 {at_goal}"));
    parts.push(match audit.overestimates {
        0 => tr!(lang, "admissible", "可采纳"),
        _ => tr!(lang, "too high on {over}", "在 {over} 个状态上高估"),
    });
    parts.push(match audit.inconsistencies {
        0 => tr!(lang, "consistent", "一致"),
        _ => tr!(lang, "inconsistent on {falls}", "在 {falls} 个状态上不一致"),
    });
    parts.extend(audit.strength.filter(|strength| (strength - 1.0).abs() > 1e-9).map(|strength| {
        tr!(
            lang,
            "on average {strength:.2} times the Manhattan distance",
            "平均为曼哈顿距离的 {strength:.2} 倍"
        )
    }));
    let parts = parts.join(&tr!(lang, "; ", "；"));
    tr!(lang, "{scope}, calcDistH is {parts}.", "{scope}，calcDistH：{parts}。")
}

pub fn not_audited(lang: Lang, why: &NotAudited) -> String {
    match why {
        NotAudited::NoValues(Some(error)) => {
            let error = visible::clipped(error, 80);
            tr!(
                lang,
                "calcDistH gave no number for the goal ({error}).",
                "calcDistH 对目标状态没有返回数值（{error}）。"
            )
        }
        NotAudited::NoValues(None) => tr!(
            lang,
            "calcDistH gave no finite number in the time.",
            "calcDistH 没有在时限内返回有限的数值。"
        ),
        NotAudited::OtherArguments => tr!(
            lang,
            "calcDistH was not examined, since the program passes it something other than two strings.",
            "程序传给 calcDistH 的不是两个字符串，因此没有检查它。",
        ),
        NotAudited::TooManyBoards => tr!(
            lang,
            "calcDistH was not examined, since this puzzle has too many boards for a table of distances.",
            "本题的状态太多，无法建立距离表，因此没有检查 calcDistH。",
        ),
    }
}

fn calls(lang: Lang, calls: &Calls) -> String {
    let [made, reference] = [calls.made, calls.reference].map(|count| grouped(count as usize));
    let made =
        if calls.has_finished { made } else { tr!(lang, "at least {made}", "至少 {made}") };
    let moves = moves(lang, calls.depth);
    tr!(
        lang,
        " For a board of {moves}, salvePuzzle called it {made} times, and the reference A* needs {reference}.",
        "求解一个 {moves}的状态时，salvePuzzle 调用了它 {made} 次，参考 A* 需要 {reference} 次。",
    )
}

pub fn name(lang: Lang, Known { estimate, weight }: Known) -> String {
    let name = match estimate {
        Estimate::Zero => tr!(lang, "always zero", "恒为 0"),
        Estimate::Manhattan => tr!(lang, "the Manhattan distance", "曼哈顿距离"),
        Estimate::ManhattanWithBlank => {
            tr!(lang, "the Manhattan distance with the blank counted", "计入空格的曼哈顿距离")
        }
        Estimate::MisplacedTiles => tr!(lang, "the number of misplaced tiles", "错位数字的个数"),
        Estimate::MisplacedTilesWithBlank => {
            tr!(lang, "the number of misplaced tiles with the blank counted", "计入空格的错位个数")
        }
        Estimate::LinearConflict => {
            tr!(lang, "the Manhattan distance with linear conflicts", "曼哈顿距离加线性冲突")
        }
        Estimate::LinearConflictByPairs => tr!(
            lang,
            "the Manhattan distance with every conflicting pair charged",
            "曼哈顿距离加逐对计算的线性冲突"
        ),
        Estimate::Euclidean => tr!(lang, "the Euclidean distance", "欧氏距离"),
        Estimate::IndexDifference => tr!(lang, "the sum of index differences", "下标之差的和"),
        Estimate::IndexDifferenceWithBlank => tr!(
            lang,
            "the sum of index differences with the blank counted",
            "计入空格的下标之差的和"
        ),
        Estimate::DigitDifference => {
            tr!(lang, "the sum of differences between digits", "对应数字之差的和")
        }
    };
    if weight == 1.0 { name } else { tr!(lang, "{weight} times {name}", "{name}的 {weight} 倍") }
}

/// Short, whatever a program returns.
pub fn value(h: f64) -> String {
    if h.abs() < 1e9 { ((h * 1e3).round() / 1e3).to_string() } else { format!("{h:.2e}") }
}

pub fn search(lang: Lang, search: &Search) -> String {
    let finding = match (search.kind, search.doubt) {
        (Kind::Informed, _) => {
            tr!(lang, "informed: a heuristic guides it", "有信息搜索：受启发函数引导")
        }
        (Kind::Uninformed, _) => tr!(
            lang,
            "uninformed: probably breadth-first or the like",
            "无信息搜索：很可能是广度优先之类"
        ),
        (Kind::Precomputed, _) => tr!(
            lang,
            "the same long work for any board: it may search on past the goal, or work every answer out first",
            "任何状态的用时都同样长：可能是到达目标后仍继续搜索，也可能是预先算出了所有答案"
        ),
        (_, Some(Doubt::WrongAnswers)) => {
            tr!(lang, "unknown: too many answers were wrong", "无法判断：错误的答案太多")
        }
        (_, Some(Doubt::TooSlow)) => {
            tr!(lang, "unknown: the program is too slow to compare", "无法判断：程序太慢，无法比较")
        }
        (_, Some(Doubt::TooFast)) => {
            tr!(lang, "unknown: its search is too quick to time", "无法判断：搜索太快，无法计时")
        }
        (_, Some(Doubt::NoTable)) => tr!(
            lang,
            "unknown: this puzzle has too many boards to choose from",
            "无法判断：本题的状态太多，无法挑选"
        ),
        _ => tr!(lang, "unknown: the times fit no one kind", "无法判断：用时不符合任何一类"),
    };
    let times = search.measurements.last().zip(search.baseline_ms).map(|(last, base)| {
        let (depth, easy, hard) = (last.depth, median(&last.easy_ms), median(&last.hard_ms));
        tr!(
            lang,
            " At depth {depth}, easy boards took {easy} ms and hard ones {hard} ms; one move took {base} ms.",
            "深度 {depth} 时，容易的状态用时 {easy} ms，困难的 {hard} ms；只差一步的状态用时 {base} ms。",
        )
    });
    let base_pages = search.baseline_pages.filter(|&pages| pages > 0.0);
    let pages = search.measurements.last().zip(base_pages).map(|(last, base)| {
        let (easy, hard) = (median(&last.easy_pages), median(&last.hard_pages));
        tr!(
            lang,
            " Pages of memory touched: {easy}, {hard} and {base}.",
            "触及的内存页数依次为 {easy}、{hard}、{base}。"
        )
    });
    [Some(tr!(lang, "{finding}.", "{finding}。")), times, pages].into_iter().flatten().collect()
}
