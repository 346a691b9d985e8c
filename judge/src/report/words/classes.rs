//! Why a class cannot be graded.

use super::{Complaint, list, shards, sheets, submissions};
use crate::classroom::{ClassError, ClassFlaw, MAX_ENTRIES};
use crate::report::{Lang, visible};

pub fn class_error(lang: Lang, error: &ClassError) -> Complaint {
    let give_a_class = tr!(
        lang,
        "Give the zip from Canvas, Moodle or 学习通, or a folder with one file, folder or zip a student.",
        "请提供从学习通、Canvas 或 Moodle 下载的 zip，或一个目录（每名学生一个文件、目录或 zip）。",
    );
    let complaint = match &error.flaw {
        ClassFlaw::NotIsolated => Complaint::new(
            tr!(
                lang,
                "this machine offers no isolation, so students' programs would run with your rights",
                "本机无法隔离程序，学生的程序将以你的权限运行",
            ),
            tr!(
                lang,
                "`judge doctor` says why. In a throwaway machine or container, add --isolation none.",
                "原因见 `judge doctor`。若在一次性的虚拟机或容器中，可加上 --isolation none。",
            ),
        ),
        ClassFlaw::Download(obstacle) => {
            Complaint::new(submissions::obstacle(lang, obstacle).cause, give_a_class)
        }
        ClassFlaw::TooManyEntries => Complaint::new(
            tr!(lang, "it holds more than {MAX_ENTRIES} files", "文件数超过了 {MAX_ENTRIES} 个"),
            give_a_class,
        ),
        ClassFlaw::NoStudents(names) if names.is_empty() => {
            Complaint::new(tr!(lang, "it holds no submissions", "里面没有提交"), give_a_class)
        }
        ClassFlaw::NoStudents(names) => {
            let names = list(names);
            Complaint::new(
                tr!(lang, "it holds no submissions, only {names}", "里面没有提交，只有 {names}"),
                give_a_class,
            )
        }
        ClassFlaw::Unwritable(cause) => Complaint::new(
            tr!(lang, "cannot be written: {cause}", "无法写入：{cause}"),
            how_to_resume(lang),
        )
        .with_inherited_limits(lang),
        ClassFlaw::InTheWay => Complaint::new(
            tr!(lang, "the judge would write over this file", "评测结果会覆盖这个文件",),
            tr!(
                lang,
                "Move or rename it, or choose another --out.",
                "请移走或改名，或另选 --out 目录。"
            ),
        ),
        ClassFlaw::OutIsTheClass => Complaint::new(
            tr!(lang, "--out is the class itself", "--out 不能是提交所在的目录本身"),
            tr!(lang, "Give the results a folder of their own.", "请为结果另外指定一个目录。"),
        ),
        ClassFlaw::AnotherProblem { earlier, now } => {
            let [earlier, now] = [earlier, now].map(|name| visible::clipped(name, 60));
            Complaint::new(
                tr!(
                    lang,
                    "it holds the results of another problem, {earlier}, whose students and overrides must not be mixed with those of {now}",
                    "其中是另一道题 {earlier} 的结果，它的学生和教师处理记录不能与 {now} 的混在一起",
                ),
                tr!(
                    lang,
                    "Give each assignment an --out of its own. If this is the same assignment, name its folder {earlier} again.",
                    "请为每次作业指定单独的 --out 目录。如果确实是同一次作业，请把题目目录改回 {earlier}。",
                ),
            )
        }
        ClassFlaw::WouldLoseMarks(ids) => {
            let (count, ids) = (super::students::count(lang, ids.len()), list(ids));
            Complaint::new(
                tr!(
                    lang,
                    "it has marks for {count} whose files are neither in this download nor stored here: {ids}",
                    "其中有 {count}的成绩，但本次下载和已保存的记录中都没有他们的文件：{ids}",
                ),
                tr!(
                    lang,
                    "Grade the earlier download again first, choose another --out, or add --drop-absent to forget them.",
                    "请先重新评测之前的下载，或另选 --out 目录，或加上 --drop-absent 放弃这些成绩。",
                ),
            )
        }
        ClassFlaw::IdIsTaken { id, names } => {
            let [id, old, new] = [id, &names[0], &names[1]].map(|text| visible::clipped(text, 50));
            Complaint::new(
                tr!(
                    lang,
                    "it has a mark for {id} {old}, but this download has {id} {new}",
                    "其中已有 {id} {old} 的成绩，但本次下载中是 {id} {new}"
                ),
                tr!(
                    lang,
                    "Correct the id of the new file or, if it is the same student's, give it the earlier name.",
                    "请改正新文件名中的学号；如果是同一名学生，请改用之前的姓名。"
                ),
            )
        }
        ClassFlaw::StoredCopyDamaged => Complaint::new(
            tr!(lang, "the stored copy of a submission is damaged", "已保存的提交副本已损坏"),
            how_to_resume(lang),
        ),
        ClassFlaw::NoShards => shards::none(lang),
        ClassFlaw::ShardsNotReady { count, unready } => shards::not_ready(lang, *count, unready),
        ClassFlaw::Overrides(flaw) => sheets::overrides_flaw(lang, flaw),
        ClassFlaw::Gradebook(flaw) => sheets::gradebook_flaw(lang, flaw),
    };
    let line = error.line.map(|line| format!(":{line}")).unwrap_or_default();
    complaint.about(&format!("{}{line}", error.path.display()))
}

pub fn how_to_resume(lang: Lang) -> String {
    tr!(
        lang,
        "The results so far are stored. The same command will go on from there.",
        "已完成的结果都已保存，再次运行同一命令即可继续。",
    )
}

pub fn public_cases(lang: Lang, problem: &str) -> String {
    tr!(
        lang,
        "The cases of {problem} are public, so a program can simply list their answers. For marks that count, make private ones: judge new DIR --from {problem}",
        "{problem} 的测试集是公开的，程序可以直接写死答案。正式评分请先生成私有测试集：judge new 目录 --from {problem}",
    )
}
