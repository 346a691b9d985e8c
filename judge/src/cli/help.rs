//! `--help` in the user's language, which must be known before the command line is parsed.

use std::io::Write;
use std::sync::LazyLock;

use clap::error::ErrorKind;
use npuzzle_core::Lang;

use super::translation;

/// From `--lang`, or else from the locale.
pub static LANG: LazyLock<Lang> = LazyLock::new(|| {
    let args = std::env::args_os().take_while(|arg| arg != "--");
    let args: Vec<String> = args.map(|arg| arg.to_string_lossy().into_owned()).collect();
    let words: Vec<&str> = args.iter().flat_map(|arg| arg.splitn(2, '=')).collect();
    let asked = words
        .windows(2)
        .find(|pair| pair[0] == "--lang")
        .map(|pair| pair[1].to_owned());
    let locale = asked.or_else(sys_locale::get_locale);
    locale
        .and_then(|locale| Lang::of_locale(&locale))
        .unwrap_or(Lang::ENGLISH)
});

/// `commands` starts with a line end.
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
            translated.try_get_matches().err().unwrap_or(error).exit()
        }
        _ => {
            for line in translation::mistake(*LANG, &error) {
                let _ = anstream::stderr().write_all(line.to_styled_text().as_bytes());
            }
            std::process::exit(error.exit_code())
        }
    }
}
