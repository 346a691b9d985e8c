//! The words that clap writes by itself, for a user whose language is not English.
//!
//! Help is translated by setting clap's headings and texts. A mistake on the command line is told
//! afresh, from the error's kind and context.

use std::error::Error;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Command};
use npuzzle_core::Lang;
use npuzzle_core::show::render::line::{BAD, Line};

/// Gives a command that is meant only for showing help.
pub fn with_translated_help(lang: Lang, mut command: Command) -> Command {
    // Building adds `--help`, `--version` and the `help` command.
    command.build();
    translate_command(lang, command)
}

fn translate_command(lang: Lang, mut command: Command) -> Command {
    if command.get_name() == "help" {
        command = command.about(tr!(lang, help_help_command));
    }
    let style = *command.get_styles().get_usage();
    let usage = format!("{style}{}{style:#} {{usage}}", tr!(lang, help_usage));
    let template = format!("{{about-with-newline}}\n{usage}\n\n{{all-args}}{{after-help}}");
    command
        .help_template(template)
        .subcommand_help_heading(tr!(lang, help_commands_heading))
        .mut_args(|arg| translate_arg(lang, arg))
        .mut_subcommands(|inner| translate_command(lang, inner))
}

fn translate_arg(lang: Lang, mut arg: Arg) -> Arg {
    if arg.get_help_heading().is_none() {
        let heading = if arg.is_positional() {
            tr!(lang, help_arguments_heading)
        } else {
            tr!(lang, help_options_heading)
        };
        arg = arg.help_heading(heading);
    }
    match arg.get_action() {
        ArgAction::Help if arg.get_long_help().is_some() => arg
            .help(tr!(lang, help_help_in_short))
            .long_help(tr!(lang, help_help_in_full)),
        ArgAction::Help => arg.help(tr!(lang, help_help)),
        ArgAction::Version => arg.help(tr!(lang, help_version)),
        action if action.takes_values() => describe_values(lang, arg),
        _ => arg,
    }
}

/// clap's notes of the default and of the possible values cannot be reworded, so ours replace them.
fn describe_values(lang: Lang, mut arg: Arg) -> Arg {
    let mut phrases = Vec::new();
    if let Some(own) = arg.get_help() {
        phrases.push(own.to_string());
    }
    if let Some(default) = arg.get_default_values().first() {
        phrases.push(tr!(lang, help_default, value = default.display()));
    }
    let values = arg.get_possible_values();
    if !values.is_empty() {
        let names: Vec<&str> = values.iter().map(|value| value.get_name()).collect();
        phrases.push(tr!(lang, help_possible_values, values = names.join(", ")));
    }
    let help = phrases.join(" ");

    let mut explanations = String::new();
    for value in &values {
        if let Some(meaning) = value.get_help() {
            explanations += &format!("\n- {}: {meaning}", value.get_name());
        }
    }
    if !explanations.is_empty() {
        arg = arg.long_help(format!("{help}\n{explanations}"));
    }
    arg.help(help)
        .hide_default_value(true)
        .hide_possible_values(true)
}

/// Says what is wrong with the command line, and what to try.
pub fn mistake(lang: Lang, error: &clap::Error) -> Vec<Line> {
    let label = Line::styled(BAD, &tr!(lang, label_error));
    let Some(cause) = cause(lang, error) else {
        let mut lines = vec![label.plain(&tr!(lang, usage_other))];
        lines.extend(error.render().to_string().lines().map(Line::new));
        return lines;
    };

    let mut lines = vec![label.plain(&cause)];
    if let Some(values) = context(error, ContextKind::ValidValue) {
        lines.push(Line::new(&tr!(lang, usage_possible_values, values)));
    }
    let suggestions = [
        ContextKind::SuggestedSubcommand,
        ContextKind::SuggestedArg,
        ContextKind::SuggestedValue,
    ];
    for kind in suggestions {
        if let Some(similar) = context(error, kind) {
            lines.push(Line::new(&tr!(lang, usage_did_you_mean, similar)));
        }
    }
    lines.push(Line::new(&tr!(lang, usage_see_help)));
    lines
}

/// Gives `None` for the rarer mistakes, for which we have no sentence.
fn cause(lang: Lang, error: &clap::Error) -> Option<String> {
    if error.kind() == ErrorKind::InvalidSubcommand {
        let name = context(error, ContextKind::InvalidSubcommand)?;
        return Some(tr!(lang, usage_unknown_command, name));
    }
    let arg = context(error, ContextKind::InvalidArg)?;
    let sentence = match error.kind() {
        ErrorKind::UnknownArgument => tr!(lang, usage_unknown_argument, arg),
        ErrorKind::MissingRequiredArgument => tr!(lang, usage_missing_arguments, arg),
        ErrorKind::InvalidValue => match context(error, ContextKind::InvalidValue) {
            Some(value) => tr!(lang, usage_invalid_value, arg, value),
            None => tr!(lang, usage_missing_value, arg),
        },
        ErrorKind::ValueValidation => {
            let value = context(error, ContextKind::InvalidValue)?;
            let reason = error.source()?.to_string();
            tr!(lang, usage_refused_value, arg, value, reason)
        }
        ErrorKind::ArgumentConflict => {
            let other = context(error, ContextKind::PriorArg)?;
            if other == arg {
                tr!(lang, usage_repeated, arg)
            } else {
                tr!(lang, usage_conflict, arg, other)
            }
        }
        _ => return None,
    };
    Some(sentence)
}

/// Gives one fact of the error as text, unless it is absent or empty.
fn context(error: &clap::Error, kind: ContextKind) -> Option<String> {
    let text = error.get(kind)?.to_string();
    if text.is_empty() { None } else { Some(text) }
}
