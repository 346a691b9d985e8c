//! Canvas. A download is flat, and holds only the current attempt:
//! `name[_LATE]_user_attachment_file`. It has no times, but marks late work.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use globset::GlobMatcher;
use npuzzle_core::Lang;
use npuzzle_core::language::extension;
use npuzzle_core::submission::is_source;
use regex::Regex;

use super::system::{
    Explanation, FeedbackFile, Folder, MaximumPlace, Reading, System, Unreadable, Uploads,
};
use crate::facts::hand_in::{Received, Sender};
use crate::facts::label::{Label, without_copy_mark};
use crate::facts::name_words::{
    Kind, Word, {self},
};
use crate::facts::origin::Origin;
use crate::facts::timing::Timing;
use crate::folder::zipped::zipped;
use crate::sheet::{Row, folded};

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
        let mut labels: Vec<_> = folder
            .entries
            .iter()
            .map(|entry| parse(&entry.name))
            .collect();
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
            labels
                .iter_mut()
                .for_each(|label| _ = label.take_if(|it| has_a_number_for_a_name(it)));
        }
        let is_canvass = is_from_canvas(&labels);
        Ok(labels
            .into_iter()
            .filter(|_| is_canvass)
            .map(Reading::from)
            .collect())
    }

    fn could_be_by_chance(&self, name: &str) -> bool {
        NAME.is_match(name)
    }

    /// So that `import util` finds `util-1.py`. A number is the student's own if only it tells two
    /// files apart, or if the entry point has it.
    fn original_name(&self, name: &str, siblings: &[&str], entries: &[GlobMatcher]) -> String {
        let others: Vec<Vec<String>> = siblings.iter().map(|name| shorter_forms(name)).collect();
        let is_among =
            |name: &String, names: &[String]| names.iter().any(|it| it.eq_ignore_ascii_case(name));
        let is_free = |form: &&String| {
            others.iter().filter(|other| is_among(form, other)).count() == 1
                || others.iter().any(|other| is_among(form, &other[..1]))
        };
        let own = shorter_forms(name);
        let mut free = own.iter().filter(is_free);
        let named = free
            .clone()
            .rfind(|form| entries.iter().any(|entry| entry.is_match(form)));
        named.or(free.next_back()).unwrap_or(&own[0]).clone()
    }

    fn holds_only_the_last_attempt(&self) -> bool {
        true
    }

    fn flags_all_late_work(&self) -> bool {
        true
    }

    fn why_nobody_matches(&self, hand_ins: &[&Received]) -> Option<Explanation> {
        let is_anonymous = |received: &&Received| {
            NAME.captures(received.hand_in.name())
                .is_some_and(|it| it.name("anon_id").is_some())
        };
        if !hand_ins.iter().any(is_anonymous) {
            return None;
        }
        Some(|lang| with_advice!(lang, canvas_is_anonymous))
    }

    /// A group's work bears the group's name, and one member's id.
    fn may_be_a_groups(&self, sender: &Sender, name_in_the_sheet: &str) -> bool {
        let (own, listed) = (sender.name.to_lowercase(), name_in_the_sheet.to_lowercase());
        let mut words = listed
            .split(|c: char| !c.is_alphanumeric())
            .filter(|it| !it.is_empty());
        let is_comparable =
            own.is_ascii() && own.contains(char::is_alphabetic) && listed.is_ascii();
        (GROUP.is_match(&own) || is_comparable && !listed.is_empty())
            && !words.any(|word| own.contains(word))
    }

    fn is_its_header(&self, header: &Row) -> bool {
        ["ID", "Section"]
            .iter()
            .all(|name| header.cells.iter().any(|cell| cell == name))
            && ["Student", "LastName"].contains(&header.cell(0))
    }

    fn id_header(&self) -> Option<&'static str> {
        Some("ID")
    }

    fn score_columns(&self, titles: &[String], _: &dyn Fn(usize) -> bool) -> Option<Vec<usize>> {
        Some(
            (0..titles.len())
                .filter(|&at| ASSIGNMENT.is_match(&folded(&titles[at])))
                .collect(),
        )
    }

    /// The number in a header is the assignment's.
    fn maximum_place(&self, _: &[String], _: usize) -> MaximumPlace {
        MaximumPlace::OwnRow
    }

    fn has_a_free_layout(&self) -> bool {
        false
    }

    /// It would take an unknown header for a new assignment.
    fn takes_new_columns(&self) -> bool {
        false
    }

    fn comment_column(&self, _: &[String], _: usize) -> Option<usize> {
        None
    }

    /// Canvas takes a file that names one of the current attempt's attachments, and shows it under
    /// that attachment's name. So the name of a source is best, since any editor opens it as text.
    fn feedback_files(&self, hand_ins: &[&Received], feedback: &str) -> Vec<FeedbackFile> {
        let programs = hand_ins
            .iter()
            .max_by_key(|it| (it.hand_in.has_sources(), it.hand_in.upload));
        let Some(latest) = programs else {
            return Vec::new();
        };
        let current = hand_ins
            .iter()
            .filter(|received| received.came_with(latest));
        let names = current.flat_map(|received| &received.hand_in.sent);
        let attachments = names.filter_map(|name| Some((feedback_name(name)?, parse(name)?)));
        let suitability = |(_, label): &(String, Label)| {
            let is_text = is_source(&label.file) && extension(&label.file) != "ipynb";
            (is_text, extension(&label.file) == "zip", label.upload)
        };
        let Some((name, label)) = attachments.max_by_key(suitability) else {
            return Vec::new();
        };
        if extension(&label.file) != "zip" {
            return vec![FeedbackFile::text(format!("{name}.txt"), feedback)];
        }
        let bytes = zipped([("feedback.txt", feedback.as_bytes())]).expect("it is in memory");
        vec![FeedbackFile {
            name: format!("{name}.zip"),
            bytes,
        }]
    }

    fn steps(&self, lang: Lang, uploads: &Uploads) -> Vec<String> {
        let marks = uploads
            .own_sheet
            .iter()
            .map(|file| tr!(lang, canvas_import_the_marks, file));
        let feedback = uploads
            .zip
            .iter()
            .map(|file| tr!(lang, canvas_upload_the_feedback, file));
        marks.chain(feedback).collect()
    }
}

