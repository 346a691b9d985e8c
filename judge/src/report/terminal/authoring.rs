//! What `new`, `add` and `export` have written, and what to do next.

use std::path::Path;

use super::notice;
use super::screen::{Line, Screen};
use crate::authoring::{Added, Made, export};
use crate::problem::{Interface, Problem};
use crate::report::words;

/// Below this many characters, a seed can be found by trying them all.
const SAFE_SEED_LENGTH: usize = 16;

pub fn made(screen: &mut Screen, dir: &Path, source: &Problem, made: &Made, seed: Option<&str>) {
    let (lang, dir, cases) =
        (screen.lang, words::quoted(&dir.to_string_lossy()), made.secret_cases);
    screen.print(Line::new(&tr!(
        lang,
        "Made {dir}, with {cases} secret cases. Keep it private: problem.toml holds their seed.",
        "已生成 {dir}，含 {cases} 个隐藏测试集。请勿公开：problem.toml 中有生成它们的种子。",
    )));
    if made.has_another_goal {
        screen.print(notice(
            lang,
            &tr!(
                lang,
                "Any statement, starter and examples were for the old goal, and are left out.",
                "原有的题面、初始代码和示例程序针对的是旧的目标状态，因此没有复制。",
            ),
        ));
    }
    left_out(screen, &made.package.left_out_of(source));
    if made.has_lost_its_points {
        screen.print(notice(lang, &tr!(
            lang,
            "[points] named none of the new groups, and is left out. The cases share 100 points equally.",
            "原有的 [points] 不含新的分组，已去掉。各测试集平分 100 分。",
        )));
    }
    if seed.is_some_and(|seed| seed.len() < SAFE_SEED_LENGTH) {
        screen.print(notice(
            lang,
            &tr!(
                lang,
                "Students have this generator too, and could guess so short a seed.",
                "学生也有同样的生成器，这么短的种子可能被猜到。",
            ),
        ));
    }
    screen.print(Line::new(&tr!(
        lang,
        "For students: judge export {dir} --to student --out practice.zip",
        "发给学生的版本：judge export {dir} --to student --out practice.zip",
    )));
}

fn left_out(screen: &mut Screen, names: &[String]) {
    let (lang, list) = (screen.lang, words::list(names));
    if !names.is_empty() {
        screen.print(notice(lang, &tr!(lang, "Not copied: {list}", "未复制：{list}")));
    }
}

pub fn added(screen: &mut Screen, problem: &Problem, added: &Added) {
    let lang = screen.lang;
    for (board, case) in &added.skipped {
        screen.print(notice(
            lang,
            &tr!(lang, "{board} is in {case} already.", "{board} 已在 {case} 中。"),
        ));
    }
    for (case, file) in &added.cases {
        let (file, answer) = (file.display(), problem.rules.expected_lines(&case.puzzles));
        screen.print(Line::new(&tr!(
            screen.lang,
            "Added {file}, with the answer '{answer}'.",
            "已添加 {file}，答案为“{answer}”。"
        )));
    }
}

pub fn for_students(
    screen: &mut Screen,
    out: &Path,
    not_copied: &[String],
    of_another_depth: usize,
) {
    let out = out.display();
    screen.print(Line::new(&tr!(
        screen.lang,
        "Wrote {out}, with practice cases and nothing secret. Students give its folder, unzipped, to `judge check`.",
        "已生成 {out}，其中只有练习用的测试集，不含任何隐藏内容。学生把（解压后的）目录交给 `judge check` 即可。",
    )));
    left_out(screen, not_copied);
    if of_another_depth > 0 {
        screen.print(notice(screen.lang, &tr!(
            screen.lang,
            "Secret cases whose depth had no other board, so that the practice case is of the nearest: {of_another_depth}.",
            "有 {of_another_depth} 个隐藏测试集找不到同样深度的其他状态，练习用的是深度最接近的状态。",
        )));
    }
}

pub fn for_gradescope(screen: &mut Screen, problem: &Problem, out: &Path) {
    let (out, points) =
        (out.display(), crate::problem::total_points(problem.cases.iter().map(|case| case.points)));
    screen.print(Line::new(&tr!(
        screen.lang,
        "Wrote {out}. Upload it as the autograder of an assignment worth {points} points.",
        "已生成 {out}。请把它作为自动评测程序上传，并把作业总分设为 {points}。",
    )));
    let lang = screen.lang;
    let (memory, default) = (export::gradescope_memory(problem), export::GRADESCOPE_MEMORY_BYTES);
    if memory > default {
        let [memory, default] = [memory, default].map(words::size);
        screen.print(notice(lang, &tr!(
            lang,
            "A case may need {memory} in all, and Gradescope's default container has about {default}. Choose a larger one in the assignment's settings.",
            "一个测试集总共可能需要 {memory} 内存，而 Gradescope 默认的容器只有约 {default}。请在作业设置中选择更大的容器。",
        )));
    }
    if problem.path().is_none() {
        screen.print(notice(lang, &words::public_cases(lang, &problem.name)));
    } else if !problem.cases.iter().any(|case| case.is_secret()) {
        screen.print(notice(
            lang,
            &tr!(
                lang,
                "It has only samples, which students see. `judge new` makes secret cases.",
                "题目只有学生可见的样例。`judge new` 可生成隐藏测试集。",
            ),
        ));
    }
}

pub fn for_kattis(
    screen: &mut Screen,
    problem: &Problem,
    out: &Path,
    has_an_accepted_example: bool,
) {
    let (lang, out) = (screen.lang, out.display());
    screen.print(Line::new(&tr!(
        lang,
        "Wrote {out}. It is pass or fail: points do not carry over.",
        "已生成 {out}。该格式只判定是否通过，不含分值。"
    )));
    let statement = problem.statement("en").ok().flatten().unwrap_or_default();
    if !(statement.is_ascii() && problem.title.is_ascii()) {
        screen.print(notice(lang, &tr!(
            lang,
            "Its statement is plain ASCII, with ? for any other character. Mend problem_statement/problem.en.tex.",
            "导出的题面只含 ASCII 字符，中文等字符已变为 ?。请修改 problem_statement/problem.en.tex。",
        )));
    }
    if !has_an_accepted_example {
        screen.print(notice(lang, &tr!(
            lang,
            "It has no accepted example, and Kattis requires one. Put a right program under submissions/accepted.",
            "题目包中没有正确的示例程序，而 Kattis 要求至少有一个。请在 submissions/accepted 下放入一个。",
        )));
    }
    if problem.interface == Interface::Educoder {
        screen.print(notice(
            lang,
            &tr!(
                lang,
                "Python must read standard input there. Rewrite the statement.",
                "在该平台上 Python 必须从标准输入读取。请修改题面。",
            ),
        ));
    }
}
