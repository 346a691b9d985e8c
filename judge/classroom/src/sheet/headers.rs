//! What a header says of its column.

use std::sync::LazyLock;

use regex::Regex;

use crate::sheet::{
    folded, {self},
};

type Pattern = LazyLock<Regex>;

const fn pattern(make: fn() -> Regex) -> Pattern {
    LazyLock::new(make)
}

// All are matched against folded text, which has no spaces or capitals.
static ID: Pattern = pattern(|| {
    let english =
        "^(student|user|sis|sisuser|sislogin|net|login|orgdefined)?_?id(number|entifier)?$";
    Regex::new(&format!(
        "{english}|^student_?(no|number)|^username|^matri|[学學工账][号號]"
    ))
    .unwrap()
});
static SERIAL: Pattern = pattern(|| Regex::new(r"^(#|no\.?|nr\.?|序[号號])$").unwrap());
static NAME: Pattern = pattern(|| Regex::new("^(student|full)?_?(name)?$|姓名|全名").unwrap());
static TEAM: Pattern = pattern(|| {
    Regex::new("^((group|team)_?(name)?|gruppe|groupe|grupo|[小分][组組]|[组組]名?)$").unwrap()
});
static SCORE: Pattern =
    pattern(|| Regex::new(r"^marks?\b|grade|score|points|成[绩績]|分[数數]|[得评評]分").unwrap());
static JUST_SCORE: Pattern =
    pattern(|| Regex::new(r"^(grade|score|marks?|points|成绩|分数|得分)($|[(/])").unwrap());
static REMARK: Pattern = pattern(|| {
    Regex::new("remark|comment|notes|feedback|mail|sign|phone|备注|備註|评语|签名|邮|电话").unwrap()
});
static MAXIMUM: Pattern = pattern(|| {
    Regex::new("^(max(imum)?_?(grade|score|points|marks?)?|pointspossible|outof|[满滿]分|最高分)$")
        .unwrap()
});
static PART_OF_NAME: Pattern = pattern(|| {
    Regex::new("^((first|last|given|family|sur|vor|nach)_?name|nom|prénom|姓氏?|名字?)$").unwrap()
});
static FEEDBACK: Pattern = pattern(|| {
    let english = "feedback(comments?|tolearner|tostudent|touser)?|comments?";
    Regex::new(&format!("^({english}|(反馈)?评语|反馈(意见|评论)?)$")).unwrap()
});
static ENDS_IN_MAXIMUM: Pattern = pattern(|| {
    Regex::new(r"^(.+?)[-–:_(]*(max(imum)?\.?(grade|score|points|pts|marks?)?|pointspossible|outof|[满滿]分)\)?$")
        .unwrap()
});

pub fn is_id(header: &str) -> bool {
    ID.is_match(&folded(header))
}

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

pub fn is_just_score(header: &str) -> bool {
    JUST_SCORE.is_match(&folded(header))
}

pub fn is_remark(header: &str) -> bool {
    REMARK.is_match(&folded(header).replace("assign", ""))
}

pub fn is_maximum(header: &str) -> bool {
    MAXIMUM.is_match(&folded(header))
}

/// The folded header of the column whose maximum this one holds, as `Lab 2 - Max Points` does.
pub fn maximum_for(header: &str) -> Option<String> {
    Some(ENDS_IN_MAXIMUM.captures(&folded(header))?[1].to_owned())
}

/// Whether a cell in the column of ids starts a row of sums or of maximums.
pub fn is_a_total(cell: &str) -> bool {
    ["total", "average", "mean", "points"].contains(&&*folded(cell))
}

pub fn is_email(header: &str) -> bool {
    folded(header).contains("mail") || header.contains('邮')
}

/// As `First Name` is.
pub fn is_part_of_name(header: &str) -> bool {
    PART_OF_NAME.is_match(&folded(header))
}

/// For words that go back to the student.
pub fn is_feedback(header: &str) -> bool {
    FEEDBACK.is_match(&folded(header))
}

/// The columns that `wanted` names: by their whole header, or else by what stands before a bracket, or else by
/// their letters, as `E:E`.
pub fn named(headers: &[String], wanted: &str) -> Vec<usize> {
    let wanted = folded(wanted);
    let forms = |column: usize| {
        let header = folded(&headers[column]);
        let start = ["[", "pointsgrade", "("]
            .iter()
            .find_map(|mark| header.rsplit_once(mark));
        let start = start.map_or(&*header, |(start, _)| start).to_owned();
        [
            header,
            start,
            folded(&format!("{0}:{0}", sheet::column_letters(column))),
        ]
    };
    let forms: Vec<_> = (0..headers.len()).map(forms).collect();
    let by = |form: usize| {
        (0..forms.len())
            .filter(|&column| forms[column][form] == wanted)
            .collect()
    };
    (0..3)
        .map(by)
        .find(|columns: &Vec<usize>| !columns.is_empty())
        .unwrap_or_default()
}
