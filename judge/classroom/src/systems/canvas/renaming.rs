//! Undoes what Canvas adds to the name of a file that is sent again, so that `import util` finds
//! `util-1.py`.

use std::sync::LazyLock;

use globset::GlobMatcher;
use regex::Regex;

use crate::facts::label::without_copy_mark;

/// Canvas adds a number to a name that was used before, or now and then a UUID.
static RESUBMISSION: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^(.+)-(?:[0-9]{1,2}|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})(\.[^.]+)$")
        .unwrap()
});

/// The shortest form of the name that stands for no other file too. A number is the student's own
/// if it alone tells two files apart, or if the instructor asks for a file by that name. `siblings`
/// include `name` itself.
pub fn original_name(name: &str, siblings: &[&str], entries: &[GlobMatcher]) -> String {
    let siblings_forms: Vec<Vec<String>> = siblings.iter().map(|name| forms_of(name)).collect();
    let mut forms = forms_of(name);
    forms.retain(|form| {
        let is_a_siblings_name = siblings.iter().any(|name| name.eq_ignore_ascii_case(form));
        is_a_siblings_name || count_bearers(form, &siblings_forms) == 1
    });
    let is_asked_for = |form: &str| entries.iter().any(|entry| entry.is_match(form));
    if let Some(form) = forms.iter().rfind(|form| is_asked_for(form)) {
        return form.clone();
    }
    forms.pop().unwrap_or_else(|| name.to_owned())
}

/// How many files have this among the forms of their names.
fn count_bearers(form: &str, forms_of_each_file: &[Vec<String>]) -> usize {
    forms_of_each_file
        .iter()
        .filter(|forms| forms.iter().any(|other| other.eq_ignore_ascii_case(form)))
        .count()
}

/// The name, and then the name with one more of Canvas's additions taken off each time.
fn forms_of(name: &str) -> Vec<String> {
    let mut forms = Vec::new();
    let mut form = name.to_owned();
    loop {
        let (original, _) = without_copy_mark(&form);
        let shorter = RESUBMISSION.replace(&original, "$1$2").into_owned();
        let is_the_shortest = shorter == form;
        forms.push(form);
        if is_the_shortest {
            return forms;
        }
        form = shorter;
    }
}
