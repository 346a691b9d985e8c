//! What is wrong with a gradebook or an overrides file.

use super::{Complaint, list, quoted, size};
use crate::classroom::{GradebookFlaw, OverridesFlaw};
use crate::report::{Lang, visible};
use crate::sheet::{MAX_CELLS, MAX_FILE_BYTES, SheetError, SheetFlaw};

pub fn sheet_error(lang: Lang, error: &SheetError) -> Complaint {
    let save_as = tr!(
        lang,
        "Save it as CSV, or as xlsx with no password.",
        "请另存为 CSV，或不带密码的 xlsx。"
    );
    let (cause, advice) = match &error.flaw {
        SheetFlaw::Unreadable(cause) => (
            tr!(lang, "cannot be read: {cause}", "无法读取：{cause}"),
            tr!(lang, "Give a CSV or xlsx file.", "请提供 CSV 或 xlsx 文件。"),
        ),
        SheetFlaw::OtherFormat => {
            (tr!(lang, "not a CSV or a plain xlsx file", "不是 CSV 或普通的 xlsx 文件"), save_as)
        }
        SheetFlaw::TooLarge => {
            let limit = size(MAX_FILE_BYTES);
            (
                tr!(
                    lang,
                    "it is larger than {limit}, four times that unpacked, or {MAX_CELLS} cells",
                    "文件超过了 {limit}（解压后为其四倍）或 {MAX_CELLS} 个单元格",
                ),
                tr!(lang, "Keep only this class's rows.", "请只保留本班的行。"),
            )
        }
        SheetFlaw::UnclosedQuote { line } => (
            tr!(lang, "a quote on line {line} is never closed", "第 {line} 行的引号没有闭合"),
            tr!(lang, "Close it, or remove it.", "请补全或删除该引号。"),
        ),
        SheetFlaw::Formula(place) => (
            tr!(lang, "the cell {place} holds a formula", "单元格 {place} 中是公式"),
            tr!(lang, "Name another column with --column.", "请用 --column 另选一列。"),
        ),
    };
    Complaint::new(cause, advice).about(&error.path.display().to_string())
}

pub fn overrides_flaw(lang: Lang, flaw: &OverridesFlaw) -> Complaint {
    let columns = tr!(
        lang,
        "The header has id, and any of score, adjustment, entry, files, reason and name.",
        "表头须有 学号，并可有 成绩、调整、入口、文件、原因、姓名（或 id、score、adjustment、entry、files、reason、name）。",
    );
    let shown = |text: &str| visible::clipped(text, 60);
    let (cause, advice) = match flaw {
        OverridesFlaw::NoHeader => {
            (tr!(lang, "no row is a header with an id column", "没有含“学号”列的表头"), columns)
        }
        OverridesFlaw::MisspeltColumn { found, like } => {
            let name = shown(found);
            (
                tr!(lang, "unknown column '{name}'", "未知的列“{name}”"),
                tr!(
                    lang,
                    "If it is meant to be '{like}', spell it so. If it holds notes, give it a name less like that. {columns}",
                    "如果它是“{like}”列，请改正表头；如果只是备注，请换一个不易混淆的名称。{columns}"
                ),
            )
        }
        OverridesFlaw::RepeatedColumn(name) => {
            let name = shown(name);
            (tr!(lang, "the column '{name}' is there twice", "“{name}”列重复"), columns)
        }
        OverridesFlaw::StrayCell(text) => {
            let text = shown(text);
            (
                tr!(lang, "'{text}' stands under no header", "“{text}”所在的列没有表头"),
                tr!(
                    lang,
                    "Put double quotes round a value that holds a comma.",
                    "含逗号的内容请加上英文双引号。"
                ),
            )
        }
        OverridesFlaw::NoId => (
            tr!(lang, "the row has no id", "该行没有学号"),
            tr!(lang, "Copy the id from grades.xlsx.", "请从 grades.xlsx 复制学号。"),
        ),
        OverridesFlaw::UnknownId(id) => {
            let id = shown(id);
            (
                tr!(lang, "no student has the id '{id}'", "没有学号为“{id}”的学生"),
                tr!(
                    lang,
                    "Copy the id from grades.xlsx. To add a student who sent nothing, fill in the name column too.",
                    "请从 grades.xlsx 复制学号。若要添加未提交的学生，请同时填写“姓名”列。",
                ),
            )
        }
        OverridesFlaw::RepeatedId { id, first_line } => {
            let id = shown(id);
            (
                tr!(
                    lang,
                    "{id} has a row already, on line {first_line}",
                    "{id} 已在第 {first_line} 行出现"
                ),
                tr!(lang, "Give each student one row.", "每名学生只能占一行。"),
            )
        }
        OverridesFlaw::NotANumber(text) => {
            let text = shown(text);
            (
                tr!(lang, "'{text}' is not a number of points", "“{text}”不是分数"),
                tr!(lang, "Write it as 85, 92.5 or -10.", "请写成 85、92.5 或 -10 的形式。"),
            )
        }
        OverridesFlaw::SignedScore(text) => (
            tr!(lang, "the score {text} has a sign", "成绩 {text} 带有正负号"),
            tr!(lang, "A change belongs in the adjustment column.", "加减分请写在“调整”列。"),
        ),
        OverridesFlaw::ScoreAndAdjustment => (
            tr!(lang, "the row has both a score and an adjustment", "该行同时填写了成绩和调整"),
            tr!(lang, "Keep one of them.", "请只保留其中一项。"),
        ),
        OverridesFlaw::BadGlob(cause) => {
            (shown(cause), tr!(lang, "Give the name of the file to run.", "请填写要运行的文件名。"))
        }
        OverridesFlaw::NoSuchFiles(path) => {
            let path = path.display();
            (
                tr!(lang, "there is no file or folder {path}", "文件或目录 {path} 不存在"),
                tr!(
                    lang,
                    "A relative path starts from this file's folder.",
                    "相对路径从本文件所在的目录算起。"
                ),
            )
        }
    };
    Complaint::new(cause, advice)
}

