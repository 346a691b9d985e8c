//! What a program did wrong.

use super::{duration, list, moves, size};
use crate::problem::Mistake;
use crate::report::{Lang, Subject, visible};
use crate::runner::{Crash, Limit, MAX_NEW_FILES, MAX_PROCESSES, MAX_THREADS};
use crate::toolchain::CompileError;
use crate::verdict::Fault;

pub fn fault(lang: Lang, subject: &Subject, fault: &Fault) -> String {
    let limits = subject.problem.limits.of(subject.language);
    let found = |names: &[String]| match names {
        [] => String::new(),
        _ => {
            let names = list(names);
            tr!(lang, " Found: {names}.", "找到的是：{names}。")
        }
    };
    match fault {
        Fault::Wrong(wrong) => {
            let (line, mistake) = (wrong.index + 1, mistake(lang, &wrong.mistake));
            match (subject.problem.rules.many, wrong.lines_short) {
                (false, _) => mistake,
                (true, 0) => tr!(lang, "Line {line}: {mistake}", "第 {line} 行：{mistake}"),
                (true, short) => tr!(
                    lang,
                    "Line {line}: {mistake} Each board needs a line, even if empty, and the output is {short} short.",
                    "第 {line} 行：{mistake}每个状态都要占一行（即使是空行），现在少了 {short} 行。",
                ),
            }
        }
        Fault::WrongType { type_name } if type_name == "NoneType" => tr!(
            lang,
            "salvePuzzle returned None. Return the answer as a string: printing it is not enough.",
            "salvePuzzle 返回了 None。请用 return 返回字符串形式的答案，只用 print 输出是不够的。",
        ),
        Fault::WrongType { type_name } => {
            let name = visible::clipped(type_name, 40);
            tr!(
                lang,
                "salvePuzzle returned a value of type {name}, not a string.",
                "salvePuzzle 的返回值类型是 {name}，而不是字符串。",
            )
        }
        Fault::TooSlow { limit } => {
            let limit = duration(*limit);
            tr!(
                lang,
                "The program used more than its {limit} of CPU time.",
                "程序的 CPU 时间超过了 {limit} 的限制。",
            )
        }
        Fault::Asleep { backstop } => {
            let backstop = duration(*backstop);
            tr!(
                lang,
                "The program was stopped after {backstop}, most of it spent sleeping or waiting.",
                "程序在 {backstop} 后被终止，其间大部分时间在休眠或等待。",
            )
        }
        Fault::TooMuchMemory => {
            let limit = size(limits.memory_bytes);
            tr!(
                lang,
                "The program needed more than its {limit} of memory. Look for boards stored again and again, or endless recursion.",
                "程序所需内存超过了 {limit} 的限制。请检查是否反复保存同一状态，或存在无限递归。",
            )
        }
        Fault::TooMuchOutput => {
            let limit = size(limits.output_bytes);
            tr!(
                lang,
                "The output passed its limit of {limit}. Look for a print inside a loop.",
                "输出超过了 {limit} 的限制。请检查循环中是否有输出语句。",
            )
        }
        Fault::TooManyFiles => {
            let limit = size(limits.disk_bytes);
            tr!(
                lang,
                "The program passed the limit on files: it may write {limit}, in {MAX_NEW_FILES} files. Look for a log that grows in a loop.",
                "程序写入的文件超过了限制（{limit}、{MAX_NEW_FILES} 个文件）。请检查循环中是否在不断写日志。"
            )
        }
        Fault::TooManyProcesses => tr!(
            lang,
            "The program passed the limit of {MAX_PROCESSES} processes, or {MAX_THREADS} threads, at once.",
            "程序同时运行的进程超过了 {MAX_PROCESSES} 个，或线程超过了 {MAX_THREADS} 个。",
        ),
        Fault::ThreadCrashed => tr!(
            lang,
            "An exception ended one of the program's threads, and the right answer was not given.",
            "程序的一个线程因异常而终止，没有给出正确答案。",
        ),
        Fault::Crashed(cause) => crash(lang, *cause),
        Fault::ExitStatus(status) => tr!(
            lang,
            "The program ended with an error: its exit status is {status}, not 0.",
            "程序异常结束，退出码为 {status}（正常结束应为 0）。",
        ),
        Fault::NoClass(names) => {
            tr!(lang, "There is no class named Solution.", "没有找到名为 Solution 的类。")
                + &found(names)
        }
        Fault::NoMethod(names) => {
            tr!(
                lang,
                "Solution has no method salvePuzzle (the exercise spells it with an a).",
                "Solution 类没有 salvePuzzle 方法（注意题目拼写为 salve，不是 solve）。",
            ) + &found(names)
        }
        Fault::NeverReturned => tr!(
            lang,
            "The program exited before salvePuzzle returned. Use return, not exit().",
            "salvePuzzle 还没有返回，程序就退出了。请使用 return，而不是 exit()。",
        ),
    }
}

