//! `--help` in the user's language, which must be known before the command line is parsed.

use std::io::Write;
use std::sync::LazyLock;

use clap::error::ErrorKind;
use npuzzle_core::Lang;

use super::translation;

/// The language is that of `--lang`, or else that of the locale.
pub static LANG: LazyLock<Lang> = LazyLock::new(|| {
    let Some(locale) = value_of_the_lang_option().or_else(sys_locale::get_locale) else {
        return Lang::ENGLISH;
    };
    Lang::of_locale(&locale).unwrap_or(Lang::ENGLISH)
});

/// Finds `--lang CODE` or `--lang=CODE` among the judge's own arguments.
fn value_of_the_lang_option() -> Option<String> {
    let mut words = Vec::new();
    for arg in std::env::args_os().take_while(|arg| arg != "--") {
        words.extend(arg.to_string_lossy().splitn(2, '=').map(String::from));
    }
    let option = words.iter().position(|word| word == "--lang")?;
    words.get(option + 1).cloned()
}

/// Puts a heading over `commands`, which starts with a line end.
pub fn examples(commands: &str) -> String {
    tr!(*LANG, help_examples) + commands
}

/// Prints the help, the version or what is wrong with the command line, and exits.
pub fn exit(error: clap::Error, command: clap::Command) -> ! {
    if *LANG == Lang::ENGLISH {
        error.exit();
    }
    match error.kind() {
        ErrorKind::DisplayVersion => error.exit(),
        ErrorKind::DisplayHelp | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            // The same arguments ask the translated command for the same page of help.
            let translated = translation::with_translated_help(*LANG, command);
            match translated.try_get_matches() {
                Err(translated_help) => translated_help.exit(),
                Ok(_) => error.exit(),
            }
        }
        _ => {
            for line in translation::mistake(*LANG, &error) {
                let _ = anstream::stderr().write_all(line.to_styled_text().as_bytes());
            }
            std::process::exit(error.exit_code())
        }
    }
}
