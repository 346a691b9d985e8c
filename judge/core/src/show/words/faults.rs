//! What a program did wrong.

use super::{duration, list, moves, size};
use crate::base::limits::{MAX_NEW_FILES, MAX_PROCESSES, MAX_THREADS};
use crate::base::visible;
use crate::convention::notation::Mover;
use crate::convention::{AnswerFormat, Missing};
use crate::puzzle::rules::Mistake;
use crate::{AnswerKind, CompileError, Crash, Fault, Lang, Limit, Subject};

pub fn fault(lang: Lang, subject: &Subject, fault: &Fault) -> String {
    let (limits, class, method) = (subject.limits, subject.class().name, subject.method());
    let found = |names: &[String]| match names {
        [] => String::new(),
        _ => tr!(lang, fault_found, names = list(names)),
    };
    match fault {
        Fault::Wrong(wrong) => {
            let (line, mistake) = (
                wrong.index + 1,
                mistake(
                    lang,
                    subject.rules.answer,
                    &subject.convention.output,
                    &wrong.mistake,
                ),
            );
            match (subject.rules.many, wrong.lines_short) {
                (false, _) => mistake,
                (true, 0) => tr!(lang, fault_wrong_line, line, mistake),
                (true, short) => tr!(lang, fault_wrong_line_and_too_few, line, mistake, short),
            }
        }
        Fault::WrongType { type_name } if type_name == "NoneType" => {
            tr!(lang, fault_returned_none, method)
        }
        Fault::WrongType { type_name } => {
            tr!(
                lang,
                fault_wrong_type,
                method,
                name = visible::clipped(type_name, 40)
            )
        }
        Fault::TooSlow { limit } => tr!(lang, fault_too_slow, limit = duration(*limit)),
        Fault::Asleep { backstop } => tr!(lang, fault_asleep, backstop = duration(*backstop)),
        Fault::TooMuchMemory => tr!(
            lang,
            fault_too_much_memory,
            limit = size(limits.memory_bytes)
        ),
        Fault::TooMuchOutput => tr!(
            lang,
            fault_too_much_output,
            limit = size(limits.output_bytes)
        ),
        Fault::TooManyFiles => {
            tr!(
                lang,
                fault_too_many_files,
                limit = size(limits.disk_bytes),
                max_new_files = MAX_NEW_FILES
            )
        }
        Fault::TooManyProcesses => tr!(
            lang,
            fault_too_many_processes,
            max_processes = MAX_PROCESSES,
            max_threads = MAX_THREADS
        ),
        Fault::ThreadCrashed => tr!(lang, fault_thread_crashed),
        Fault::Crashed(cause) => crash(lang, *cause),
        Fault::ExitStatus(status) => tr!(lang, fault_exit_status, status),
        Fault::Missing(Missing {
            name,
            is_attribute,
            found: names,
        }) => {
            let lack = match (subject.convention.class, is_attribute) {
                (None, _) => tr!(lang, fault_no_name, name = visible::clipped(name, 40)),
                (_, false) => tr!(lang, fault_no_class, class),
                (_, true) => tr!(lang, fault_no_method, class, method),
            };
            lack + &found(names)
        }
        Fault::NeverReturned => tr!(lang, fault_never_returned, method),
    }
}

/// A few words, the same for every fault of its kind.
pub fn fault_kind(lang: Lang, fault: &Fault) -> String {
    match fault {
        Fault::Wrong(wrong) => match wrong.mistake {
            Mistake::NoAnswer | Mistake::NoFile(_) | Mistake::NothingFound => {
                tr!(lang, fault_kind_no_answer)
            }
            Mistake::NoCount | Mistake::WrongLength { .. } => tr!(lang, fault_kind_wrong_length),
            Mistake::NotOneMove { .. } | Mistake::TileCannotMove { .. } => {
                tr!(lang, fault_kind_illegal_move)
            }
            Mistake::WrongValue { .. } | Mistake::WrongNeighbours { .. } => {
                tr!(lang, fault_kind_wrong_helper)
            }
            Mistake::NotJustANumber
            | Mistake::NotAWord { .. }
            | Mistake::NotABoard { .. }
            | Mistake::NotAMove { .. }
            | Mistake::ExtraLines { .. } => {
                tr!(lang, fault_kind_other_text)
            }
            Mistake::WrongCount { given, minimum } if given < minimum as i64 => {
                tr!(lang, fault_kind_too_few_moves)
            }
            Mistake::WrongCount { .. } | Mistake::NotShortest { .. } => {
                tr!(lang, fault_kind_too_many_moves)
            }
            Mistake::LeftTheBoard { .. } => tr!(lang, fault_kind_left_the_board),
            Mistake::EndedElsewhere { .. } => tr!(lang, fault_kind_ended_elsewhere),
            Mistake::SaidUnsolvable { .. } => tr!(lang, fault_kind_said_unsolvable),
            Mistake::MissedUnsolvable { .. } => tr!(lang, fault_kind_missed_unsolvable),
        },
        Fault::WrongType { .. } | Fault::Missing(_) | Fault::NeverReturned => {
            tr!(lang, fault_kind_wrong_interface)
        }
        _ => super::verdict(lang, fault.verdict()),
    }
}

