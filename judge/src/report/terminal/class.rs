//! The end of `grade`: how the class did, then what the instructor should look at.

use std::collections::BTreeMap;
use std::path::Path;

use super::notice;
use super::screen::{BAD, FAINT, Line, NOTE, STRONG, Screen, table};
use crate::classroom::out_folder::{FEEDBACK, GRADES_CSV, GRADES_XLSX, REPORT, RESULTS, SOURCES};
use crate::classroom::{Class, Filled, Graded, Override, overrides};
use crate::report::class::Written;
use crate::report::words::students::{self, who};
use crate::report::{Lang, visible, words};
use crate::verdict::Verdict;

const MAX_ROWS: usize = 40;

pub fn class_summary(screen: &mut Screen, class: &Class, out: &Path, written: &Written) {
    let lang = screen.lang;
    let gradebook = class.gradebook.as_ref().zip(written.gradebook.as_ref());
    let sections = [
        overview(lang, class),
        for_each_student(lang, tr!(lang, "Several attempts", "多次提交"), class, |graded| {
            students::attempts(lang, &graded.student)
        }),
        for_each_student(lang, tr!(lang, "Overrides", "教师处理"), class, |graded| {
            students::ruling(lang, graded.ruling.as_ref()?, graded.earned())
        }),
        for_each_student(
            lang,
            tr!(lang, "To review: overrides", "请复核：教师处理记录"),
            class,
            |graded| students::unheeded(lang, graded),
        ),
        for_each_student(
            lang,
            tr!(lang, "To review: blind searches", "请复核：无启发的搜索"),
            class,
            |graded| graded.blind_search().map(|search| words::audit::search(lang, search)),
        ),
        for_each_student(
            lang,
            tr!(
                lang,
                "To review: only input or output seen at fault",
                "请复核：只发现输入输出方面的错误"
            ),
            class,
            |graded| graded.only_fault_of_form().map(|found| words::cause_name(lang, &found.cause)),
        ),
        for_each_student(
            lang,
            tr!(lang, "To review: fail beyond the cases", "请复核：在测试集之外出错"),
            class,
            |graded| students::counterexample(lang, class.problem, graded),
        ),
        identical(lang, class),
        moves(lang, class),
        ungraded(lang, class, out),
        gradebook.map_or(Vec::new(), |(filled, name)| {
            self::gradebook(lang, class, filled, &out.join(name))
        }),
        notices(lang, class, written).iter().map(|text| notice(lang, text)).collect(),
        outputs(lang, out),
    ];
    let sections: Vec<_> = sections.into_iter().filter(|lines| !lines.is_empty()).collect();
    screen.print_all(sections.join(&Line::default()));
}

fn overview(lang: Lang, class: &Class) -> Vec<Line> {
    let (count, isolation) = (students::count(lang, class.students.len()), class.isolation);
    let run = class.cases_run;
    let title = Line::styled(STRONG, &class.problem.title).plain(&format!(": {count}"));
    let facts = tr!(
        lang,
        "cases run now: {run}   isolation: {isolation}",
        "本次运行的测试集：{run}   隔离：{isolation}"
    );
    let mut counts = BTreeMap::<Verdict, usize>::new();
    class.students.iter().for_each(|graded| *counts.entry(graded.verdict()).or_default() += 1);
    let row = |(verdict, count): (_, usize)| {
        vec![Line::new(&words::verdict(lang, verdict)), Line::new(&format!("{count:>4}"))]
    };
    let mut lines = vec![title.with(FAINT, &format!("   {facts}"))];
    lines.extend(table(&counts.into_iter().map(row).collect::<Vec<_>>()));
    let (max, late) = (class.max_score(), class.students.iter().filter(|g| g.student.late).count());
    lines.extend(class.mean_and_median().map(|(mean, median)| {
        Line::new(&tr!(
            lang,
            "Mean {mean}, median {median}, out of {max}.",
            "平均分 {mean}，中位数 {median}，满分 {max}。"
        ))
    }));
    lines.extend((late > 0).then(|| {
        Line::new(&tr!(lang, "Late, with no penalty: {late}.", "迟交（未扣分）：{late} 人。"))
    }));
    let hunts: Vec<_> =
        class.students.iter().filter_map(Graded::hunt).filter(|hunt| hunt.has_run()).collect();
    let (hunted, found) =
        (hunts.len(), hunts.iter().filter(|hunt| hunt.has_counterexample()).count());
    lines.extend((hunted > 0).then(|| {
        Line::new(&tr!(
            lang,
            "Hunted: {hunted}. With a failing board, at no cost in marks: {found}.",
            "已在测试集之外查错：{hunted} 人。找到出错状态（不扣分）：{found} 人。"
        ))
    }));
    lines
}