/// A few words, the same for every fault of its kind.
pub fn fault_kind(lang: Lang, fault: &Fault) -> String {
    match fault {
        Fault::Wrong(wrong) => match wrong.mistake {
            Mistake::NoAnswer => tr!(lang, "No answer", "没有给出答案"),
            Mistake::NotJustANumber | Mistake::NotAMove { .. } | Mistake::ExtraLines { .. } => {
                tr!(lang, "Other text in the answer", "答案中有多余内容")
            }
            Mistake::WrongCount { given, minimum } if given < minimum as i64 => {
                tr!(lang, "Fewer moves than possible", "步数少于最小值")
            }
            Mistake::WrongCount { .. } | Mistake::NotShortest { .. } => {
                tr!(lang, "More moves than needed", "步数多于最小值")
            }
            Mistake::LeftTheBoard { .. } => tr!(lang, "Path leaves the board", "路径移出棋盘"),
            Mistake::EndedElsewhere { .. } => tr!(lang, "Path misses the goal", "路径未到达目标"),
            Mistake::SaidUnsolvable { .. } => tr!(lang, "Wrongly says unsolvable", "误判为无解"),
            Mistake::MissedUnsolvable { .. } => {
                tr!(lang, "Misses an unsolvable board", "未识别无解")
            }
        },
        Fault::WrongType { .. } | Fault::NoClass(_) | Fault::NoMethod(_) | Fault::NeverReturned => {
            tr!(lang, "Wrong interface", "不符合 Solution 接口")
        }
        _ => super::verdict(lang, fault.verdict()),
    }
}

pub fn mistake(lang: Lang, mistake: &Mistake) -> String {
    match mistake {
        Mistake::NoAnswer => tr!(lang, "No answer was given.", "没有给出答案。"),
        Mistake::NotJustANumber => tr!(
            lang,
            "The answer must be one whole number and nothing else: no prompts or debug text.",
            "答案只能是一个整数，不能带有提示语或调试信息。",
        ),
        Mistake::WrongCount { given, minimum } => {
            let minimum = moves(lang, *minimum);
            tr!(
                lang,
                "The answer given is {given}, but the minimum is {minimum}.",
                "给出的答案是 {given}，但最少需要 {minimum}。",
            )
        }
        Mistake::NotAMove { index, character } => {
            let (place, character) = (index + 1, visible::spelt_out(&character.to_string()));
            tr!(
                lang,
                "'{character}' is not a move (character {place} of the path). Use only u, d, l and r.",
                "'{character}' 不是合法的移动（路径的第 {place} 个字符）。只能使用 u、d、l、r。",
            )
        }
        Mistake::LeftTheBoard { index, letter, .. } => {
            let place = index + 1;
            tr!(
                lang,
                "Move {place}, '{letter}', takes the blank off the board. The letters name where the blank goes.",
                "第 {place} 步 '{letter}' 把空格移出了棋盘。字母表示的是空格的移动方向。",
            )
        }
        Mistake::EndedElsewhere { moves: count, board } => {
            let count = moves(lang, *count);
            tr!(
                lang,
                "After its {count} the path ends at {board}, which is not the goal.",
                "路径走完 {count}后停在 {board}，没有到达目标状态。",
            )
        }
        Mistake::NotShortest { moves: count, minimum } => tr!(
            lang,
            "The path reaches the goal in {count} moves, but the shortest takes {minimum}.",
            "路径用 {count} 步到达目标状态，但最短路径只需 {minimum} 步。",
        ),
        Mistake::SaidUnsolvable { minimum } => {
            let minimum = moves(lang, *minimum);
            tr!(
                lang,
                "The answer says unsolvable, but this board is solved in {minimum}.",
                "答案认为无解，但该状态 {minimum}即可到达目标。",
            )
        }
        Mistake::MissedUnsolvable { word } => tr!(
            lang,
            "This board cannot reach the goal, so the answer is {word}.",
            "该状态无法到达目标，答案应为 {word}。",
        ),
        Mistake::ExtraLines { boards } => tr!(
            lang,
            "The answers go on after the last board, which is number {boards}.",
            "输入只有 {boards} 个状态，但之后还有多余的输出。",
        ),
    }
}

fn crash(lang: Lang, crash: Crash) -> String {
    match crash {
        Crash::BadAddress => tr!(
            lang,
            "The program crashed with a segmentation fault. Look for an index out of range, a bad pointer or endless recursion.",
            "程序因段错误而崩溃。请检查数组越界、无效指针或无限递归。",
        ),
        Crash::Abort => tr!(
            lang,
            "The program aborted. Look for an uncaught exception, a failed assert or a write past the end of an array.",
            "程序异常中止。请检查未捕获的异常、失败的 assert 或数组越界写入。",
        ),
        Crash::Arithmetic => tr!(
            lang,
            "The program crashed on an arithmetic error, probably a division by zero.",
            "程序因算术错误而崩溃，很可能是除以零。",
        ),
        Crash::Signal(number) => {
            tr!(lang, "The program was ended by signal {number}.", "程序被信号 {number} 终止。")
        }
    }
}

pub fn compile_error(lang: Lang, error: &CompileError) -> String {
    match error {
        CompileError::Refused(output) => output.trim_end().to_owned(),
        CompileError::Stopped(Limit::Memory | Limit::Disk) => tr!(
            lang,
            "The compiler ran out of memory or space. Look for a huge initialised array, or an endless template or include.",
            "编译器耗尽了内存或磁盘空间。请检查是否有带初始值的巨大数组，或无限展开的模板、头文件。",
        ),
        CompileError::Stopped(_) => {
            tr!(lang, "The compiler did not finish in time.", "编译超时。")
        }
        CompileError::NoMainMethod => tr!(
            lang,
            "No class has the method `public static void main(String[] args)`.",
            "没有任何类含有 `public static void main(String[] args)` 方法。",
        ),
    }
}