pub fn mistake(lang: Lang, answer: AnswerKind, format: &AnswerFormat, mistake: &Mistake) -> String {
    let pattern = |pattern: &Option<regex::Regex>| {
        pattern.as_ref().map_or(String::new(), |it| it.to_string())
    };
    let place = format
        .file
        .clone()
        .unwrap_or_else(|| tr!(lang, mistake_the_output));
    let shown = |text: &str| visible::clipped(text, 30);
    match mistake {
        Mistake::NoFile(names) => tr!(lang, mistake_no_file, file = place, names = list(names)),
        Mistake::NothingFound => {
            tr!(
                lang,
                mistake_nothing_found,
                place,
                pattern = pattern(&format.find)
            )
        }
        Mistake::NoCount => tr!(
            lang,
            mistake_no_count,
            place,
            pattern = pattern(&format.count)
        ),
        Mistake::WrongLength {
            given,
            moves: count,
        } => {
            tr!(
                lang,
                mistake_wrong_length,
                given = shown(given),
                moves = moves(lang, *count)
            )
        }
        Mistake::NotAWord { index, text } => tr!(
            lang,
            mistake_not_a_word,
            text = shown(text),
            number = index + 1,
            words = format.words().join(", ")
        ),
        Mistake::NotABoard { index } => tr!(lang, mistake_not_a_board, number = index + 1),
        Mistake::NotOneMove { index: 0, board } => tr!(lang, mistake_wrong_first_board, board),
        Mistake::NotOneMove { index, board } => {
            tr!(lang, mistake_not_one_move, number = index + 1, board)
        }
        Mistake::TileCannotMove { index, text, .. } => {
            tr!(
                lang,
                mistake_tile_cannot_move,
                number = index + 1,
                text = shown(text)
            )
        }
        Mistake::WrongValue { given, right } if answer == AnswerKind::Admissible => {
            tr!(lang, mistake_not_admissible, given = shown(given), right)
        }
        Mistake::WrongValue { given, right } => {
            tr!(lang, mistake_wrong_value, given = shown(given), right)
        }
        Mistake::WrongNeighbours { given, right } => {
            tr!(lang, mistake_wrong_neighbours, given, right)
        }
        Mistake::NoAnswer => tr!(lang, mistake_no_answer),
        Mistake::NotJustANumber => tr!(lang, mistake_not_just_a_number),
        Mistake::WrongCount { given, minimum } => {
            tr!(
                lang,
                mistake_wrong_count,
                given,
                minimum = moves(lang, *minimum)
            )
        }
        Mistake::NotAMove { index, character } => {
            let (place, character) = (index + 1, visible::spelt_out(&character.to_string()));
            tr!(lang, mistake_not_a_move, character, place)
        }
        Mistake::LeftTheBoard { index, letter, .. } => {
            tr!(
                lang,
                mistake_left_the_board,
                place = index + 1,
                letter = format.word(*letter),
                mover = mover(format)
            )
        }
        Mistake::EndedElsewhere {
            moves: count,
            board,
        } => {
            tr!(
                lang,
                mistake_ended_elsewhere,
                count = moves(lang, *count),
                board
            )
        }
        Mistake::NotShortest {
            moves: count,
            minimum,
        } => {
            tr!(lang, mistake_not_shortest, count, minimum)
        }
        Mistake::SaidUnsolvable { minimum } => {
            tr!(
                lang,
                mistake_said_unsolvable,
                minimum = moves(lang, *minimum)
            )
        }
        Mistake::MissedUnsolvable { word } => tr!(lang, mistake_missed_unsolvable, word),
        Mistake::ExtraLines { boards } => tr!(lang, mistake_extra_lines, boards),
    }
}

/// For a message to select by.
pub(super) fn mover(format: &AnswerFormat) -> &'static str {
    if format.mover == Mover::Tile {
        "tile"
    } else {
        "blank"
    }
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
        CompileError::NoEntry(obstacle) => {
            super::submissions::obstacle(lang, obstacle).in_a_line(lang)
        }
        CompileError::NoMainMethod => tr!(lang, compile_no_main_method),
    }
}