/// Nothing if there are no rows.
fn section(lang: Lang, title: String, mut rows: Vec<Vec<Line>>) -> Vec<Line> {
    let (count, more) = (rows.len(), rows.len().saturating_sub(MAX_ROWS));
    rows.truncate(MAX_ROWS);
    let title = (count > 0)
        .then(|| Line::styled(STRONG, &tr!(lang, "{title} ({count}):", "{title}（{count}）：")));
    let rest = tr!(lang, "  and {more} more, in {RESULTS}", "  另有 {more} 条，见 {RESULTS}");
    title
        .into_iter()
        .chain(table(&rows))
        .chain((more > 0).then(|| Line::styled(FAINT, &rest)))
        .collect()
}

fn for_each_student(
    lang: Lang,
    title: String,
    class: &Class,
    say: impl Fn(&Graded) -> Option<String>,
) -> Vec<Line> {
    let row = |graded: &Graded| {
        let text = say(graded)?;
        Some(vec![Line::new(&who(&graded.student)), Line::new(&visible::clipped(&text, 300))])
    };
    section(lang, title, class.students.iter().filter_map(row).collect())
}

fn ungraded(lang: Lang, class: &Class, out: &Path) -> Vec<Line> {
    let with = |verdict| {
        for_each_student(lang, words::verdict(lang, verdict), class, |graded| {
            let is_open = graded.verdict() == verdict && graded.score().is_none();
            graded
                .outcome
                .as_ref()
                .err()
                .filter(|_| is_open)
                .map(|error| students::reason(lang, error))
        })
    };
    let (mut attention, mut failures) = (with(Verdict::NeedsAttention), with(Verdict::JudgeError));
    let file = out.join(overrides::DEFAULT_NAME);
    let file = file.display();
    let how = tr!(
        lang,
        "These have no score. To settle one, list it in {file} under the header\n  id,entry,files,score,reason\nwith the file to run, replacement files or a score. Then run the same command again.",
        "这些学生暂无成绩。处理方法：在 {file} 中按表头\n  学号,入口,文件,成绩,原因\n填写要运行的文件名、替换文件的路径或成绩，然后再次运行同一命令。",
    );
    if !attention.is_empty() {
        attention.extend(how.lines().map(|line| Line::styled(NOTE, line)));
    }
    let how = tr!(
        lang,
        "The judge could not grade these. Mend the cause, and run the same command again.",
        "这些学生未能评测。请排除故障后再次运行同一命令。",
    );
    if !failures.is_empty() {
        failures.push(Line::styled(BAD, &how));
    }
    [attention, failures].concat()
}

fn identical(lang: Lang, class: &Class) -> Vec<Line> {
    let mut groups = BTreeMap::<usize, Vec<String>>::new();
    for graded in &class.students {
        if let Some(number) = graded.identical_set() {
            groups.entry(number).or_default().push(who(&graded.student));
        }
    }
    let rows = groups.values().map(|group| vec![Line::new(&words::list(group))]);
    section(lang, tr!(lang, "Sets of identical submissions", "完全相同的提交"), rows.collect())
}

