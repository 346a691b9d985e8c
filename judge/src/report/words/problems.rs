//! What is wrong with a problem, or with what was asked of it.

use npuzzle_solver::BoardError;

use super::{Complaint, faults, list, size};
use crate::problem::{Flaw, ProblemError, RequestError};
use crate::report::{Lang, visible};

pub fn problem_error(lang: Lang, error: &ProblemError) -> Complaint {
    let line = error.line.map(|line| format!(":{line}")).unwrap_or_default();
    flaw(lang, &error.flaw).about(&format!("{}{line}", error.file))
}

pub fn request_error(lang: Lang, error: &RequestError) -> Complaint {
    match error {
        RequestError::NoSuchCase { name, groups } => {
            let groups = list(groups);
            Complaint::new(
                tr!(lang, "no group or case has this name", "没有这个名称的分组或测试集"),
                tr!(lang, "The groups are: {groups}.", "现有分组：{groups}。"),
            )
            .about(&format!("--only {name}"))
        }
        RequestError::BadBoard { board, flaw: cause } => {
            let cause = flaw(lang, cause).cause;
            let advice = tr!(lang, "Give another board.", "请换一个状态。");
            Complaint::new(cause, advice).about(&visible::clipped(board, 60))
        }
        RequestError::TooManyBoards(depth) => Complaint::new(
            tr!(
                lang,
                "this puzzle has too many boards to try them all",
                "本题的状态太多，无法逐一尝试"
            ),
            tr!(
                lang,
                "--max-depth can be up to {depth}. With neither that nor --all, the hunt tries a sample.",
                "--max-depth 最大为 {depth}。不加该选项和 --all 时，将抽样尝试。"
            ),
        ),
        RequestError::WhichStarter { problem, names } => {
            let command = |name: &String| {
                format!(
                    "judge list {0} --starter {1} > {1}",
                    super::quoted(problem),
                    super::quoted(name)
                )
            };
            let cause = tr!(lang, "name one of its starter files", "请指定要显示哪个初始代码文件");
            Complaint { cause, advice: names.iter().map(command).collect() }.about(problem)
        }
        RequestError::NoStarter { problem } => Complaint::new(
            tr!(lang, "this problem has no starter file", "这道题没有初始代码"),
            tr!(lang, "Start from an empty file.", "请从空文件开始编写。"),
        )
        .about(problem),
    }
}

