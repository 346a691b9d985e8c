//! What a source file looks like it is for, by its name and by its facts.

use super::{Files, names};
use crate::Language;
use crate::convention::CalledClass;
use crate::language::{self, Reach, SourceFacts};

/// What students put in the name of a version that they have set aside, in lower case.
const SIGNS_OF_AGE: [&str; 8] = [
    "old", "bak", "backup", "copy", "draft", "副本", "旧", "备份",
];

impl Files {
    /// Whether the file has a `main` or, in a script, does more than define things.
    pub(super) fn is_program(&self, name: &str) -> bool {
        self.shows(name, |facts| facts.outline.is_program)
    }

    /// Whether the file is a program, or has a class that the judge knows how to call.
    pub(super) fn can_be_started(&self, name: &str) -> bool {
        self.shows(name, |facts| {
            facts.outline.is_program || has_called_class(facts)
        })
    }

    /// Those of `candidates` that define the name `wanted`.
    pub(super) fn defining<'a>(&self, candidates: &[&'a String], wanted: &str) -> Vec<&'a String> {
        let defines_it = |facts: &SourceFacts| {
            let mut defined = facts.outline.defined_names.iter();
            defined.any(|name| name == wanted)
        };
        let mut defining = candidates.to_vec();
        defining.retain(|name| self.shows(name, defines_it));
        defining
    }

    /// Whether the program made of `used`, with its entry point first, can come to read its input.
    pub(super) fn program_reads_input(&self, used: &[String]) -> bool {
        let all: Vec<_> = used.iter().filter_map(|name| self.facts(name)).collect();
        let reaches: Option<Vec<&Reach>> = all
            .iter()
            .map(|facts| facts.outline.reach.as_ref())
            .collect();
        match reaches {
            Some(reaches) => language::can_come_to_read_input(&reaches),
            None => all.iter().any(|facts| facts.reads_input),
        }
    }
}

pub(super) fn has_called_class(facts: &SourceFacts) -> bool {
    let own = &facts.outline.callable_classes;
    CalledClass::known().any(|class| own.iter().any(|name| name == class.name))
}

/// Whether it has a `main` or, in a script, does more than define things.
pub fn is_program(name: &str, source: &str) -> bool {
    SourceFacts::of(name, source).outline.is_program
}

/// Whether it could be someone's whole answer, and not a helper with a test or a setting in it.
pub fn may_be_an_answer(name: &str, source: &str) -> bool {
    let facts = SourceFacts::of(name, source);
    match &facts.outline.reach {
        Some(reach) => has_called_class(&facts) || language::can_come_to_read_input(&[reach]),
        None => facts.outline.is_program,
    }
}

pub(super) fn is_build_script(name: &str) -> bool {
    let base = names::base(name);
    Language::all().any(|language| language.row().build_scripts.contains(&base))
}

pub(super) fn is_named_main(name: &str) -> bool {
    let stem = names::stem(name).trim_matches('_');
    stem.eq_ignore_ascii_case("main")
}

pub(super) fn is_named_as_test(name: &str) -> bool {
    let stem = names::stem(name).to_lowercase();
    stem.starts_with("test") || stem.ends_with("test") || stem.ends_with("tests")
}

pub(super) fn is_named_as_old(name: &str) -> bool {
    let name = name.to_lowercase();
    SIGNS_OF_AGE.iter().any(|sign| name.contains(sign))
}
