//! The page to print: every student's questions, and then every key. It has no script. Maud escapes
//! all the text that goes into it.

mod board_question;
mod flaw_question;
mod pieces;
mod program;
mod step_question;

use std::fs;
use std::path::Path;

use maud::{DOCTYPE, Markup, PreEscaped, html};
use npuzzle_core::base::visible;
use npuzzle_core::examine::oral::Owner;
use npuzzle_core::{Lang, Problem};

use super::sheet::{Asked, Question, Sheet};
use crate::ClassError;
use pieces::Written;

const STYLE: &str = include_str!("oral.css");

pub fn write_page(
    lang: Lang,
    problem: &Problem,
    sheets: &[Sheet],
    seed: &str,
    path: &Path,
) -> Result<(), ClassError> {
    let page = page(lang, problem, sheets, seed).into_string();
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder).map_err(ClassError::unwritable(folder))?;
    }
    fs::write(path, page).map_err(ClassError::unwritable(path))
}

/// Tells the instructor how many of a student's questions are about their own program.
pub fn in_a_line(lang: Lang, sheet: &Sheet) -> String {
    let asked = sheet.asked();
    let is_own = |asked: &&Asked| asked.question.owner() == Owner::Student;
    let own = asked.iter().filter(is_own).count();
    let student = sheet.student.shown();
    tr!(lang, oral_student_line, student, own, all = asked.len())
}

fn page(lang: Lang, problem: &Problem, sheets: &[Sheet], seed: &str) -> Markup {
    html! {
        (DOCTYPE)
        html lang=(lang.code()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy"
                    content="default-src 'none'; style-src 'unsafe-inline'";
                title { (tr!(lang, oral_title)) " · " (problem.title) }
                style { (PreEscaped(STYLE)) }
            }
            body {
                @for sheet in sheets {
                    "\n" (questions(lang, problem, sheet))
                }
                @for sheet in sheets {
                    "\n" (key(lang, problem, sheet, seed))
                }
                "\n"
            }
        }
    }
}

fn questions(lang: Lang, problem: &Problem, sheet: &Sheet) -> Markup {
    html! {
        section.sheet data-student=(sheet.student.id) {
            (header(&tr!(lang, oral_title), problem, sheet))
            p.note { (tr!(lang, oral_introduction)) }
            @for (asked, number) in sheet.asked().iter().zip(1..) {
                @let written = write(lang, asked);
                article {
                    (heading(number, &written.title, asked))
                    (written.question)
                }
            }
        }
    }
}

fn key(lang: Lang, problem: &Problem, sheet: &Sheet, seed: &str) -> Markup {
    html! {
        section.key data-student=(sheet.student.id) {
            (header(&tr!(lang, oral_key_title), problem, sheet))
            p.note { (tr!(lang, oral_key_introduction, seed = visible::spelt_out(seed))) }
            @for (asked, number) in sheet.asked().iter().zip(1..) {
                @let written = write(lang, asked);
                article {
                    (heading(number, &written.title, asked))
                    (written.answer)
                }
            }
            aside {
                h2 { (tr!(lang, oral_the_program)) }
                @for about in &sheet.parts {
                    (program::described(lang, about, &sheet.asked()))
                }
            }
        }
    }
}

fn write(lang: Lang, asked: &Asked) -> Written {
    let about = asked.about;
    match asked.question {
        Question::Step(step) => step_question::write(lang, about, step),
        Question::Board(board) => board_question::write(lang, about, board),
        Question::Flaw(flaw) => flaw_question::write(lang, about, flaw),
    }
}

fn header(title: &str, problem: &Problem, sheet: &Sheet) -> Markup {
    html! {
        header {
            div.banner {
                div {
                    p.kind { (title) }
                    h1 { (sheet.student.shown()) }
                }
                p.problem { (problem.title) }
            }
        }
    }
}

fn heading(number: usize, title: &str, asked: &Asked) -> Markup {
    html! {
        h2 {
            span.number { (number) }
            (title)
            @if let Some(part) = &asked.about.part.name {
                " " span.part { (part) }
            }
        }
    }
}