fn moves(lang: Lang, class: &Class) -> Vec<Line> {
    let Some(previous) = &class.previous else { return Vec::new() };
    let shown =
        |score: Option<f64>| score.map_or(tr!(lang, "none", "无"), |score| score.to_string());
    let rows = class.moves().into_iter().map(|moved| {
        let from = moved.from.map_or(tr!(lang, "new", "新增"), shown);
        vec![Line::new(&who(moved.student)), Line::new(&format!("{from} -> {}", shown(moved.to)))]
    });
    let mut lines = section(lang, tr!(lang, "Scores that moved", "成绩变化"), rows.collect());
    if lines.is_empty() {
        lines.push(Line::new(&tr!(
            lang,
            "No score has moved since the last run.",
            "与上次相比，成绩没有变化。"
        )));
    }
    let dropped = class.dropped(previous).map(|mark| {
        let name = visible::clipped(&format!("{} {}", mark.id, mark.name), 50);
        vec![Line::new(&name), Line::new(&shown(mark.score))]
    });
    lines.extend(section(lang, tr!(lang, "No longer listed", "已移除"), dropped.collect()));
    lines
}

fn gradebook(lang: Lang, class: &Class, filled: &Filled, path: &Path) -> Vec<Line> {
    let Filled { column, out_of, cells_filled, .. } = filled;
    let path = path.display();
    let mut lines = vec![Line::styled(STRONG, &tr!(lang, "Gradebook: ", "成绩册：")).plain(&tr!(
        lang,
        "{path}, column '{column}', out of {out_of}. Cells filled: {cells_filled}.",
        "{path}，“{column}”列，满分 {out_of}，已填写 {cells_filled} 格。",
    ))];
    lines.extend(filled.is_new_column.then(|| {
        notice(
            lang,
            &tr!(
                lang,
                "The sheet had no such column, so it was added.",
                "表中原本没有这一列，已新增。"
            ),
        )
    }));
    lines.extend(filled.is_scale_assumed.then(|| {
        notice(lang, &tr!(
            lang,
            "The sheet states no maximum, so these marks are out of the problem's {out_of}. If the column has another, give it with --out-of.",
            "表中没有写明满分，因此按题目的满分 {out_of} 填写。若该列满分不同，请用 --out-of 指定。"
        ))
    }));
    lines.extend(filled.overruled_maximum.map(|stated| {
        notice(
            lang,
            &tr!(
                lang,
                "The sheet says that this column is out of {stated}, but --out-of says {out_of}.",
                "表中写明该列满分为 {stated}，但 --out-of 指定的是 {out_of}。"
            ),
        )
    }));
    let row = |text: &str| vec![Line::new(&visible::clipped(text, 100))];
    let name = |index: usize| who(&class.students[index].student);
    let names = |indices: &[usize]| indices.iter().map(|&index| row(&name(index))).collect();
    let absent = filled.sent_nothing.iter().map(|(id, name)| row(&format!("{id} {name}")));
    let with_text = |pairs: &[(usize, String)]| {
        pairs.iter().map(|(index, text)| [row(&name(*index)), row(text)].concat()).collect()
    };
    let sections = [
        (tr!(lang, "Marks that were replaced", "被替换的原有成绩"), with_text(&filled.replaced)),
        (
            tr!(lang, "Cells left as they were", "保留了原有文字的单元格"),
            with_text(&filled.left_alone),
        ),
        (tr!(lang, "Sent nothing", "未提交"), absent.collect()),
        (tr!(lang, "Not on the roster", "不在名单中"), names(&filled.not_on_roster)),
        (
            tr!(lang, "The roster has another name for this id", "学号与名单中的姓名不符"),
            with_text(&filled.other_name),
        ),
    ];
    lines.extend(sections.into_iter().flat_map(|(title, rows)| section(lang, title, rows)));
    lines
}