pub fn flaw(lang: Lang, flaw: &Flaw) -> Complaint {
    let (cause, advice) = match flaw {
        Flaw::NoSuchProblem { similar } => (
            tr!(
                lang,
                "no problem folder or bundled problem has this name",
                "没有这个题目目录，也没有同名的内置题目"
            ),
            match similar {
                Some(name) => tr!(lang, "Did you mean {name}?", "你是不是想输入 {name}？"),
                None => tr!(
                    lang,
                    "`judge list` shows the bundled ones. The problem comes first, before any submission.",
                    "`judge list` 可列出内置题目。题目应写在程序的前面。",
                ),
            },
        ),
        Flaw::NoManifest => (
            tr!(lang, "this folder has no problem.toml", "该目录中没有 problem.toml"),
            tr!(
                lang,
                "Name the folder that holds problem.toml (not problem.toml.txt), or one of the problems in `judge list`.",
                "请指定含有 problem.toml（不是 problem.toml.txt）的目录，或 `judge list` 列出的题目。",
            ),
        ),
        Flaw::IsAnArchive => (
            tr!(lang, "a problem is a folder, and this is a zip", "题目应是目录，而这是 zip 文件"),
            tr!(
                lang,
                "Unzip it, and name the folder that holds problem.toml.",
                "请先解压，再指定含有 problem.toml 的目录。"
            ),
        ),
        Flaw::Unreadable(cause) => (
            tr!(lang, "cannot be read: {cause}", "无法读取：{cause}"),
            tr!(
                lang,
                "Check that it is there, and that you may read it.",
                "请确认文件存在且有读取权限。"
            ),
        ),
        Flaw::FileTooLarge { max_bytes } => {
            let limit = size(*max_bytes);
            (
                tr!(lang, "larger than the limit of {limit}", "超过了 {limit} 的大小限制"),
                tr!(
                    lang,
                    "Shorten it, or split it into several cases.",
                    "请缩短文件，或拆成多个测试集。"
                ),
            )
        }
        Flaw::TooManyFiles { max } => (
            tr!(lang, "holds more than {max} files", "文件数超过了 {max} 个"),
            tr!(lang, "Remove some.", "请删除一部分。"),
        ),
        Flaw::NoCases => (
            tr!(lang, "this problem has no cases", "这道题没有任何测试集"),
            tr!(
                lang,
                "Put each board in a file such as sample/01.in or secret/01.in.",
                "请把每个状态写入 sample/01.in 或 secret/01.in 这样的文件。",
            ),
        ),
        Flaw::MisplacedCase => (
            tr!(lang, "a case in this place would never be run", "放在这里的测试集不会被运行"),
            tr!(
                lang,
                "Move it to sample/, secret/ or secret/GROUP/. Groups do not nest.",
                "请移到 sample/、secret/ 或 secret/分组/ 下。分组不能再嵌套。",
            ),
        ),
        Flaw::MisnamedFolder { expected } => (
            tr!(lang, "cases under this name would never be run", "这个目录下的测试集不会被运行"),
            tr!(lang, "Rename it to {expected}.", "请改名为 {expected}。"),
        ),
        Flaw::HiddenExtension => (
            tr!(
                lang,
                "the name ends in .txt, so it is not a case file",
                "文件名以 .txt 结尾，不会被当作测试文件"
            ),
            tr!(lang, "Take the .txt off the name.", "请去掉文件名末尾的 .txt。"),
        ),
        Flaw::DuplicateCase => (
            tr!(lang, "another file has the same case name", "已有另一个同名的测试集"),
            tr!(lang, "Rename or delete one of them.", "请重命名或删除其中一个。"),
        ),
        Flaw::AnswerWithoutInput => (
            tr!(
                lang,
                "an answer with no .in file of the same name",
                "这个答案文件没有同名的 .in 文件"
            ),
            tr!(lang, "Add the .in file, or delete this one.", "请补上 .in 文件，或删除此文件。"),
        ),
        Flaw::NoBoard => (
            tr!(lang, "holds no board", "文件中没有棋盘状态"),
            tr!(lang, "Type a board into it, or delete it.", "请写入一个状态，或删除此文件。"),
        ),
        Flaw::BadBoard(error) => (board_error(lang, error), board_advice(lang)),
        Flaw::WrongRows(shape) => (
            tr!(
                lang,
                "its rows do not fit the shape {shape} (rows x columns)",
                "各行的长度与棋盘形状 {shape}（行数x列数）不符"
            ),
            tr!(
                lang,
                "Retype the rows, or correct shape in problem.toml.",
                "请重新排列各行，或更正 problem.toml 中的 shape。"
            ),
        ),
        Flaw::BoardInTextFile => (
            tr!(
                lang,
                "holds a board, but would never be run",
                "文件中是一个棋盘状态，但不会被运行"
            ),
            tr!(lang, "Make its name end in .in.", "请把扩展名改为 .in。"),
        ),
        Flaw::SeveralBoards => (
            tr!(lang, "holds several boards", "文件中有多个棋盘状态"),
            tr!(
                lang,
                "Give each a file of its own, or set many = true under [input] in problem.toml.",
                "请每个状态单独一个文件，或在 problem.toml 的 [input] 下设置 many = true。",
            ),
        ),
        Flaw::Unsolvable { board, goal } => (
            tr!(
                lang,
                "{board} cannot reach the goal {goal}, and this problem has no answer for unsolvable boards",
                "{board} 无法到达目标 {goal}，而这道题没有规定无解时的答案",
            ),
            tr!(
                lang,
                "Swap two tiles to make it solvable, or set unsolvable = \"-1\" in problem.toml.",
                "交换任意两个数字即可使其有解；或在 problem.toml 中设置 unsolvable = \"-1\"。",
            ),
        ),
        Flaw::TooDeepToSolve(board) => (
            tr!(
                lang,
                "the reference search cannot solve {board} within its budget",
                "参考搜索无法在预算内求解 {board}"
            ),
            tr!(lang, "Use a board nearer to the goal.", "请换一个离目标更近的状态。"),
        ),
        Flaw::WrongAnswerFile { wrong, right } => {
            let mistake = faults::mistake(lang, &wrong.mistake);
            let right =
                if right.is_empty() { tr!(lang, "an empty line", "空行") } else { right.clone() };
            (
                tr!(lang, "not a right answer. {mistake}", "不是正确答案。{mistake}"),
                tr!(
                    lang,
                    "Change it to {right}, or delete the file: the judge computes the answers itself.",
                    "请改为 {right}，或删除此文件：评测程序会自行算出答案。",
                ),
            )
        }
        Flaw::Manifest(flaw) => return super::manifests::flaw(lang, flaw),
    };
    Complaint::new(cause, advice)
}

pub fn board_advice(lang: Lang) -> String {
    tr!(
        lang,
        "Write each tile once, row by row, with 0 or x for the blank.",
        "请逐行写出每个数字（各一次），空格用 0 或 x 表示。",
    )
}

pub fn board_error(lang: Lang, error: &BoardError) -> String {
    match (lang, error) {
        (Lang::Zh, BoardError::BadCharacter(character)) => format!("{character:?} 不是合法的数字"),
        (Lang::Zh, BoardError::WrongCount { found, shape }) => {
            format!("找到 {found} 个数字，但 {shape} 的棋盘（含空格）应有 {} 个", shape.cells())
        }
        (Lang::Zh, BoardError::NotSquare(found)) => {
            format!(
                "找到 {found} 个数字，但正方形棋盘应有 4、9 或 16 个；其他棋盘（至多 16 格）需指定 shape"
            )
        }
        (Lang::Zh, BoardError::TileTooHigh { tile, highest }) => {
            format!("数字 {tile} 太大：最大为 {highest}，空格用 0 或 x 表示")
        }
        (Lang::Zh, BoardError::RepeatedTile { tile, missing }) => {
            format!("数字 {tile} 重复出现，而 {missing} 没有出现")
        }
        _ => error.to_string(),
    }
}
