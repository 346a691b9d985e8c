//! For each cause, the finding and what to do about it.

use crate::diagnosis::{Cause, EntryPoint, GivesUp, ImportFailure, OtherStyle, Suspect};
use crate::problem::AnswerKind;
use crate::report::words::{audit, duration, grouped};
use crate::report::{Lang, Subject};

pub fn finding_and_remedy(lang: Lang, subject: &Subject, cause: &Cause) -> (String, String) {
    let problem = subject.problem;
    let goal = problem.input.board(problem.rules.goal);
    let wrap_remedy = tr!(
        lang,
        "Test the row and the column before a move, not only the index.",
        "移动前请分别检查行号和列号，而不只是下标。",
    );
    match cause {
        Cause::ExtraOutput if problem.rules.answer != AnswerKind::Steps => (
            tr!(
                lang,
                "The right moves are there, among other text",
                "正确的移动序列已经算出，但混有其他内容"
            ),
            tr!(
                lang,
                "Give them as one string, with nothing before, between or after: no prompt, space or bracket.",
                "请把字母连成一个字符串，前后和中间都不要有提示语、空格或括号。"
            ),
        ),
        Cause::ExtraOutput => (
            tr!(
                lang,
                "The right answer is there, among other text",
                "正确答案已经算出，但混有其他内容"
            ),
            tr!(
                lang,
                "Give the answer alone: remove prompts, and send debug prints to standard error.",
                "请只给出答案：去掉提示语，调试信息改为输出到标准错误。"
            ),
        ),
        Cause::WaitsForInput => (
            tr!(
                lang,
                "It gives the right answer, and then fails in reading more input",
                "程序给出了正确答案，但随后因继续读取输入而出错"
            ),
            tr!(
                lang,
                "Remove any pause at the end, such as input('Press Enter').",
                "请去掉结尾的暂停，例如 input('按回车退出')。"
            ),
        ),
        Cause::IgnoresInput => (
            tr!(lang, "The output is the same for every board", "所有状态的输出都一样"),
            tr!(
                lang,
                "The program probably solves a board of its own, and not the one that it is given.",
                "程序很可能求解的是写死的状态，而不是输入的状态。"
            ),
        ),
        Cause::InputStyle(style) => {
            let style = match style {
                OtherStyle::Digits => tr!(lang, "without spaces", "不带空格"),
                OtherStyle::Spaced => tr!(lang, "with spaces between its tiles", "用空格分隔"),
                OtherStyle::Rows => tr!(lang, "a row to a line", "分成多行"),
                OtherStyle::WithGoal => {
                    tr!(lang, "with the goal on a second line", "第二行再给出目标状态")
                }
            };
            (
                tr!(
                    lang,
                    "The program answers rightly when a board is written {style}",
                    "若输入{style}，程序能给出正确答案"
                ),
                tr!(
                    lang,
                    "Here a board is one line, written like {goal}, and nothing follows it.",
                    "本题每个状态只有一行，形如 {goal}，其后没有别的内容。"
                ),
            )
        }
        Cause::OffByOne { is_over: true } => (
            tr!(lang, "The answers are one too many", "答案总是多 1"),
            tr!(
                lang,
                "Count the moves, not the boards on the path: the start is at 0.",
                "请统计移动次数而不是路径上的状态数：初始状态的步数为 0。"
            ),
        ),
        Cause::OffByOne { is_over: false } => (
            tr!(lang, "The answers are one too few", "答案总是少 1"),
            tr!(
                lang,
                "Probably the last move, onto the goal, is not counted.",
                "很可能没有把到达目标的最后一步算进去。"
            ),
        ),
        Cause::PathOffByOne { is_over, is_at_start } => {
            let end = if *is_at_start {
                tr!(lang, "start", "开头")
            } else {
                tr!(lang, "end", "末尾")
            };
            let finding = match is_over {
                true => {
                    tr!(lang, "Each path has a move too many at its {end}", "路径的{end}总是多一步")
                }
                false => tr!(lang, "Each path lacks a move at its {end}", "路径的{end}总是少一步"),
            };
            (
                finding,
                tr!(
                    lang,
                    "Look at where the loop that builds the path starts and stops.",
                    "请检查回溯路径的循环从哪里开始、到哪里结束。"
                ),
            )
        }
        Cause::WrongGoal { goal: other, is_common } => {
            let other = problem.input.board(*other);
            let finding = match *is_common || !subject.hide_secret {
                true => {
                    tr!(lang, "The answers fit the goal {other}", "答案对应的目标状态是 {other}")
                }
                false => tr!(lang, "The answers fit another goal", "答案对应的是另一个目标状态"),
            };
            (finding, tr!(lang, "This problem's goal is {goal}.", "本题的目标状态是 {goal}。"))
        }
        Cause::BelowMinimum { wraps: true } => (
            tr!(
                lang,
                "Some answers are below the minimum, probably because the blank wraps round a row's end",
                "有的答案少于最小步数，很可能是空格从一行的末尾跨到了另一行"
            ),
            wrap_remedy,
        ),
        Cause::BelowMinimum { wraps: false } => (
            tr!(
                lang,
                "Some answers are fewer moves than any path has",
                "有的答案比任何合法路径都短"
            ),
            tr!(
                lang,
                "Print the path for such a board, and check each move and the test for the goal.",
                "请打印这类状态的路径，逐步检查每次移动和到达目标的判断。"
            ),
        ),
        Cause::PathWraps => (
            tr!(
                lang,
                "The paths take short cuts where the blank wraps round a row's end",
                "路径走了捷径：空格从一行的末尾跨到了另一行"
            ),
            wrap_remedy,
        ),
        Cause::NotShortest(suspect) => (
            tr!(lang, "Some answers are longer than the shortest", "有的答案不是最短的"),
            cause_of_length(lang, *suspect),
        ),
        Cause::CountsNodes => (
            tr!(lang, "The answers grow far faster than the depth", "答案随深度增长得过快"),
            tr!(
                lang,
                "They are probably counts of the boards searched, or some other running total. Give the goal's own g instead.",
                "输出的很可能是搜索过的状态数或其他累加值。请改为输出目标状态的 g 值。"
            ),
        ),
        Cause::SwappedDirections(meant) => {
            let pairs = "udlr".chars().zip(meant).filter(|(written, meant)| written != *meant);
            let pairs = pairs
                .map(|(written, meant)| format!("{written}→{meant}"))
                .collect::<Vec<_>>()
                .join(" ");
            (
                tr!(
                    lang,
                    "The paths work with their letters changed ({pairs})",
                    "把字母换一下（{pairs}），路径就是对的"
                ),
                tr!(
                    lang,
                    "A letter names where the blank goes, not the tile: u takes the blank up a row.",
                    "字母表示的是空格而不是数字的移动方向：u 表示空格上移一行。"
                ),
            )
        }
        Cause::ReversedPath { starts_at_goal: false } => (
            tr!(lang, "The paths work when read backwards", "把路径倒过来就是对的"),
            tr!(
                lang,
                "Moves collected from the goal back to the start must be reversed.",
                "从目标回溯得到的移动序列需要反转。"
            ),
        ),
        Cause::ReversedPath { starts_at_goal: true } => (
            tr!(
                lang,
                "The paths lead from the goal to the board",
                "路径是从目标状态走到初始状态的"
            ),
            tr!(
                lang,
                "Reverse them, and turn each move round too.",
                "请反转路径，并把每一步换成相反的方向。"
            ),
        ),
        Cause::WrongAlphabet => (
            tr!(
                lang,
                "The paths work once their moves are translated",
                "把移动换一种写法，路径就是对的"
            ),
            tr!(
                lang,
                "Write each move as one lower-case letter, u, d, l or r, with nothing between.",
                "每一步请只用一个小写字母 u、d、l、r 表示，中间不加任何字符。"
            ),
        ),
        Cause::SolvedBoard => {
            let remedy = match problem.rules.expected_when_solved().as_str() {
                "" if problem.rules.many => tr!(
                    lang,
                    "Its path is empty, and still needs a line.",
                    "此时路径为空，但仍要输出一个空行。"
                ),
                "" => tr!(
                    lang,
                    "Test for the goal before the first move, and give an empty path.",
                    "请在第一次移动之前就判断是否已到达目标，并给出空路径。"
                ),
                _ => tr!(
                    lang,
                    "Test for the goal before the first move, and answer 0.",
                    "请在第一次移动之前就判断是否已到达目标，并输出 0。"
                ),
            };
            (
                tr!(
                    lang,
                    "It fails on a board that is solved already",
                    "初始状态就是目标状态时，程序出错"
                ),
                remedy,
            )
        }
        Cause::FalseUnsolvable(when) => {
            let remedy = match when {
                GivesUp::Always => tr!(
                    lang,
                    "Probably the goal is not {goal}, or the parity test is not made against it.",
                    "很可能目标状态不是 {goal}，或者奇偶性判断没有以它为准。"
                ),
                GivesUp::WhenDeep => tr!(
                    lang,
                    "That happens only on the deeper boards. Possible causes: a move that is never tried, a new board taken for one already seen, or a limit on depth, nodes or time.",
                    "只有较深的状态会这样。可能的原因：漏掉了某种移动，把新状态误判为已访问，或者对深度、结点数、时间设了上限。"
                ),
                GivesUp::Sometimes if problem.rules.goal.shape().columns().is_multiple_of(2) => {
                    tr!(
                        lang,
                        "On a board of even width the parity test must count the blank's row too. Check that, and that no move is missed.",
                        "棋盘列数为偶数时，奇偶性判断还要计入空格所在的行。请检查这一点，以及是否漏掉了某种移动。"
                    )
                }
                GivesUp::Sometimes => tr!(
                    lang,
                    "Check that the parity test leaves the blank out, and that no move is missed.",
                    "请检查奇偶性判断是否排除了空格，以及是否漏掉了某种移动。"
                ),
            };
            (
                tr!(lang, "It gives up on boards that can be solved", "程序把有解的状态当成了无解"),
                remedy,
            )
        }
        Cause::MissingEntryPoint(EntryPoint::Class) => (
            tr!(lang, "There is no class Solution", "没有 Solution 类"),
            tr!(
                lang,
                "The judge calls Solution().salvePuzzle(init, targ), spelt exactly so.",
                "评测调用的是 Solution().salvePuzzle(init, targ)，拼写必须完全一致。"
            ),
        ),
        Cause::MissingEntryPoint(EntryPoint::Method) => (
            tr!(lang, "Solution has no method salvePuzzle", "Solution 类没有 salvePuzzle 方法"),
            tr!(
                lang,
                "Keep the exercise's spelling, and indent the method inside the class.",
                "请保留题目中的拼写，并把方法缩进到类的内部。"
            ),
        ),
        Cause::MissingEntryPoint(EntryPoint::Main) => (
            tr!(lang, "The program has nowhere to start", "程序没有入口"),
            tr!(
                lang,
                "Add a main that reads the board and prints the answer.",
                "请添加 main，读入状态并输出答案。"
            ),
        ),
        Cause::RunsAtImport(failure) => {
            let finding = match failure {
                ImportFailure::Hangs => tr!(
                    lang,
                    "The file never finishes loading, so salvePuzzle is not called",
                    "文件一直没有加载完，salvePuzzle 没有被调用"
                ),
                ImportFailure::ReadsInput => tr!(
                    lang,
                    "The file reads input while it loads, so salvePuzzle is not called",
                    "文件在加载时读取了输入，salvePuzzle 没有被调用"
                ),
                ImportFailure::Ends => tr!(
                    lang,
                    "The program ends while the file loads, before the judge calls salvePuzzle",
                    "程序在加载文件时就结束了，评测还没有调用 salvePuzzle"
                ),
            };
            (
                finding,
                tr!(
                    lang,
                    "Put test code under `if __name__ == '__main__':`.",
                    "请把测试代码放到 `if __name__ == '__main__':` 之下。"
                ),
            )
        }
        Cause::SlowSearch { times } => {
            let point = |&(depth, time): &(usize, _)| {
                let time = duration(time);
                tr!(lang, "{time} at depth {depth}", "深度 {depth} 用时 {time}")
            };
            let times = times
                .iter()
                .filter(|_| !subject.hide_secret)
                .map(point)
                .collect::<Vec<_>>()
                .join(&tr!(lang, ", ", "，"));
            let times =
                if times.is_empty() { times } else { tr!(lang, " ({times})", "（{times}）") };
            (
                tr!(
                    lang,
                    "It is right wherever it finishes, but slows down with depth{times}",
                    "能算完的状态都是对的，但越深越慢{times}"
                ),
                match problem.has_table() {
                    true => tr!(
                        lang,
                        "The timings do not show why. Possible causes: a weak heuristic or none, boards that are searched again, open or seen boards kept in a list that is scanned, or much copying for each board.",
                        "仅凭用时无法确定原因。可能是：启发函数太弱或没有使用，重复搜索同一状态，OPEN 表或判重要遍历列表，或者每个状态的复制开销太大。"
                    ),
                    false => tr!(
                        lang,
                        "The timings do not show why. Possible causes: a weak heuristic, moves that undo the last one, h worked out afresh for each board, or a search that stores every board, where IDA* stores none.",
                        "仅凭用时无法确定原因。可能是：启发函数太弱，没有排除撤销上一步的移动，每个状态都重新计算 h，或者保存了所有状态（IDA* 不需要保存）。"
                    ),
                },
            )
        }
        Cause::NoParityTest => (
            tr!(lang, "It times out only on unsolvable boards", "程序只在无解的状态上超时"),
            tr!(
                lang,
                "Perhaps it searches every board before it gives up, or never gives up. Comparing the parity of inversions with the goal's tells at once.",
                "可能是搜遍了所有状态才放弃，或者始终没有放弃。先比较逆序数的奇偶性与目标是否一致，即可立刻判断。"
            ),
        ),
        Cause::Inadmissible { boards, known } => {
            let (boards, name) = (grouped(*boards), known.map(|known| audit::name(lang, known)));
            let name =
                name.map(|name| tr!(lang, ", which is {name},", "（{name}）")).unwrap_or_default();
            (
                tr!(
                    lang,
                    "calcDistH{name} overestimates on {boards} boards",
                    "calcDistH{name} 在 {boards} 个状态上高估了步数"
                ),
                match problem.rules.answer {
                    AnswerKind::Path => tr!(
                        lang,
                        "A* may then miss the shortest path. This problem takes any legal path, so that costs no marks. The Manhattan distance without the blank never overestimates.",
                        "这样 A* 可能找不到最短路径。本题接受任一合法路径，因此不扣分。不计空格的曼哈顿距离不会高估。"
                    ),
                    _ => tr!(
                        lang,
                        "A* may then miss the shortest path, which this problem requires. The Manhattan distance without the blank never overestimates.",
                        "这样 A* 可能找不到最短路径，而本题要求最短。不计空格的曼哈顿距离不会高估。"
                    ),
                },
            )
        }
        Cause::Inconsistent { boards } => {
            let boards = grouped(*boards);
            (
                tr!(
                    lang,
                    "On {boards} boards calcDistH falls by more than 1 in a move",
                    "在 {boards} 个状态上，走一步后 calcDistH 的减小量超过了 1"
                ),
                tr!(
                    lang,
                    "A* then finds the shortest path only if it reopens closed boards.",
                    "此时 A* 必须重新打开 CLOSED 表中的状态，才能保证路径最短。"
                ),
            )
        }
        Cause::WrongMoveMap => (
            tr!(lang, "moveMap is not a true swap", "moveMap 没有正确地交换两个位置"),
            tr!(
                lang,
                "It must work whichever of i and j is the larger.",
                "无论 i、j 哪个更大，结果都应正确。"
            ),
        ),
    }
}

fn cause_of_length(lang: Lang, suspect: Suspect) -> String {
    match suspect {
        Suspect::Heuristic => tr!(
            lang,
            "Probably that is because calcDistH overestimates.",
            "很可能是因为 calcDistH 高估了步数。"
        ),
        Suspect::OpenList => tr!(
            lang,
            "calcDistH never overestimates, so probably an open board is not updated when a shorter route reaches it, or f is not g + h.",
            "calcDistH 没有高估，所以很可能是找到更短的路径时没有更新 OPEN 表中的状态，或者 f 不等于 g + h。",
        ),
        Suspect::Either => tr!(
            lang,
            "Probably the heuristic overestimates (does it count the blank?), f is not g + h, or an open board is not updated when a shorter route reaches it.",
            "很可能是启发函数高估了（是否把空格也算进去了？），f 不等于 g + h，或者找到更短的路径时没有更新 OPEN 表中的状态。",
        ),
        Suspect::Order => tr!(
            lang,
            "They are far too long, so probably the search is greedy or depth-first: always expand the lowest g + h.",
            "答案长得太多，搜索很可能是贪心或深度优先的：每次应扩展 g + h 最小的状态。",
        ),
    }
}
