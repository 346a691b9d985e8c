//! The judge's words, from one Fluent catalogue a language in `i18n/`.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use messages::CATALOGUES;
use npuzzle_solver::{Board, Shape};

pub use fluent_bundle::FluentValue;

/// What `build.rs` has made of the catalogues. English comes first.
#[expect(non_camel_case_types)]
pub mod messages {
    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

/// `tr!(lang, id, name, other = value)` is that message. It does not compile unless the catalogues
/// have the id, with just those variables.
#[macro_export]
macro_rules! tr {
    ($lang:expr, $id:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        let _ = $crate::i18n::messages::$id { $($name: (),)* };
        $crate::i18n::Lang::say($lang, stringify!($id), &[$($crate::variable!($name $(= $value)?)),*]).0
    }};
}

/// As [`tr!`], for a message that has `.advice`. It gives both.
#[macro_export]
macro_rules! with_advice {
    ($lang:expr, $id:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        let _ = $crate::i18n::messages::$id { _advice: (), $($name: (),)* };
        $crate::i18n::Lang::say($lang, stringify!($id), &[$($crate::variable!($name $(= $value)?)),*])
    }};
}

#[macro_export]
macro_rules! variable {
    ($name:ident) => {
        $crate::variable!($name = $name)
    };
    ($name:ident = $value:expr) => {
        (stringify!($name), &$value as &dyn $crate::i18n::Variable)
    };
}

/// A number can select a plural. Text never passes for one, so an id keeps its zeros.
pub trait Variable {
    fn value(&self) -> FluentValue<'static>;
}

macro_rules! variables {
    ($value:expr, $($kind:ty),*) => {$(
        impl Variable for $kind {
            fn value(&self) -> FluentValue<'static> {
                $value(self).into()
            }
        }
    )*};
}

variables!(Clone::clone, u8, i32, u32, u64, usize, f64);
// A program can print an `i64` that no Fluent number holds exactly.
variables!(ToString::to_string, i64, char, str, String, Board, Shape);
variables!(
    ToString::to_string,
    std::io::Error,
    std::path::Display<'_>,
    std::ffi::os_str::Display<'_>
);

impl<T: Variable + ?Sized> Variable for &T {
    fn value(&self) -> FluentValue<'static> {
        T::value(self)
    }
}

/// A language that has a catalogue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lang(usize);

impl Lang {
    pub const ENGLISH: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..CATALOGUES.len()).map(Self)
    }

    /// The best for a locale such as `zh-CN`.
    pub fn of_locale(locale: &str) -> Option<Self> {
        let fits = |lang: &Self| format!("{locale}-").starts_with(&format!("{}-", lang.code()));
        Self::all()
            .filter(fits)
            .max_by_key(|lang| lang.code().len())
    }

    pub fn code(self) -> &'static str {
        CATALOGUES[self.0].0
    }

    /// The message and its advice, for the macros.
    pub fn say(self, id: &str, variables: &[(&str, &dyn Variable)]) -> (String, String) {
        let args: FluentArgs = variables
            .iter()
            .map(|&(name, of)| (name, of.value()))
            .collect();
        let bundle = self.bundle();
        let message = bundle
            .get_message(id)
            .expect("the build has checked the id");
        let advice = message.get_attribute("advice").map(|advice| advice.value());
        let text = |pattern| {
            bundle
                .format_pattern(pattern, Some(&args), &mut Vec::new())
                .into()
        };
        [message.value(), advice]
            .map(|pattern| pattern.map_or(String::new(), text))
            .into()
    }

    /// For a page's script: by the rest of each id, with `{$name}` for each variable.
    pub fn templates(self, prefix: &str) -> BTreeMap<&'static str, String> {
        ids_after(prefix)
            .map(|(id, rest)| (rest, self.say(id, &[]).0))
            .collect()
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; CATALOGUES.len()] =
            [const { OnceLock::new() }; CATALOGUES.len()];
        BUNDLES[self.0].get_or_init(|| {
            let (code, text) = CATALOGUES[self.0];
            let mut bundle = FluentBundle::new_concurrent(Vec::from_iter(code.parse()));
            // Terminals show the marks that would isolate each variable.
            bundle.set_use_isolating(false);
            let resource = FluentResource::try_new(text.replace("\r\n", "\n"));
            bundle.add_resource_overriding(resource.expect("the build has parsed it"));
            bundle
                .add_function("GROUPED", grouped)
                .expect("it is added once");
            bundle
        })
    }
}

/// Each with what follows `prefix`, in the catalogue's order.
pub fn ids_after(prefix: &str) -> impl Iterator<Item = (&'static str, &'static str)> {
    let ids = CATALOGUES[0]
        .1
        .lines()
        .filter(|line| line.starts_with(char::is_alphabetic));
    ids.filter_map(|line| line.split(' ').next())
        .filter_map(move |id| Some((id, id.strip_prefix(prefix)?)))
}

fn grouped<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let [FluentValue::Number(number)] = arguments else {
        return FluentValue::Error;
    };
    let mut digits = number.as_string().into_owned();
    (1..digits.len())
        .rev()
        .skip(2)
        .step_by(3)
        .for_each(|at| digits.insert(at, ','));
    digits.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_select_plurals_and_text_stays_as_it_is() {
        let moves = |lang: Lang| [1, 2].map(|count| tr!(lang, moves, count));
        assert_eq!(moves(Lang::ENGLISH), ["1 move", "2 moves"]);
        assert_eq!(
            moves(Lang::of_locale("zh-Hans-CN").unwrap()),
            ["1 步", "2 步"]
        );
        assert_eq!(
            tr!(Lang::ENGLISH, student_reason, reason = "007 {x}"),
            "reason: 007 {x}"
        );
        let boards = [999, 1000, 181_440].map(|total| tr!(Lang::ENGLISH, audit_all_boards, total));
        assert_eq!(
            boards,
            [
                "On all 999 boards",
                "On all 1,000 boards",
                "On all 181,440 boards"
            ]
        );
        assert_eq!(Lang::of_locale("zha"), None);
    }
}
