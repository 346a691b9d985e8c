//! Canvas. A download is flat, and holds only the current attempt:
//! `name[_LATE]_user_attachment_file`. It has no times, and takes no feedback in bulk.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use globset::GlobMatcher;
use regex::Regex;

use super::system::{Folder, MaximumPlace, Reading, System, Unreadable};
use crate::label::{Label, without_copy_mark};
use crate::name_words::{self, Kind, Word};
use crate::sheet::{Row, folded};
use crate::{Origin, Student};

/// After the id comes an attachment's number and its name, or the mark of a text entry or a link.
static NAME: LazyLock<Regex> = LazyLock::new(|| {
    let named =
        r"(?<name>[^_]*[^_0-9][^_]*(?:_[^_0-9]+)*?|[0-9]*)(?<late>_LATE|_late)?_(?<id>[0-9]+)";
    let anonymous = r"(?<anon_late>LATE_)?anon_(?<anon_id>[[:alnum:]]+)";
    let quiz = r"(?<quiz_name>.*?)(?<quiz_id>[0-9]+)_question_[0-9]+";
    let file = r"(?:(?<attachment>[0-9]+)_(?<file>.+)|(?<entry>(?:text|link)\.html))";
    Regex::new(&format!("^(?:{anonymous}|{quiz}|{named})_{file}$")).unwrap()
});
/// Canvas adds a number to a name that was used before, or now and then a UUID.
static RESUBMISSION: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^(.+)-(?:[0-9]{1,2}|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})(\.[^.]+)$")
        .unwrap()
});
static GROUP: LazyLock<Regex> = LazyLock::new(|| Regex::new("group|team|gruppe|[组組队]").unwrap());
static ASSIGNMENT: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\([0-9]+\)$").unwrap());

pub struct Canvas;

impl System for Canvas {
    fn origin(&self) -> Origin {
        Origin::Canvas
    }

    fn name(&self) -> &'static str {
        "Canvas"
    }

    fn read(&self, folder: &Folder) -> Result<Vec<Reading>, Unreadable> {
        let mut labels: Vec<_> = folder.entries.iter().map(|entry| parse(&entry.name)).collect();
        for (label, entry) in labels.iter_mut().zip(&folder.entries) {
            // A quiz runs the name and the id together, and a name may end in a digit.
            let of_a_quiz = |it: &&mut Label| entry.name.contains(&format!("{}_question_", it.id));
            if let Some(Label { id, name, .. }) = label.as_mut().filter(of_a_quiz)
                && let Some(at) =
                    (0..id.len().saturating_sub(2)).find(|&at| folder.knows(&id[at..]))
            {
                name.extend(id.drain(..at));
            }
        }
        if !folder.expects(Origin::Canvas) && !numbers_are_canvass(&labels) {
            labels.iter_mut().for_each(|label| _ = label.take_if(|it| has_a_number_for_a_name(it)));
        }
        let is_canvass = is_from_canvas(&labels);
        Ok(labels.into_iter().filter(|_| is_canvass).map(Reading::from).collect())
    }

    /// A group's work bears the group's name, and one member's id.
    fn may_be_a_groups(&self, student: &Student, name_in_the_sheet: &str) -> bool {
        let (own, listed) = (student.name.to_lowercase(), name_in_the_sheet.to_lowercase());
        let mut words = listed.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty());
        let is_comparable =
            own.is_ascii() && own.contains(char::is_alphabetic) && listed.is_ascii();
        (GROUP.is_match(&own) || is_comparable && !listed.is_empty())
            && !words.any(|word| own.contains(word))
    }

    fn is_its_header(&self, header: &Row) -> bool {
        ["ID", "Section"].iter().all(|name| header.cells.iter().any(|cell| cell == name))
            && ["Student", "LastName"].contains(&header.cell(0))
    }

    fn id_header(&self) -> Option<&'static str> {
        Some("ID")
    }

    fn score_columns(&self, titles: &[String], _: &dyn Fn(usize) -> bool) -> Option<Vec<usize>> {
        Some((0..titles.len()).filter(|&at| ASSIGNMENT.is_match(&folded(&titles[at]))).collect())
    }

    /// The number in a header is the assignment's.
    fn maximum_place(&self) -> MaximumPlace {
        MaximumPlace::OwnRow
    }

    /// It would take an unknown header for a new assignment.
    fn takes_new_columns(&self) -> bool {
        false
    }

    fn comment_column(&self, _: &[String], _: usize) -> Option<usize> {
        None
    }
}

/// If the name looks like Canvas's by itself.
pub fn label(name: &str) -> Option<Label> {
    parse(name).filter(|label| !has_a_number_for_a_name(label))
}