fn notices(lang: Lang, class: &Class, written: &Written) -> Vec<String> {
    let mut notices = Vec::new();
    let mut about = |names: Vec<String>, say: &dyn Fn(String) -> String| {
        notices.extend((!names.is_empty()).then(|| say(words::list(&names))));
    };
    let those = |test: &dyn Fn(&Graded) -> bool| -> Vec<String> {
        class.students.iter().filter(|graded| test(graded)).map(|g| who(&g.student)).collect()
    };
    about(class.notices.passed_over.clone(), &|names| {
        tr!(lang, "Taken to be no student's: {names}", "以下文件未视为学生的提交：{names}")
    });
    about(class.notices.outranked.clone(), &|names| {
        tr!(
            lang,
            "Not used, since an earlier download has a later attempt, or has the program: {names}",
            "之前的下载中有更晚的提交或有程序，因此未采用：{names}",
        )
    });
    about(class.notices.changed_names.iter().map(|names| names.join(" -> ")).collect(), &|names| {
        tr!(
            lang,
            "Earlier work was replaced by work with the same id and another name. Check that it is the same student's: {names}",
            "之前的提交已被学号相同、姓名不同的提交替换，请确认是同一名学生：{names}",
        )
    });
    about(class.notices.ignored_columns.clone(), &|names| {
        tr!(
            lang,
            "Columns of the overrides that were taken for notes, and change nothing: {names}",
            "教师处理表中的以下列被视为备注，不起作用：{names}"
        )
    });
    let kept = those(&|graded| graded.is_kept);
    let count = students::count(lang, kept.len());
    about(kept, &|_| {
        tr!(
            lang,
            "Kept from earlier downloads: {count}. --drop-absent forgets them.",
            "保留了之前下载中的 {count}。加上 --drop-absent 可移除。",
        )
    });
    about(those(&|graded| graded.score() > Some(class.max_score())), &|names| {
        tr!(
            lang,
            "Above the maximum, which Moodle would ignore: {names}",
            "成绩超过满分（Moodle 会忽略）：{names}"
        )
    });
    about(those(&|graded| graded.hunt().is_some_and(|hunt| !hunt.has_run())), &|names| {
        tr!(
            lang,
            "The hunt could not run for these, and `judge hunt` says why: {names}",
            "以下学生的查错未能运行（原因见 `judge hunt`）：{names}"
        )
    });
    let has_search =
        |graded: &Graded| graded.report().is_some_and(|report| report.search.is_some());
    about(those(&|graded| !class.problem.has_table() && has_search(graded)), &|_| {
        tr!(
            lang,
            "The searches were not examined: that needs a board of at most ten cells.",
            "未检查搜索方法：该功能只支持不超过 10 格的棋盘。"
        )
    });
    about(class.lapsed_overrides().into_iter().map(who).collect(), &|names| {
        tr!(
            lang,
            "Had an override in the last run, and not in this one: {names}",
            "上次有教师处理记录而本次没有：{names}"
        )
    });
    let was_out_of = class.previous.as_ref().and_then(|previous| previous.max_score);
    let (max, old_max) = (class.max_score(), was_out_of.unwrap_or(class.max_score()));
    let is_in_points = |ruling: &Override| ruling.score.or(ruling.adjustment).is_some();
    about(
        those(&|graded| max != old_max && graded.ruling.as_ref().is_some_and(is_in_points)),
        &|names| {
            tr!(
                lang,
                "The problem is now out of {max}, and was out of {old_max}. Overrides are not rescaled: {names}",
                "题目的满分已由 {old_max} 变为 {max}，但教师处理的分数不会随之换算：{names}"
            )
        },
    );
    about(written.stale_gradebooks.clone(), &|names| {
        tr!(
            lang,
            "{names} is from an earlier run. --gradebook brings it up to date.",
            "{names} 是之前生成的，加上 --gradebook 可更新。"
        )
    });
    about(written.set_aside.clone(), &|names| {
        tr!(
            lang,
            "Files that had been changed were moved, to make way for new ones: {names}",
            "为写入新结果，被修改过的文件已移至：{names}",
        )
    });
    notices
}

fn outputs(lang: Lang, out: &Path) -> Vec<Line> {
    let others = [GRADES_XLSX, GRADES_CSV, RESULTS, FEEDBACK, SOURCES].join(", ");
    let report = out.join(REPORT);
    let report = report.display();
    vec![Line::new(&tr!(
        lang,
        "Open {report}. Beside it: {others}",
        "请打开 {report}。同一目录下还有：{others}"
    ))]
}
