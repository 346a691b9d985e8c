//! Reads the names in a Canvas download, and tells them from names that look the same by chance.

use std::collections::HashMap;
use std::sync::LazyLock;

use regex::{Captures, Regex};

use crate::facts::label::NameLabel;
use crate::facts::name_words::{self, Word, WordKind};
use crate::facts::origin::Origin;
use crate::facts::timing::Timing;
use crate::systems::system::{DownloadFolder, FolderEntry, count_distinct};

/// Where a quiz has run a name and an id together, at least this many digits are the id.
const SHORTEST_QUIZ_ID: usize = 3;
/// A lower number in the place of an attachment's is more likely a person's own numbering.
const LOWEST_ATTACHMENT: u64 = 100;

/// After the id comes an attachment's number and its name, or the mark of a text entry or a link.
static NAME: LazyLock<Regex> = LazyLock::new(|| {
    let named =
        r"(?<name>[^_]*[^_0-9][^_]*(?:_[^_0-9]+)*?|[0-9]*)(?<late>_LATE|_late)?_(?<id>[0-9]+)";
    let anonymous = r"(?<anon_late>LATE_)?anon_(?<anon_id>[[:alnum:]]+)";
    let quiz = r"(?<quiz_name>.*?)(?<quiz_id>[0-9]+)_question_[0-9]+";
    let file = r"(?:(?<attachment>[0-9]+)_(?<file>.+)|(?<entry>(?:text|link)\.html))";
    Regex::new(&format!("^(?:{anonymous}|{quiz}|{named})_{file}$")).unwrap()
});
static GROUP: LazyLock<Regex> = LazyLock::new(|| Regex::new("group|team|gruppe|[组組队]").unwrap());

pub fn has_its_form(name: &str) -> bool {
    NAME.is_match(name)
}

pub fn is_anonymous(name: &str) -> bool {
    NAME.captures(name)
        .is_some_and(|found| found.name("anon_id").is_some())
}

pub fn has_a_word_for_a_group(name: &str) -> bool {
    GROUP.is_match(name)
}

/// One label, or none, for each entry. The list is empty if the folder is not from Canvas.
pub fn labels(folder: &DownloadFolder) -> Vec<Option<NameLabel>> {
    let mut labels: Vec<Option<NameLabel>> = folder
        .entries
        .iter()
        .map(|entry| label(entry, folder))
        .collect();
    if !folder.expects(Origin::Canvas) && are_numbers_by_chance(&known(&labels)) {
        labels.fill(None);
    }
    let known = known(&labels);
    if 2 * known.len() < labels.len() || are_mostly_shared_ids(&known) {
        return Vec::new();
    }
    labels
}

fn known(labels: &[Option<NameLabel>]) -> Vec<&NameLabel> {
    labels.iter().flatten().collect()
}

fn label(entry: &FolderEntry, folder: &DownloadFolder) -> Option<NameLabel> {
    let mut label = parse(&entry.name)?;
    let is_from_a_quiz = entry.name.contains(&format!("{}_question_", label.id));
    if is_from_a_quiz {
        give_digits_back_to_the_name(&mut label, folder);
    }
    Some(label)
}

/// A quiz runs the name and the id together, and a name may end in a digit. So the id is the
/// longest end of the digits that is known as one.
fn give_digits_back_to_the_name(label: &mut NameLabel, folder: &DownloadFolder) {
    let Some(last_start) = label.id.len().checked_sub(SHORTEST_QUIZ_ID) else {
        return;
    };
    if let Some(start) = (0..=last_start).find(|&start| folder.knows(&label.id[start..])) {
        label.name.push_str(&label.id[..start]);
        label.id = label.id[start..].to_owned();
    }
}

/// What one name says, without regard to the others in its folder.
pub fn parse(name: &str) -> Option<NameLabel> {
    let found = NAME.captures(name)?;
    let is_late = first_of(&found, &["late", "anon_late"]).is_some();
    let attachment = found.name("attachment");
    let upload = attachment.and_then(|number| number.as_str().parse().ok());
    let mut label = NameLabel {
        origin: Origin::Canvas,
        id: first_of(&found, &["id", "anon_id", "quiz_id"])?.into(),
        name: first_of(&found, &["name", "quiz_name"])
            .unwrap_or_default()
            .into(),
        timing: Timing::flagged(is_late),
        file: first_of(&found, &["file", "entry"])?.into(),
        upload: Some(upload.unwrap_or(0)),
        ..NameLabel::default()
    };
    // Such a name is usually the student's number.
    if has_a_number_for_a_name(&label) {
        label.aliases.push(label.name.clone());
    }
    Some(label)
}