fn parse(name: &str) -> Option<Label> {
    let found = NAME.captures(name)?;
    let text = |keys: &[&str]| keys.iter().find_map(|key| found.name(key)).map(|m| m.as_str());
    let mut label = Label {
        origin: Origin::Canvas,
        id: text(&["id", "anon_id", "quiz_id"])?.into(),
        name: text(&["name", "quiz_name"]).unwrap_or_default().into(),
        late: text(&["late", "anon_late"]).is_some(),
        file: text(&["file", "entry"])?.into(),
        attempt: text(&["attachment"]).and_then(|number| number.parse().ok()).unwrap_or(0),
        ..Label::default()
    };
    // Such a name is usually the student's number.
    label.aliases.extend(has_a_number_for_a_name(&label).then(|| label.name.clone()));
    Some(label)
}

fn has_a_number_for_a_name(label: &Label) -> bool {
    !label.name.is_empty() && label.name.bytes().all(|byte| byte.is_ascii_digit())
}

/// Three numbers may also be a class, a student and a date. Canvas's pair each name with one id, and
/// give each file an attachment number of its own.
fn numbers_are_canvass(labels: &[Option<Label>]) -> bool {
    let all = || labels.iter().flatten();
    let distinct = |key: fn(&Label) -> String| all().map(key).collect::<HashSet<_>>().len();
    let uploads = || all().filter(|label| !["text.html", "link.html"].contains(&&*label.file));
    let is_a_date = |text: &str| name_words::split(text).iter().all(Word::may_be_a_date);
    let has_a_real_name = all().any(|label| !has_a_number_for_a_name(label));
    has_a_real_name
        || distinct(|it| it.id.clone()) == distinct(|it| format!("{} {}", it.id, it.name))
            && distinct(|it| it.id.clone()) == distinct(|it| it.name.clone())
            && uploads().map(|it| it.attempt).collect::<HashSet<_>>().len() == uploads().count()
            && uploads().all(|it| it.attempt >= 100)
            && !all().all(|it| it.id.len() == 8 && is_a_date(&it.id))
}

/// Names such as `lab_2_1001_main.py` and `jo_2026_10_01.py` look like Canvas's by chance.
fn is_from_canvas(labels: &[Option<Label>]) -> bool {
    let mut by_id = HashMap::<&str, Vec<&Label>>::new();
    labels.iter().flatten().for_each(|label| by_id.entry(&label.id).or_default().push(label));
    let names: HashSet<_> = labels.iter().flatten().map(|label| &label.name).collect();
    let each_has_its_own_name = names.len() == by_id.len() && names.len() > 2;
    let is_several_people = |group: &&Vec<&Label>| {
        let (first, words) = (group[0], name_words::split(&group[0].name));
        let is_a_title = !words.is_empty()
            && words.iter().all(|word| word.kind != Kind::Name)
            && !each_has_its_own_name
            && !GROUP.is_match(&first.name)
            && !has_a_number_for_a_name(first);
        // Canvas writes names in lower case, and never uses a file's name twice.
        let is_odd =
            |other: &Label| first.name.contains(char::is_uppercase) && other.file == first.file;
        group[1..].iter().any(|other| other.name != first.name || is_a_title || is_odd(other))
    };
    2 * labels.iter().flatten().count() >= labels.len()
        && 2 * by_id.values().filter(is_several_people).count() <= by_id.len()
}

/// The names that one student gave to `files`, so that `import util` finds `util-1.py`. A number is
/// the student's own if only it tells two files apart, or if the entry point has it.
pub fn original_names(files: &[&str], entries: &[GlobMatcher]) -> Vec<String> {
    let shorter = |name: &String| {
        let shorter = RESUBMISSION.replace(&without_copy_mark(name).0, "$1$2").into_owned();
        (shorter != *name).then_some(shorter)
    };
    let forms = |&file: &&str| std::iter::successors(Some(file.to_owned()), shorter).collect();
    let forms: Vec<Vec<String>> = files.iter().map(forms).collect();
    let is_among =
        |name: &String, names: &[String]| names.iter().any(|n| n.eq_ignore_ascii_case(name));
    let is_free = |name: &&String| {
        forms.iter().filter(|other| is_among(name, other)).count() == 1
            || forms.iter().any(|other| is_among(name, &other[..1]))
    };
    let original = |own: &Vec<String>| {
        let mut free = own.iter().filter(is_free);
        let named = free.clone().rfind(|name| entries.iter().any(|entry| entry.is_match(name)));
        named.or(free.next_back()).unwrap_or(&own[0]).clone()
    };
    forms.iter().map(original).collect()
}
