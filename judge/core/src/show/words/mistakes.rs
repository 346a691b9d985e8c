//! What is wrong with an answer.

use regex::Regex;

use super::{in_a_line, list, moves};
use crate::base::visible;
use crate::convention::notation::Mover;
use crate::convention::{AnswerFormat, lines_matched};
use crate::puzzle::rules::{Fact, Mistake};
use crate::{AnswerKind, Lang};

/// A piece of the program's answer is cut to this width.
const EXCERPT_COLUMNS: usize = 30;

/// `example` is a right output for any board. It shows what a line that is missing should be like.
pub fn mistake(
    lang: Lang,
    answer: AnswerKind,
    format: &AnswerFormat,
    example: Option<&str>,
    mistake: &Mistake,
) -> String {
    match mistake {
        Mistake::NoFile(names) => {
            let file = place_of_the_answer(lang, format);
            tr!(lang, mistake_no_file, file, names = list(names))
        }
        Mistake::NothingFound => {
            let place = place_of_the_answer(lang, format);
            let remedy = line_needed(lang, format.answer_pattern(answer), example);
            tr!(lang, mistake_nothing_found, place, remedy)
        }
        Mistake::NoCount => {
            let place = place_of_the_answer(lang, format);
            let remedy = line_needed(lang, format.count.as_ref(), example);
            tr!(lang, mistake_no_count, place, remedy)
        }
        Mistake::WrongLength {
            given,
            moves: count,
        } => {
            let moves = moves(lang, *count);
            tr!(lang, mistake_wrong_length, given = excerpt(given), moves)
        }
        Mistake::NoCost => {
            let place = place_of_the_answer(lang, format);
            let remedy = line_needed(lang, format.cost.as_ref(), example);
            tr!(lang, mistake_no_cost, place, remedy)
        }
        Mistake::NotItsCost { given, cost } => {
            tr!(lang, mistake_not_its_cost, given = excerpt(given), cost)
        }
        Mistake::WrongCost { given, least } => tr!(lang, mistake_wrong_cost, given, least),
        Mistake::NotCheapest { cost, least } => tr!(lang, mistake_not_cheapest, cost, least),
        Mistake::NotSorted { index } => tr!(lang, mistake_not_sorted, number = index + 1),
        Mistake::WrongFact {
            index,
            fact,
            given,
            right,
        } => {
            let fact = match fact {
                Fact::Manhattan => tr!(lang, fact_manhattan),
                Fact::Misplaced => tr!(lang, fact_misplaced),
                Fact::Number => tr!(lang, fact_number),
                Fact::Tile => tr!(lang, fact_tile),
            };
            let number = index + 1;
            tr!(
                lang,
                mistake_wrong_fact,
                number,
                fact,
                given = excerpt(given),
                right
            )
        }
        Mistake::NotAWord { index, text } => {
            let text = excerpt(text);
            let words = format.words().join(", ");
            tr!(lang, mistake_not_a_word, text, number = index + 1, words)
        }
        Mistake::NotABoard { index } => tr!(lang, mistake_not_a_board, number = index + 1),
        Mistake::NotOneMove { index: 0, board } => tr!(lang, mistake_wrong_first_board, board),
        Mistake::NotOneMove { index, board } => {
            tr!(lang, mistake_not_one_move, number = index + 1, board)
        }
        Mistake::TileCannotMove { index, text, .. } => {
            let text = excerpt(text);
            tr!(lang, mistake_tile_cannot_move, number = index + 1, text)
        }
        Mistake::WrongValue { given, right } if answer == AnswerKind::Admissible => {
            tr!(lang, mistake_not_admissible, given = excerpt(given), right)
        }
        Mistake::WrongValue { given, right } => {
            tr!(lang, mistake_wrong_value, given = excerpt(given), right)
        }
        Mistake::WrongNeighbours { given, right } => {
            tr!(lang, mistake_wrong_neighbours, given, right)
        }
        Mistake::NoAnswer => tr!(lang, mistake_no_answer),
        Mistake::NotJustANumber => tr!(lang, mistake_not_just_a_number),
        Mistake::WrongCount { given, minimum } => {
            let minimum = moves(lang, *minimum);
            tr!(lang, mistake_wrong_count, given, minimum)
        }
        Mistake::NotAMove { index, character } => {
            let character = visible::spelt_out(&character.to_string());
            tr!(lang, mistake_not_a_move, character, place = index + 1)
        }
        Mistake::LeftTheBoard { index, letter, .. } => {
            let place = index + 1;
            let letter = format.word(*letter);
            let mover = mover(format);
            tr!(lang, mistake_left_the_board, place, letter, mover)
        }
        Mistake::EndedElsewhere {
            moves: count,
            board,
        } => {
            let count = moves(lang, *count);
            tr!(lang, mistake_ended_elsewhere, count, board)
        }
        Mistake::NotShortest { moves, minimum } => {
            tr!(lang, mistake_not_shortest, count = moves, minimum)
        }
        Mistake::SaidUnsolvable { minimum } => {
            let minimum = moves(lang, *minimum);
            tr!(lang, mistake_said_unsolvable, minimum)
        }
        Mistake::MissedUnsolvable { word } => tr!(lang, mistake_missed_unsolvable, word),
        Mistake::ExtraLines { boards } => tr!(lang, mistake_extra_lines, boards),
    }
}

/// Gives a few words, which are the same for every mistake of its kind.
pub fn kind(lang: Lang, mistake: &Mistake) -> String {
    match *mistake {
        Mistake::NoAnswer | Mistake::NoFile(_) | Mistake::NothingFound => {
            tr!(lang, fault_kind_no_answer)
        }
        Mistake::NoCount | Mistake::WrongLength { .. } => tr!(lang, fault_kind_wrong_length),
        Mistake::NoCost | Mistake::NotItsCost { .. } | Mistake::WrongCost { .. } => {
            tr!(lang, fault_kind_wrong_cost)
        }
        Mistake::NotCheapest { .. } => tr!(lang, fault_kind_not_cheapest),
        Mistake::WrongFact { .. } => tr!(lang, fault_kind_wrong_fact),
        Mistake::NotSorted { .. } => tr!(lang, fault_kind_not_sorted),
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
        | Mistake::ExtraLines { .. } => tr!(lang, fault_kind_other_text),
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
    }
}

/// Gives the key by which a message chooses between speaking of the tile and of the blank.
pub fn mover(format: &AnswerFormat) -> &'static str {
    match format.mover {
        Mover::Tile => "tile",
        Mover::Blank => "blank",
    }
}

/// Names the file in which the answer is looked for, or else the program's output.
fn place_of_the_answer(lang: Lang, format: &AnswerFormat) -> String {
    match &format.file {
        Some(file) => file.clone(),
        None => tr!(lang, mistake_the_output),
    }
}

/// A pattern means nothing to a student, so this shows the line of `example` that it reads.
fn line_needed(lang: Lang, pattern: Option<&Regex>, example: Option<&str>) -> String {
    if let Some(pattern) = pattern
        && let Some(example) = example
        && let Some(line) = lines_matched(pattern, example)
    {
        return tr!(lang, mistake_needs_a_line, line = in_a_line(line));
    }
    tr!(lang, mistake_see_the_statement)
}

fn excerpt(text: &str) -> String {
    visible::clipped(text, EXCERPT_COLUMNS)
}
