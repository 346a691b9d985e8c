//! What a header says of its column.

use std::sync::LazyLock;

use regex::Regex;

use crate::sheet::{column_letters, folded};

// Every pattern is matched against folded text, which has no spaces or capitals.

static ID: LazyLock<Regex> = LazyLock::new(|| {
    let english =
        "^(student|user|sis|sisuser|sislogin|net|login|orgdefined)?_?id(number|entifier)?$";
    Regex::new(&format!(
        "{english}|^student_?(no|number)|^username|^matri|[学學工账][号號]"
    ))
    .unwrap()
});
static SERIAL: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^(#|no\.?|nr\.?|序[号號])$").unwrap());
static NAME: LazyLock<Regex> =
    LazyLock::new(|| Regex::new("^(student|full)?_?(name)?$|姓名|全名").unwrap());
static TEAM: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new("^((group|team)_?(name)?|gruppe|groupe|grupo|[小分][组組]|[组組]名?)$").unwrap()
});
static SCORE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^marks?\b|grade|score|points|成[绩績]|分[数數]|[得评評]分").unwrap()
});
static JUST_SCORE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^(grade|score|marks?|points|成绩|分数|得分)($|[(/])").unwrap());
static REMARK: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new("remark|comment|notes|feedback|mail|sign|phone|备注|備註|评语|签名|邮|电话").unwrap()
});
static MAXIMUM: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new("^(max(imum)?_?(grade|score|points|marks?)?|pointspossible|outof|[满滿]分|最高分)$")
        .unwrap()
});
static PART_OF_NAME: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new("^((first|last|given|family|sur|vor|nach)_?name|nom|prénom|姓氏?|名字?)$").unwrap()
});
static FEEDBACK: LazyLock<Regex> = LazyLock::new(|| {
    let english = "feedback(comments?|tolearner|tostudent|touser)?|comments?";
    Regex::new(&format!("^({english}|(反馈)?评语|反馈(意见|评论)?)$")).unwrap()
});
static ENDS_IN_MAXIMUM: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^(.+?)[-–:_(]*(max(imum)?\.?(grade|score|points|pts|marks?)?|pointspossible|outof|[满滿]分)\)?$")
        .unwrap()
});

pub fn is_id(header: &str) -> bool {
    ID.is_match(&folded(header))
}

/// Whether the column merely numbers the rows.
pub fn is_serial(header: &str) -> bool {
    SERIAL.is_match(&folded(header))
}

pub fn is_name(header: &str) -> bool {
    !header.is_empty() && NAME.is_match(&folded(header))
}

pub fn is_team(header: &str) -> bool {
    TEAM.is_match(&folded(header))
}

pub fn is_score(header: &str) -> bool {
    SCORE.is_match(&folded(header)) && !is_maximum(header) && maximum_for(header).is_none()
}

/// Whether the header is a word for a score alone, without the name of an assignment.
pub fn is_just_score(header: &str) -> bool {
    JUST_SCORE.is_match(&folded(header))
}

/// Whether the column is for notes, signatures or contact details, and so never for marks.
pub fn is_remark(header: &str) -> bool {
    // "Assignment" has "sign" in it.
    REMARK.is_match(&folded(header).replace("assign", ""))
}

pub fn is_maximum(header: &str) -> bool {
    MAXIMUM.is_match(&folded(header))
}

/// The folded header of the column whose maximum this one holds, as `Lab 2 - Max Points` does.
pub fn maximum_for(header: &str) -> Option<String> {
    let header = folded(header);
    let found = ENDS_IN_MAXIMUM.captures(&header)?;
    Some(found[1].to_owned())
}

/// Whether a cell in the column of ids starts a row of sums or of maximums.
pub fn is_a_total(cell: &str) -> bool {
    ["total", "average", "mean", "points"].contains(&folded(cell).as_str())
}

pub fn is_email(header: &str) -> bool {
    folded(header).contains("mail") || header.contains('邮')
}

/// Whether the column holds one part of each name, as `First Name` does.
pub fn is_part_of_name(header: &str) -> bool {
    PART_OF_NAME.is_match(&folded(header))
}

/// Whether the column is for words that go back to the student.
pub fn is_feedback(header: &str) -> bool {
    FEEDBACK.is_match(&folded(header))
}

/// The indices of the headers that pass the test.
pub fn columns_where(headers: &[String], test: impl Fn(&str) -> bool) -> Vec<usize> {
    (0..headers.len())
        .filter(|&column| test(&headers[column]))
        .collect()
}

/// The columns that `wanted` names: by their whole header, or else by what stands before a bracket,
/// or else by their letters, as in `E:E`.
pub fn named(headers: &[String], wanted: &str) -> Vec<usize> {
    let wanted = folded(wanted);
    let by_header = columns_where(headers, |header| folded(header) == wanted);
    if !by_header.is_empty() {
        return by_header;
    }
    let by_title = columns_where(headers, |header| title_in(&folded(header)) == wanted);
    if !by_title.is_empty() {
        return by_title;
    }
    let as_a_range = |column| format!("{0}:{0}", column_letters(column));
    (0..headers.len())
        .filter(|&column| folded(&as_a_range(column)) == wanted)
        .collect()
}

/// A folded header without what a course system adds after the assignment's title.
fn title_in(header: &str) -> &str {
    for mark in ["[", "pointsgrade", "("] {
        if let Some((title, _)) = header.rsplit_once(mark) {
            return title;
        }
    }
    header
}
