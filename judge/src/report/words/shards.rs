//! What is said of shards.

use std::collections::BTreeMap;

use super::{Complaint, students};
use crate::classroom::shards::{Recorded, Unready};
use crate::error::Error;
use crate::report::Lang;

pub fn record(error: &Error) -> Recorded {
    Recorded {
        verdict: error.verdict(),
        for_the_instructor: [Lang::En, Lang::Zh].map(|lang| students::reason(lang, error)),
        for_the_student: [Lang::En, Lang::Zh]
            .map(|lang| students::reason_for_the_student(lang, error)),
    }
}

pub fn in_language(lang: Lang, [en, zh]: &[String; 2]) -> String {
    tr!(lang, "{en}", "{zh}")
}

pub(super) fn none(lang: Lang) -> Complaint {
    Complaint::new(
        tr!(lang, "there are no shards here", "该目录中没有分片"),
        tr!(
            lang,
            "Name the --out of `judge grade ... --shard I/N`, once every shard has run.",
            "请在所有分片运行之后，指定 `judge grade ... --shard I/N` 的 --out 目录。",
        ),
    )
}

pub(super) fn not_ready(lang: Lang, count: usize, unready: &[(usize, Unready)]) -> Complaint {
    let mut by_cause = BTreeMap::<Unready, Vec<usize>>::new();
    unready.iter().for_each(|&(index, cause)| by_cause.entry(cause).or_default().push(index));
    let line = |(cause, indices): (Unready, Vec<usize>)| {
        let (cause, indices) = (self::cause(lang, cause), ranges(&indices));
        tr!(lang, "{cause}: {indices}", "{cause}：{indices}")
    };
    let mut advice: Vec<String> = by_cause.into_iter().map(line).collect();
    let (bad, all) =
        (unready.len(), ranges(&unready.iter().map(|&(index, _)| index).collect::<Vec<_>>()));
    advice.push(tr!(
        lang,
        "Run the latest `judge grade` command again with --shard I/{count}, for I = {all}. Stored runs are reused.",
        "请用 --shard I/{count} 再次运行最近的 `judge grade` 命令，其中 I = {all}。已保存的结果会继续使用。",
    ));
    let cause = tr!(
        lang,
        "nothing was merged, since {bad} of {count} shards cannot be used",
        "{count} 个分片中有 {bad} 个不可用，未合并",
    );
    Complaint { cause, advice }
}

fn cause(lang: Lang, cause: Unready) -> String {
    match cause {
        Unready::Missing => tr!(lang, "Missing", "缺失"),
        Unready::Unfinished => tr!(lang, "Unfinished, or still running", "未完成或仍在运行"),
        Unready::OtherJudge => {
            tr!(lang, "Made by another version of the judge", "由其他版本的 judge 生成")
        }
        Unready::OtherCases => tr!(lang, "Made from other cases", "所用的测试集不同"),
        Unready::OtherLimits => tr!(lang, "Made with other limits", "所用的资源限制不同"),
        Unready::OtherSubmissions => tr!(lang, "Made from other submissions", "所用的提交不同"),
        Unready::OtherOptions => tr!(
            lang,
            "Made with another --hunt, --method, --isolation, --cold or --python",
            "所用的 --hunt、--method、--isolation、--cold 或 --python 不同"
        ),
        Unready::Damaged => tr!(lang, "Some stored runs are lost", "部分已保存的结果丢失"),
    }
}

/// `0, 1, 4-9`.
fn ranges(ascending: &[usize]) -> String {
    let range = |run: &[usize]| match run {
        [first, _, .., last] => format!("{first}-{last}"),
        _ => run.iter().map(usize::to_string).collect::<Vec<_>>().join(", "),
    };
    ascending.chunk_by(|a, b| a + 1 == *b).map(range).collect::<Vec<_>>().join(", ")
}
