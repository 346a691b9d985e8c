//! What a program did wrong.

use super::{duration, list, mistakes, size, submissions, verdict};
use crate::base::limits::{MAX_NEW_FILES, MAX_PROCESSES, MAX_THREADS};
use crate::base::visible;
use crate::convention::Missing;
use crate::puzzle::rules::WrongAnswer;
use crate::{CompileError, Crash, Fault, Lang, Limit, Subject};

/// A name from the program is cut to this width.
const IDENTIFIER_COLUMNS: usize = 40;

pub fn fault(lang: Lang, subject: &Subject, fault: &Fault) -> String {
    let limits = subject.limits;
    let method = subject.method();
    match fault {
        Fault::Wrong(wrong) => wrong_answer(lang, subject, wrong),
        Fault::WrongType { type_name } if type_name == "NoneType" => {
            tr!(lang, fault_returned_none, method)
        }
        Fault::WrongType { type_name } => {
            let name = visible::clipped(type_name, IDENTIFIER_COLUMNS);
            tr!(lang, fault_wrong_type, method, name)
        }
        Fault::TooSlow { limit } => tr!(lang, fault_too_slow, limit = duration(*limit)),
        Fault::Asleep { backstop } => tr!(lang, fault_asleep, backstop = duration(*backstop)),
        Fault::TooMuchMemory => {
            let limit = size(limits.memory_bytes);
            tr!(lang, fault_too_much_memory, limit)
        }
        Fault::TooMuchOutput => {
            let limit = size(limits.output_bytes);
            tr!(lang, fault_too_much_output, limit)
        }
        Fault::TooManyFiles => {
            let limit = size(limits.disk_bytes);
            let max_new_files = MAX_NEW_FILES;
            tr!(lang, fault_too_many_files, limit, max_new_files)
        }
        Fault::TooManyProcesses => {
            let max_processes = MAX_PROCESSES;
            let max_threads = MAX_THREADS;
            tr!(lang, fault_too_many_processes, max_processes, max_threads)
        }
        Fault::ThreadCrashed => tr!(lang, fault_thread_crashed),
        Fault::Crashed(cause) => crash(lang, *cause),
        Fault::ExitStatus(status) => tr!(lang, fault_exit_status, status),
        Fault::Missing(missing) => missing_name(lang, subject, missing),
        Fault::NeverReturned => tr!(lang, fault_never_returned, method),
    }
}

/// Gives a few words, which are the same for every fault of its kind.
pub fn fault_kind(lang: Lang, fault: &Fault) -> String {
    match fault {
        Fault::Wrong(wrong) => mistakes::kind(lang, &wrong.mistake),
        Fault::WrongType { .. } | Fault::Missing(_) | Fault::NeverReturned => {
            tr!(lang, fault_kind_wrong_interface)
        }
        _ => verdict(lang, fault.verdict()),
    }
}

/// Where one run answers many boards, this also says which line is wrong.
fn wrong_answer(lang: Lang, subject: &Subject, wrong: &WrongAnswer) -> String {
    let format = &subject.convention.output;
    let mut example = None;
    if wrong.mistake.is_around_the_answer() {
        example = Some(subject.right_output(&subject.example_puzzle()));
    }
    let answer = subject.rules.answer;
    let mistake = mistakes::mistake(lang, answer, format, example.as_deref(), &wrong.mistake);
    if !subject.rules.many {
        return mistake;
    }
    let line = wrong.index + 1;
    match wrong.lines_short {
        0 => tr!(lang, fault_wrong_line, line, mistake),
        short => tr!(lang, fault_wrong_line_and_too_few, line, mistake, short),
    }
}

/// Says what was to be called and is not there, and what the program has instead.
fn missing_name(lang: Lang, subject: &Subject, missing: &Missing) -> String {
    let class = subject.class().name;
    let mut text = if subject.convention.class.is_none() {
        let name = visible::clipped(&missing.name, IDENTIFIER_COLUMNS);
        tr!(lang, fault_no_name, name)
    } else if missing.is_attribute {
        tr!(lang, fault_no_method, class, method = subject.method())
    } else {
        tr!(lang, fault_no_class, class)
    };
    if !missing.found.is_empty() {
        text += &tr!(lang, fault_found, names = list(&missing.found));
    }
    text
}

fn crash(lang: Lang, crash: Crash) -> String {
    match crash {
        Crash::BadAddress => tr!(lang, crash_bad_address),
        Crash::Abort => tr!(lang, crash_abort),
        Crash::Arithmetic => tr!(lang, crash_arithmetic),
        Crash::Signal(number) => tr!(lang, crash_signal, number),
    }
}

pub fn compile_error(lang: Lang, error: &CompileError) -> String {
    match error {
        CompileError::Refused(output) => output.trim_end().to_owned(),
        CompileError::Stopped(Limit::Memory | Limit::Disk) => tr!(lang, compile_out_of_room),
        CompileError::Stopped(_) => tr!(lang, compile_out_of_time),
        CompileError::NoEntry(obstacle) => submissions::obstacle(lang, obstacle).in_a_line(lang),
        CompileError::NoMainMethod => tr!(lang, compile_no_main_method),
    }
}
