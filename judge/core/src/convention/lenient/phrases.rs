//! The words with which programs say that they have no path to give.

use std::sync::LazyLock;

use regex::Regex;

static NO_SOLUTION: LazyLock<Regex> = LazyLock::new(|| {
    let english = r"(?:^|[:：=])\s*(?:-1|inf)\s*$|[ui]n-?solv|impossible|unreachable|\bfail|no ?(?:\w+ )?(?:solution|path|answer|way|route|result)|n[o'’]t (?:be )?(?:found|find|solv|reach|possible|exist|have a sol)";
    let chinese = "无解|無解|不可[达解能]|[无没]法|不能[到达求]|没有?(?:可行)?(?:解|找到|路径)|找不到|未能?找到|不存在|失败";
    Regex::new(&format!("(?im){english}|{chinese}")).unwrap()
});
static DENIAL: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?i)\b(?:no|not|cannot|never)\b|n['’]t\b|[不无無没未]").unwrap());
static NOTHING_TO_DO: LazyLock<Regex> = LazyLock::new(|| {
    let english = r"already|same|(?:is|equals|at) (?:the )?(?:goal|target|solved)|no (?:move|need|step)|nothing to";
    Regex::new(&format!(
        "(?i){english}|已经?[是为在处]|[无不]需|不用|相同|一致|就是|即[为是]"
    ))
    .unwrap()
});

/// The last line that says that there is no solution.
pub fn says_no_solution(text: &str) -> Option<&str> {
    // One search of the whole text is far quicker than one of each line.
    if !NO_SOLUTION.is_match(text) {
        return None;
    }
    text.lines().rfind(|line| NO_SOLUTION.is_match(line))
}

/// The last line, if it is a denial. At the end of output that holds no answer at all, any denial
/// says that there is none.
pub fn closing_denial(text: &str) -> Option<&str> {
    let last_line = text.trim_end().lines().next_back();
    last_line.filter(|line| DENIAL.is_match(line))
}

/// Whether `text` says that the board is the goal already.
pub fn says_nothing_to_do(text: &str) -> bool {
    NOTHING_TO_DO.is_match(text)
}
