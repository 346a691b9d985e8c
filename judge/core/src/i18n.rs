//! The judge's words, from one Fluent catalogue a language in `i18n/`.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use messages::{CATALOGUES, Catalogue};
use npuzzle_solver::{Board, Shape};

pub use fluent_bundle::FluentValue;

type Bundle = FluentBundle<FluentResource>;

/// What `build.rs` has made of the catalogues: a list of them, in which English comes first, and a
/// struct for each message.
#[expect(non_camel_case_types)]
pub mod messages {
    pub struct Catalogue {
        pub code: &'static str,
        pub text: &'static str,
    }

    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

/// `tr!(lang, id, name, other = value)` is that message. It does not compile unless the catalogues
/// have the id, with just those variables.
#[macro_export]
macro_rules! tr {
    ($lang:expr, $id:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        let _ = $crate::i18n::messages::$id { $($name: (),)* };
        $crate::i18n::Lang::say($lang, stringify!($id), &[$($crate::variable!($name $(= $value)?)),*])
    }};
}

/// As [`tr!`], for a message that has `.advice`. It gives the message and the advice.
#[macro_export]
macro_rules! with_advice {
    ($lang:expr, $id:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        let _ = $crate::i18n::messages::$id { _advice: (), $($name: (),)* };
        $crate::i18n::Lang::say_with_advice($lang, stringify!($id), &[$($crate::variable!($name $(= $value)?)),*])
    }};
}

/// Makes one variable for the macros above, from `name` or from `name = value`.
#[macro_export]
macro_rules! variable {
    ($name:ident) => {
        $crate::variable!($name = $name)
    };
    ($name:ident = $value:expr) => {
        (stringify!($name), &$value as &dyn $crate::i18n::Variable)
    };
}

/// What can be put in a message. A number can select a plural. Text never passes for a number, so a
/// student's id keeps its zeros.
pub trait Variable {
    fn value(&self) -> FluentValue<'static>;
}

macro_rules! number_variables {
    ($($kind:ty),*) => {$(
        impl Variable for $kind {
            fn value(&self) -> FluentValue<'static> {
                FluentValue::from(*self)
            }
        }
    )*};
}

macro_rules! text_variables {
    ($($kind:ty),*) => {$(
        impl Variable for $kind {
            fn value(&self) -> FluentValue<'static> {
                FluentValue::from(self.to_string())
            }
        }
    )*};
}

number_variables!(u8, i32, u32, u64, usize, f64);
// A program can print an `i64` that no Fluent number holds exactly.
text_variables!(i64);
text_variables!(char, str, String, Board, Shape, std::io::Error);
text_variables!(std::path::Display<'_>, std::ffi::os_str::Display<'_>);

impl<T: Variable + ?Sized> Variable for &T {
    fn value(&self) -> FluentValue<'static> {
        T::value(self)
    }
}

/// A language that has a catalogue. It is an index into `CATALOGUES`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lang(usize);

impl Lang {
    pub const ENGLISH: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..CATALOGUES.len()).map(Self)
    }

    /// Finds the language that best fits a locale such as `zh-CN`.
    pub fn of_locale(locale: &str) -> Option<Self> {
        Self::all()
            .filter(|lang| lang.fits(locale))
            .max_by_key(|lang| lang.code().len())
    }

    fn fits(self, locale: &str) -> bool {
        match locale.strip_prefix(self.code()) {
            Some(rest) => rest.is_empty() || rest.starts_with('-'),
            None => false,
        }
    }

    pub fn code(self) -> &'static str {
        CATALOGUES[self.0].code
    }

    /// Use [`tr!`] instead, which checks the id and the variables.
    pub fn say(self, id: &str, variables: &[(&str, &dyn Variable)]) -> String {
        self.say_with_advice(id, variables).0
    }

    /// Use [`with_advice!`] instead, which checks the id and the variables.
    pub fn say_with_advice(
        self,
        id: &str,
        variables: &[(&str, &dyn Variable)],
    ) -> (String, String) {
        let mut args = FluentArgs::new();
        for &(name, variable) in variables {
            args.set(name, variable.value());
        }
        let bundle = self.bundle();
        let message = bundle
            .get_message(id)
            .expect("the build has checked the id");
        let advice = message.get_attribute("advice").map(|advice| advice.value());
        let format = |pattern| match pattern {
            Some(pattern) => {
                let mut errors = Vec::new();
                let text = bundle.format_pattern(pattern, Some(&args), &mut errors);
                text.into_owned()
            }
            None => String::new(),
        };
        (format(message.value()), format(advice))
    }

    /// Gives a page the messages whose ids start with `prefix`, each by the rest of its id. Fluent
    /// writes a variable that it was not given as `{$name}`, and the page's script fills that in.
    pub fn templates(self, prefix: &str) -> BTreeMap<&'static str, String> {
        let mut templates = BTreeMap::new();
        for id in message_ids() {
            if let Some(key) = id.strip_prefix(prefix) {
                templates.insert(key, self.say(id, &[]));
            }
        }
        templates
    }

    /// A catalogue is parsed when it is first needed.
    fn bundle(self) -> &'static Bundle {
        static BUNDLES: [OnceLock<Bundle>; CATALOGUES.len()] =
            [const { OnceLock::new() }; CATALOGUES.len()];
        BUNDLES[self.0].get_or_init(|| parse(&CATALOGUES[self.0]))
    }
}

fn parse(catalogue: &Catalogue) -> Bundle {
    let locales = catalogue.code.parse().into_iter().collect();
    let mut bundle = Bundle::new_concurrent(locales);
    // Terminals show the marks that would isolate each variable.
    bundle.set_use_isolating(false);
    let text = catalogue.text.replace("\r\n", "\n");
    let resource = FluentResource::try_new(text).expect("the build has parsed it");
    bundle.add_resource_overriding(resource);
    bundle
        .add_function("GROUPED", grouped)
        .expect("it is added once");
    bundle
}

/// Lists the id of every message, in the English catalogue's order.
pub fn message_ids() -> impl Iterator<Item = &'static str> {
    let lines = CATALOGUES[Lang::ENGLISH.0].text.lines();
    lines
        .filter(|line| line.starts_with(char::is_alphabetic))
        .filter_map(|line| line.split(' ').next())
}

/// In a catalogue, `GROUPED($count)` writes a whole number with commas, as in 181,440.
fn grouped<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let [FluentValue::Number(number)] = arguments else {
        return FluentValue::Error;
    };
    let mut digits = number.as_string().into_owned();
    let mut ungrouped = digits.len();
    while ungrouped > 3 {
        ungrouped -= 3;
        digits.insert(ungrouped, ',');
    }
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
