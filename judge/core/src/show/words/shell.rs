//! Words as they must be typed in a shell.

/// Besides letters and digits, these need no quotes in a POSIX shell.
const PLAIN_ON_UNIX: &str = "_-+./:=,@";
/// Besides letters and digits, these need no quotes in cmd or in PowerShell.
const PLAIN_ON_WINDOWS: &str = "_-+./:=\\";
/// Within double quotes, cmd or PowerShell does not take these as text.
const SPECIAL_IN_DOUBLE_QUOTES: [char; 7] = ['$', '`', '%', '"', '“', '”', '„'];
/// PowerShell takes each of these for a single quote.
const SINGLE_QUOTES: [char; 5] = ['\'', '‘', '’', '‚', '‛'];

/// Gives the arguments with spaces between them, each quoted if it needs to be.
pub fn command_line(arguments: &[String]) -> String {
    let words: Vec<String> = arguments.iter().map(|argument| quoted(argument)).collect();
    words.join(" ")
}

/// Quotes the word for this system's shell, if it needs that.
pub fn quoted(word: &str) -> String {
    if cfg!(windows) {
        return quoted_for_windows(word);
    }
    if is_plain(word, PLAIN_ON_UNIX) {
        return word.to_owned();
    }
    shlex::try_quote(word).unwrap_or_default().into_owned()
}

/// This suits cmd and PowerShell alike, where it can. Only PowerShell's single quotes keep `$` and
/// `%` as text.
fn quoted_for_windows(word: &str) -> String {
    if word.contains(SPECIAL_IN_DOUBLE_QUOTES) {
        return in_single_quotes(word);
    }
    if is_plain(word, PLAIN_ON_WINDOWS) {
        return word.to_owned();
    }
    // A backslash before the closing quote would escape it.
    format!("\"{}\"", word.trim_end_matches('\\'))
}

/// Within PowerShell's single quotes, a quote is written twice.
fn in_single_quotes(word: &str) -> String {
    let mut escaped = String::new();
    for character in word.chars() {
        escaped.push(character);
        if SINGLE_QUOTES.contains(&character) {
            escaped.push(character);
        }
    }
    format!("'{escaped}'")
}

fn is_plain(word: &str, plain_punctuation: &str) -> bool {
    let needs_no_quotes = |c: char| c.is_alphanumeric() || plain_punctuation.contains(c);
    !word.is_empty() && word.chars().all(needs_no_quotes)
}