/// Without its ending. `None` for a text entry or a quiz, which take no file.
fn feedback_name(sent: &str) -> Option<String> {
    let found = NAME.captures(sent)?;
    let attachment = found.name("attachment")?.as_str();
    if let Some(id) = found.name("anon_id") {
        return Some(format!("anon_{}_{attachment}_feedback", id.as_str()));
    }
    // The first two parts that are all digits are taken for the ids, so the name must not be one.
    let name = found.name("name")?.as_str();
    let is_misread = name
        .split('_')
        .any(|part| part.bytes().all(|byte| byte.is_ascii_digit()));
    let name = if is_misread { "student" } else { name };
    Some(format!("{name}_{}_{attachment}_feedback", &found["id"]))
}

fn parse(name: &str) -> Option<Label> {
    let found = NAME.captures(name)?;
    let text = |keys: &[&str]| {
        keys.iter()
            .find_map(|key| found.name(key))
            .map(|m| m.as_str())
    };
    let mut label = Label {
        origin: Origin::Canvas,
        id: text(&["id", "anon_id", "quiz_id"])?.into(),
        name: text(&["name", "quiz_name"]).unwrap_or_default().into(),
        timing: Timing::flagged(text(&["late", "anon_late"]).is_some()),
        file: text(&["file", "entry"])?.into(),
        upload: Some(
            text(&["attachment"])
                .and_then(|number| number.parse().ok())
                .unwrap_or(0),
        ),
        ..Label::default()
    };
    // Such a name is usually the student's number.
    label
        .aliases
        .extend(has_a_number_for_a_name(&label).then(|| label.name.clone()));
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
            && uploads().map(|it| it.upload).collect::<HashSet<_>>().len() == uploads().count()
            && uploads().all(|it| it.upload >= Some(100))
            && !all().all(|it| it.id.len() == 8 && is_a_date(&it.id))
}

/// Names such as `lab_2_1001_main.py` and `jo_2026_10_01.py` look like Canvas's by chance.
fn is_from_canvas(labels: &[Option<Label>]) -> bool {
    let mut by_id = HashMap::<&str, Vec<&Label>>::new();
    labels
        .iter()
        .flatten()
        .for_each(|label| by_id.entry(&label.id).or_default().push(label));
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
        group[1..]
            .iter()
            .any(|other| other.name != first.name || is_a_title || is_odd(other))
    };
    2 * labels.iter().flatten().count() >= labels.len()
        && 2 * by_id.values().filter(is_several_people).count() <= by_id.len()
}

/// The name, and then the name with one more of Canvas's additions taken off each time.
fn shorter_forms(name: &str) -> Vec<String> {
    let shorter = |name: &String| {
        let shorter = RESUBMISSION
            .replace(&without_copy_mark(name).0, "$1$2")
            .into_owned();
        (shorter != *name).then_some(shorter)
    };
    std::iter::successors(Some(name.to_owned()), shorter).collect()
}