/// The text of the first of these groups that took part in the match.
fn first_of<'t>(found: &Captures<'t>, groups: &[&str]) -> Option<&'t str> {
    let group = groups.iter().find_map(|group| found.name(group))?;
    Some(group.as_str())
}

/// The name under which Canvas takes feedback on the file `sent`, without its ending. It is `None`
/// for a text entry or a quiz, which take no file.
pub fn feedback_stem(sent: &str) -> Option<String> {
    let found = NAME.captures(sent)?;
    let attachment = found.name("attachment")?.as_str();
    if let Some(id) = found.name("anon_id") {
        return Some(format!("anon_{}_{attachment}_feedback", id.as_str()));
    }
    // The first two parts that are all digits are taken for the ids, so the name must not be one.
    let name = found.name("name")?.as_str();
    let would_be_misread = name.split('_').any(is_all_digits);
    let name = if would_be_misread { "student" } else { name };
    Some(format!("{name}_{}_{attachment}_feedback", &found["id"]))
}

fn is_all_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

fn has_a_number_for_a_name(label: &NameLabel) -> bool {
    !label.name.is_empty() && is_all_digits(&label.name)
}

/// Where every name starts with three numbers, those may also be a class, a student and a date.
/// Canvas's pair each name with one id, and give each file an attachment number of its own.
fn are_numbers_by_chance(labels: &[&NameLabel]) -> bool {
    if !labels.iter().all(|label| has_a_number_for_a_name(label)) {
        return false;
    }
    let are_ids_dates = labels.iter().all(|label| is_a_date(&label.id));
    are_ids_dates || !pairs_each_name_with_one_id(labels) || !has_attachment_numbers(labels)
}

fn is_a_date(id: &str) -> bool {
    id.len() == 8 && name_words::split(id).iter().all(Word::may_be_a_date)
}

fn pairs_each_name_with_one_id(labels: &[&NameLabel]) -> bool {
    let ids = count_distinct(labels.iter().map(|label| &label.id));
    let names = count_distinct(labels.iter().map(|label| &label.name));
    let pairs = count_distinct(labels.iter().map(|label| (&label.id, &label.name)));
    ids == pairs && names == pairs
}

fn has_attachment_numbers(labels: &[&NameLabel]) -> bool {
    let numbers: Vec<Option<u64>> = labels
        .iter()
        .filter(|label| label.file != "text.html" && label.file != "link.html")
        .map(|label| label.upload)
        .collect();
    count_distinct(numbers.iter()) == numbers.len()
        && numbers
            .iter()
            .all(|&number| number >= Some(LOWEST_ATTACHMENT))
}

/// Whether most of the ids each stand for several people. That gives away names which look like
/// Canvas's by chance, such as `lab_2_1001_main.py` and `jo_2026_10_01.py`.
fn are_mostly_shared_ids(labels: &[&NameLabel]) -> bool {
    let mut by_id = HashMap::<&str, Vec<&NameLabel>>::new();
    for label in labels {
        by_id.entry(&label.id).or_default().push(label);
    }
    let names = count_distinct(labels.iter().map(|label| &label.name));
    let each_has_its_own_name = names == by_id.len() && names > 2;

    let mut shared_ids = 0;
    for same_id in by_id.values() {
        let [first, others @ ..] = &same_id[..] else {
            continue;
        };
        let is_a_title = !each_has_its_own_name && has_a_title_for_a_name(first);
        if others
            .iter()
            .any(|other| is_a_title || are_two_people(first, other))
        {
            shared_ids += 1;
        }
    }
    2 * shared_ids > by_id.len()
}

/// Whether the name is that of the work, as `lab` is, and not that of a person or a group.
fn has_a_title_for_a_name(label: &NameLabel) -> bool {
    let words = name_words::split(&label.name);
    !words.is_empty()
        && words.iter().all(|word| word.kind != WordKind::Name)
        && !has_a_word_for_a_group(&label.name)
        && !has_a_number_for_a_name(label)
}

/// Whether two labels with one id cannot both be from Canvas, which writes a name in one way and in
/// lower case, and never uses a file's name twice.
fn are_two_people(first: &NameLabel, other: &NameLabel) -> bool {
    let has_capitals = first.name.contains(char::is_uppercase);
    other.name != first.name || (has_capitals && other.file == first.file)
}
