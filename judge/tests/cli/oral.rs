//! `judge oral`. The keys are held to what this file works out for itself about small programs.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use regex::Regex;
use serde_json::json;

use crate::support::*;

const GOAL: &str = "012345678";

/// It takes the lowest of `RANK`, and of those the board whose digits sort first.
const BEST_FIRST: &str = "\
import heapq
def guess(board):
    total = 0
    for cell, tile in enumerate(map(int, board)):
        if tile:
            total += abs(cell // 3 - tile // 3) + abs(cell % 3 - tile % 3)
    return total
def moves(board):
    blank = board.index('0')
    for cell in range(9):
        if abs(cell // 3 - blank // 3) + abs(cell % 3 - blank % 3) == 1:
            yield board.translate({48: board[cell], ord(board[cell]): '0'})
waiting, done = [(0, input().strip(), 0)], set()
while waiting:
    _, board, g = heapq.heappop(waiting)
    if board == '012345678':
        print(g)
        break
    if board not in done:
        done.add(board)
        for child in moves(board):
            if child not in done:
                heapq.heappush(waiting, (RANK, child, g + 1))
";

const DEEPENING: &str = "\
def search(board, before, g, bound):
    if g + guess(board) > bound:
        return False
    if board == '012345678':
        return True
    for child in moves(board):
        if child != before and search(child, board, g + 1, bound):
            return True
    return False
start = input().strip()
print(next(bound for bound in range(guess(start), 32, 2) if search(start, '', 0, bound)))
";

fn a_star() -> String {
    BEST_FIRST.replace("RANK", "g + 1 + guess(child)")
}

fn manhattan(board: &str) -> usize {
    let mut total = 0;
    for (cell, digit) in board.chars().enumerate() {
        if digit != '0' {
            total += apart(cell, digit as usize - '0' as usize);
        }
    }
    total
}

fn apart(cell: usize, other: usize) -> usize {
    (cell / 3).abs_diff(other / 3) + (cell % 3).abs_diff(other % 3)
}

fn moves(board: &str) -> Vec<String> {
    let blank = board.find('0').unwrap();
    let mut children = Vec::new();
    for cell in (0..9).filter(|&cell| apart(cell, blank) == 1) {
        let mut tiles = board.as_bytes().to_vec();
        tiles.swap(cell, blank);
        children.push(String::from_utf8(tiles).unwrap());
    }
    children
}

/// Every board within so many moves of the goal, with its depth.
fn depths(most: usize) -> BTreeMap<String, usize> {
    let mut depths = BTreeMap::from([(GOAL.to_owned(), 0)]);
    let mut layer = vec![GOAL.to_owned()];
    for depth in 1..=most {
        layer = layer.iter().flat_map(|board| moves(board)).collect();
        layer.retain(|board| !depths.contains_key(board));
        depths.extend(layer.iter().map(|board| (board.clone(), depth)));
    }
    depths
}

/// The first five boards that [`BEST_FIRST`] takes, and then its open list from the next board on.
/// Each waiting board has its rank before it, and its g after it.
fn best_first(start: &str, weight: usize) -> (Vec<String>, Vec<(usize, String, usize)>) {
    let mut waiting = BTreeSet::from([(0, start.to_owned(), 0)]);
    let mut taken = Vec::new();
    while taken.len() < 5 {
        let (_, board, g) = waiting.pop_first().unwrap();
        for child in moves(&board) {
            if !taken.contains(&child) {
                waiting.insert((g + 1 + weight * manhattan(&child), child, g + 1));
            }
        }
        taken.push(board);
    }
    (taken, waiting.into_iter().collect())
}

fn captures(pattern: &str, text: &str) -> Vec<String> {
    let pattern = Regex::new(pattern).unwrap();
    let all = pattern.captures_iter(text);
    all.map(|found| found[1].to_owned()).collect()
}

fn boards(html: &str) -> Vec<String> {
    captures(r#"aria-label="(\w+)""#, html)
}

/// `kind` is `sheet` or `key`.
fn section(page: &str, kind: &str, id: &str) -> String {
    let pattern = format!(r#"(?s)<section class="{kind}" data-student="{id}">(.*?)</section>"#);
    captures(&pattern, page).remove(0)
}

fn articles(page: &str, kind: &str, id: &str) -> Vec<String> {
    captures("(?s)<article>(.*?)</article>", &section(page, kind, id))
}

fn students(page: &str) -> Vec<String> {
    captures(r#"class="sheet" data-student="(\w+)""#, page)
}

fn oral(desk: &Desk, more: &[&str]) -> Output {
    desk.judge(&[&["oral", "out", "--out", "oral.html"], more].concat())
}

fn page(desk: &Desk, more: &[&str]) -> String {
    oral(desk, more).assert_prints(&["oral.html"]);
    desk.read("oral.html")
}

fn class_of(programs: &[&str]) -> Desk {
    let desk = Desk::new();
    for (program, id) in programs.iter().zip(1..) {
        desk.write(&format!("c/{id}.py"), program);
    }
    desk.grade("c", &[]).assert_prints(&[]);
    desk
}

#[track_caller]
fn assert_has(html: &str, part: &str) {
    assert!(html.contains(part), "no {part:?} in\n{html}");
}

/// `weight` is what the program multiplies the Manhattan distance by.
#[track_caller]
fn assert_the_step_is_true(page: &str, id: &str, weight: usize) {
    let question = &articles(page, "sheet", id)[0];
    let answer = &articles(page, "key", id)[0];
    assert_has(question, "does your program take next");
    let shown = boards(question);
    let (taken, waiting) = best_first(&shown[0], weight);
    assert_eq!(shown[1], GOAL);
    assert_eq!(shown[2..7], taken);

    let numbers = captures("<small>(g = [^<]*)", question);
    let listed: BTreeMap<&String, String> = shown[7..].iter().zip(numbers).collect();
    let mut expected = BTreeMap::new();
    for (_, board, g) in &waiting {
        let mut numbers = format!("g = {g}");
        if weight > 0 {
            numbers += &format!(", h = {}", manhattan(board));
        }
        expected.insert(board, numbers);
    }
    assert_eq!(listed, expected);

    let (rank, next, _) = &waiting[0];
    assert_eq!(boards(answer), [next.as_str()]);
    let position = shown[7..].iter().position(|board| board == next).unwrap();
    let letter = ('A'..).nth(position).unwrap();
    assert_has(answer, &format!("The program takes {letter}."));
    assert_eq!(answer.contains("a tie"), waiting[1].0 == *rank);
    assert_has(answer, &format!("{id}.py, line 15<"));
}

#[test]
fn the_key_has_the_programs_own_next_board_and_its_own_h() {
    let weighted = BEST_FIRST.replace("RANK", "g + 1 + 3 * guess(child)");
    let desk = class_of(&[&a_star(), &weighted]);
    let page = page(&desk, &["--random=2"]);
    for (id, weight, rank) in [("1", 1, "g + h"), ("2", 3, "g + 3 × h")] {
        assert_the_step_is_true(&page, id, weight);
        let answers = articles(&page, "key", id);
        assert_has(&answers[0], &format!("lowest {rank}."));

        let question = &articles(&page, "sheet", id)[1];
        let h = manhattan(&boards(question)[0]);
        assert_has(&answers[1], &format!(">h = {h}<"));
        assert_has(question, "<th>2</th><td>def guess(board):</td>");
        assert_eq!(captures(r"<th>(\d+)", question).concat(), "234567");
    }
    assert_eq!(articles(&page, "sheet", "1").len(), 2);
    assert!(page.rfind(r#"class="sheet""#) < page.find(r#"class="key""#));
}

#[test]
fn a_blind_search_is_asked_about_its_own_queue_and_the_reference_heuristic() {
    let desk = class_of(&[&BEST_FIRST.replace("RANK", "g + 1")]);
    let page = page(&desk, &["--student=1"]);
    assert_the_step_is_true(&page, "1", 0);
    let question = &articles(&page, "sheet", "1")[1];
    assert_has(question, "the reference search, and not your program");
    let h = manhattan(&boards(question)[0]);
    assert_has(&articles(&page, "key", "1")[1], &format!(">h = {h}<"));
}

#[test]
fn a_search_without_an_open_list_is_asked_where_it_goes_next() {
    fn visit(board: &str, before: &str, room: usize, visited: &mut Vec<String>) {
        visited.push(board.to_owned());
        if manhattan(board) > room {
            return;
        }
        for child in moves(board).iter().filter(|&child| child != before) {
            visit(child, board, room.saturating_sub(1), visited);
        }
    }
    let (helpers, _) = BEST_FIRST.split_once("waiting, done").unwrap();
    let desk = class_of(&[&format!("{helpers}{DEEPENING}")]);
    let page = page(&desk, &["--student=1"]);
    let question = &articles(&page, "sheet", "1")[0];
    assert_has(question, "goes depth first");

    let shown = boards(question);
    let mut visited = Vec::new();
    for extra in [0, 2, 4] {
        visit(&shown[0], "", manhattan(&shown[0]) + extra, &mut visited);
    }
    assert_eq!(shown[2..], visited[..5]);
    assert_eq!(boards(&articles(&page, "key", "1")[0]), visited[5..6]);
    let marked = captures(r#"class="marked"><th>\d+</th><td>([^<]*)"#, question);
    assert_eq!(marked, ["def search(board, before, g, bound):"]);
}

#[test]
fn a_fault_is_shown_on_a_board_that_has_it_and_no_board_is_secret() {
    let desk = Desk::new();
    let depths = depths(12);
    let secret: Vec<&String> = depths.keys().step_by(16).skip(1).collect();
    for (index, board) in secret.iter().enumerate() {
        desk.write(&format!("p/secret/{index}.in"), board);
    }
    let wrong = a_star().replace("print(g)", "print(g + (g > 4))");
    for id in 1..=4 {
        desk.write(&format!("c/{id}.py"), &wrong);
    }
    desk.write("c/5.py", "print(").grade("c", &[]);

    let page = page(&desk, &["--random=5"]);
    let shown = captures(r"\b(\d{9})\b", &page);
    assert!(shown.len() > 50);
    assert_eq!(shown.iter().find(|board| secret.contains(board)), None);

    let question = &articles(&page, "sheet", "1")[2];
    let depth = depths[&boards(question)[0]];
    let given = depth + 1;
    assert!(depth > 4);
    let told = format!("The answer given is {given}, but the minimum is {depth} moves.");
    assert_has(question, &told);
}

#[test]
fn a_seed_gives_the_same_sheet_whoever_else_is_asked_and_the_results_stay_as_they_are() {
    let desk = class_of(&[&a_star(), &a_star()]);
    let first = page(&desk, &["--random=2"]);
    let start_of = |page: &str, id| boards(&section(page, "sheet", id)).remove(0);
    assert_ne!(start_of(&first, "1"), start_of(&first, "2"));

    // Without the stored runs, the cases are run again.
    fs::remove_dir_all(desk.path("out/.judge/2/runs")).unwrap();
    let contents = || {
        let files = desk.files("out").into_iter();
        Vec::from_iter(files.map(|file| (fs::read(desk.path(&file)).unwrap(), file)))
    };
    let before = contents();
    assert_eq!(page(&desk, &["--random=2", "--jobs=1"]), first);
    assert!(contents() == before);

    let alone = page(&desk, &["--student=2"]);
    assert_eq!(section(&alone, "sheet", "2"), section(&first, "sheet", "2"));
    let other = page(&desk, &["--student=2", "--seed=other"]);
    assert_ne!(start_of(&other, "2"), start_of(&first, "2"));
}

#[test]
fn without_a_program_to_watch_the_questions_are_about_the_reference_and_say_so() {
    let desk = Desk::new();
    desk.write("c/1.py", "print(2)")
        .write("c/2.py", "print(")
        .write("c/3.zip", zip(&[("notes.txt", "To do")]))
        .grade("c", &[]);
    let page = page(&desk, &["--random=3"]);
    for (id, why) in [
        ("1", "could not be watched"),
        ("2", "does not build"),
        ("3", "No program could be run"),
    ] {
        assert_has(&section(&page, "key", id), why);
        let question = &articles(&page, "sheet", id)[0];
        assert_has(question, "the reference search, and not your program");
        let mut ranks = BTreeMap::new();
        let all_g = captures(r"<small>g = (\d+)", question);
        for (board, g) in boards(question).into_iter().skip(7).zip(all_g) {
            ranks.insert(
                board.clone(),
                g.parse::<usize>().unwrap() + manhattan(&board),
            );
        }
        let next = boards(&articles(&page, "key", id)[0]).remove(0);
        assert_eq!(ranks.get(&next), ranks.values().min());
    }
    assert_has(&articles(&page, "sheet", "2")[2], "SyntaxError");
}

#[test]
fn the_flagged_are_asked_unless_others_are_and_their_sheets_do_not_show_it() {
    let desk = class_of(&["print(2)"; 5]);
    let set_the_pairs = |pairs| {
        let mut results = desk.results();
        results["similar"] = pairs;
        desk.write("out/results.json", results.to_string());
    };
    set_the_pairs(json!([]));
    oral(&desk, &[]).assert_refused(&["nobody is flagged", "--random"]);
    oral(&desk, &["--student=1", "--student=9"]).assert_refused(&["has the id 9"]);
    let named = page(&desk, &["--student=4"]);

    set_the_pairs(json!([
        { "students": ["4", "2"], "dismissed": false },
        { "students": ["1", "2"], "dismissed": true },
        { "students": ["5"], "dismissed": false },
    ]));
    let flagged = page(&desk, &[]);
    assert_eq!(students(&flagged), ["2", "4", "5"]);
    assert_eq!(
        section(&flagged, "sheet", "4"),
        section(&named, "sheet", "4")
    );
    assert_eq!(students(&page(&desk, &["--student=3"])), ["3"]);
    let added = page(&desk, &["--student=3", "--flagged"]);
    assert_eq!(students(&added), ["2", "3", "4", "5"]);
    assert_eq!(
        students(&page(&desk, &["--random=1", "--flagged"])).len(),
        4
    );
}

#[test]
fn users_text_stays_text_in_either_language() {
    let desk = Desk::with(&format!("{STEPS}title = '<u>Lab</u>'"));
    let source = a_star().replace("total = 0", "total = 0  # </td><script>\u{202e}&lt;");
    desk.write("c/1001_<i>Ann/<b>.py", source)
        .write("c/1002_Bo/a.py", "<img src=x>")
        .grade("c", &[]);
    for (lang, title) in [("en", "Oral check"), ("zh", "口试")] {
        let page = page(&desk, &["--random=2", "--seed=<em>", "--lang", lang]);
        assert_has(&page, title);
        assert_has(&page, "# &lt;/td&gt;&lt;script&gt;&lt;U+202E&gt;&amp;lt;");
        for tag in ["u>", "i>", "b>", "em>", "img", "script"] {
            assert_has(&page, &format!("&lt;{}", tag.replace('>', "&gt;")));
            assert!(!page.contains(&format!("<{tag}")), "{tag}");
        }
    }
}

#[test]
fn it_asks_about_the_program_that_was_graded_and_gives_a_notebooks_own_lines() {
    let desk = Desk::new().adapting();
    let with_a_prompt = a_star().replace("print(g)", "print('Moves needed:', g)");
    let (helpers, search) = with_a_prompt.split_at(a_star().find("def moves").unwrap());
    let cell =
        |count, source| json!({ "cell_type": "code", "execution_count": count, "source": source });
    let notebook = json!({ "cells": [cell(4, helpers), cell(7, search)], "nbformat": 4 });
    desk.write("c/1/mine.ipynb", notebook.to_string())
        .write("c/1/other.py", "input(); print(2)")
        .write("c/2/mine.ipynb", notebook.to_string())
        .write("c/2/other.py", "input(); print(2)")
        .write("sheet.csv", "id,entry\n2,other.py\n")
        .grade("c", &["--entry=mine.ipynb", "--overrides=sheet.csv"]);
    let page = page(&desk, &["--random=2"]);
    assert_has(
        &section(&page, "sheet", "1"),
        "mine.ipynb, cell In[4], line 2",
    );
    assert_has(
        &section(&page, "key", "1"),
        "mine.ipynb, cell In[7], line 8<",
    );
    assert_has(&section(&page, "key", "1"), "watched as adapted");
    assert_has(&section(&page, "key", "2"), "other.py: Accepted.");
}

#[test]
fn it_needs_only_the_results_from_any_folder_until_the_problem_moves() {
    let desk = Desk::new();
    desk.write("c/1.py", "print(2)");
    oral(&desk, &["--student=1"]).assert_refused(&["no finished grading"]);
    desk.grade("c", &["--shard=0/1"]);
    desk.judge(&["merge", "out"]).assert_prints(&[]);
    fs::remove_dir_all(desk.path("c")).unwrap();

    let mut elsewhere = desk.command(&["oral", "../out", "--student=1", "--out=new/o.html"]);
    Output::of(elsewhere.current_dir(desk.path("tmp"))).assert_prints(&["1 student"]);
    assert_eq!(students(&desk.read("tmp/new/o.html")), ["1"]);
    desk.judge(&["oral", "out", "--student=1", "--out=out/report.html"])
        .assert_refused(&["a part of the results"]);

    fs::create_dir(desk.path("moved")).unwrap();
    fs::rename(desk.path("p"), desk.path("moved/p")).unwrap();
    oral(&desk, &["--student=1"]).assert_refused(&["no longer here", "--problem"]);
    oral(&desk, &["--student=1", "--problem=fifteen"]).assert_refused(&["fifteen"]);
    let moved = page(&desk, &["--student=1", "--problem=moved/p"]);
    assert_eq!(moved, desk.read("tmp/new/o.html"));
}

mod long {
    use super::*;

    /// The Manhattan distance to `goal`, where each step of a tile costs its number.
    fn by_tile(board: &str, goal: &str) -> usize {
        let mut total = 0;
        for (cell, digit) in board.chars().enumerate() {
            let tile = digit as usize - '0' as usize;
            total += tile * apart(cell, goal.find(digit).unwrap());
        }
        total
    }

    #[test]
    fn of_several_parts_the_a_star_is_asked_about_with_its_own_goal_and_costs() {
        let desk = Desk::new();
        let program = example("uta-expense", "expense_8_puzzle.py", &[]);
        desk.write("c/1/expense_8_puzzle.py", program)
            .judge(&["grade", "uta-expense", "c", "--out=out", "--no-method"])
            .assert_prints(&[]);
        let page = page(&desk, &["--student=1"]);
        let questions = articles(&page, "sheet", "1");
        let answers = articles(&page, "key", "1");
        assert_has(&questions[0], r#"<span class="part">astar</span>"#);

        let shown = boards(&questions[0]);
        let goal = &shown[1];
        let all_g = captures(r"<small>g = (\d+)", &questions[0]);
        let mut ranks = BTreeMap::new();
        for (board, g) in shown[7..].iter().zip(all_g) {
            let h = by_tile(board, goal);
            assert_has(&questions[0], &format!("g = {g}, h = {h}<"));
            ranks.insert(board, g.parse::<usize>().unwrap() + h);
        }
        assert_eq!(ranks.get(&boards(&answers[0])[0]), ranks.values().min());
        let h = by_tile(&boards(&questions[1])[0], goal);
        assert_has(&answers[1], &format!(">h = {h}<"));
    }
}