pub fn gradebook_flaw(lang: Lang, flaw: &GradebookFlaw) -> Complaint {
    let choose = |flag: &str, names: &[String]| {
        let names = names.iter().take(40).map(|name| quoted(&visible::clipped(name, 80)));
        let names = names.collect::<Vec<_>>().join("  ");
        tr!(lang, "Choose with {flag}, among: {names}", "请用 {flag} 指定，可选的有：{names}")
    };
    let (cause, advice) = match flaw {
        GradebookFlaw::NoIdColumn { ids, from_moodle } => {
            let ids = list(ids);
            let advice = match from_moodle {
                true => tr!(
                    lang,
                    "Moodle's numbers are only in this assignment's grading worksheet, beside the same names or groups. Give that, or name a column of full names with --id-column.",
                    "Moodle 的编号只见于本次作业的评分表，且姓名或小组须一致。请改用评分表，或用 --id-column 指定姓名列。",
                ),
                false => tr!(
                    lang,
                    "Check that it is this class's. To match by name, give the column of names with --id-column.",
                    "请确认这是本班的名单。若要按姓名匹配，请用 --id-column 指定姓名列。",
                ),
            };
            (
                tr!(
                    lang,
                    "no column holds the students' ids ({ids})",
                    "没有哪一列含有学生的学号（{ids}）"
                ),
                advice,
            )
        }
        GradebookFlaw::RoundedIds(example) => (
            tr!(
                lang,
                "its ids have been rounded, as in {example}",
                "学号已被改写为科学计数法，如 {example}"
            ),
            tr!(
                lang,
                "Export it again, and do not save it from Excel as CSV.",
                "请重新导出，不要再用 Excel 保存为 CSV。"
            ),
        ),
        GradebookFlaw::SeveralIdColumns(names) => (
            tr!(lang, "several columns could be the ids", "有多列都可能是学号"),
            choose("--id-column", names),
        ),
        GradebookFlaw::SeveralSheets(names) => (
            tr!(lang, "the students are on several sheets", "多个工作表中都有这些学生"),
            choose("--sheet", names),
        ),
        GradebookFlaw::NoSuchSheet(names) => {
            (tr!(lang, "it has no such sheet", "没有该工作表"), choose("--sheet", names))
        }
        GradebookFlaw::NoHeader => (
            tr!(lang, "it has no header row", "没有表头"),
            tr!(
                lang,
                "Add one above the students, such as: id,name,score",
                "请在学生名单上方加一行，例如：学号,姓名,成绩"
            ),
        ),
        GradebookFlaw::NoSuchColumn { wanted, headers } => (
            tr!(lang, "it has no column '{wanted}'", "没有“{wanted}”列"),
            choose("--column", headers),
        ),
        GradebookFlaw::WhichColumn(headers) if headers.is_empty() => (
            tr!(lang, "it has no column for the scores", "没有可填写成绩的列"),
            tr!(lang, "Name a new one with --column.", "请用 --column 指定新列的名称。"),
        ),
        GradebookFlaw::WhichColumn(headers) => (
            tr!(lang, "it is not clear which column takes the scores", "无法确定成绩应填入哪一列"),
            choose("--column", headers),
        ),
        GradebookFlaw::NotAScoreColumn(header) => (
            tr!(
                lang,
                "the column '{header}' says who the students are",
                "“{header}”列是学生的学号或姓名"
            ),
            tr!(lang, "Name another with --column.", "请用 --column 另选一列。"),
        ),
        GradebookFlaw::UnclearMaximum(header) => (
            tr!(lang, "it is not clear what '{header}' is out of", "无法确定“{header}”的满分"),
            tr!(lang, "Give the maximum with --out-of.", "请用 --out-of 指定满分。"),
        ),
    };
    Complaint::new(cause, advice)
}
