//! One guess at a program's input, and the guesses that its outcome leads to.

use npuzzle_solver::Shape;

use super::clues::{self, SourceClues};
use super::goal_order::Order;
use super::script::{self, BoardStyle, Boards, TypedLine};
use super::{Adaptation, menu};
use crate::Output;
use crate::convention::Template;
use crate::examine::diagnosis::Change;

const MAX_KEYS: usize = 3;
const MAX_KEYS_TO_LEAVE: usize = 2;

/// A program that shows a menu is less likely to want a board or a size than a key.
const COST_AT_A_MENU: u32 = 4;
/// The cost of a key that nothing in the output suggests.
const COST_OF_A_BLIND_KEY: u32 = 5;
const COST_OF_ENTER_WHEN_ASKED: u32 = 2;
/// Where nothing shows that a program waits, a board that it did not understand is likelier than
/// a missing key.
const COST_OF_A_KEY_AFTER_THE_BOARD: u32 = 2;
const COST_OF_PAUSES: u32 = 3;

#[derive(Clone)]
pub struct InputAttempt {
    /// How unlikely it is. The cheapest is tried first.
    pub cost: u32,
    /// All of the adaptation but for what is typed.
    pub route: Adaptation,
    /// What follows the route's own standard input.
    pub typed: Vec<TypedLine>,
    /// Whether the route, or what is typed, gives the program its board.
    pub has_the_board: bool,
    /// The bytes that the program printed before it asked for the last of `typed`.
    answered_bytes: usize,
}

/// An attempt with the board and the goal in the other order.
pub struct Swapped {
    pub original_order: Order,
    pub attempt: InputAttempt,
}

/// Whether the program ended for want of input.
pub fn is_starved(output: &Output) -> bool {
    let signs = ["EOFError", "NoSuchElementException"];
    signs.iter().any(|sign| output.crash_report.contains(sign))
}

impl InputAttempt {
    /// `route` gives the board.
    pub fn by(route: Adaptation, cost: u32) -> Self {
        Self {
            cost,
            route,
            typed: Vec::new(),
            has_the_board: true,
            answered_bytes: 0,
        }
    }

    /// The program is given no board, so that it shows what it asks for.
    pub fn with_nothing_typed(route: Adaptation) -> Self {
        Self {
            has_the_board: false,
            ..Self::by(route, 0)
        }
    }

    /// The route, with what is typed added to its standard input.
    pub fn adaptation(&self, shape: Shape) -> Adaptation {
        Adaptation {
            stdin: script::write(self.route.stdin.clone(), &self.typed, shape),
            ..self.route.clone()
        }
    }

    /// What the program may be waiting for, when it has given no answer.
    pub fn continuations(
        &self,
        clues: &SourceClues,
        boards: Vec<Boards>,
        shape: Shape,
        output: &Output,
    ) -> Vec<Self> {
        let is_starved = is_starved(output);
        let may_be_waiting = clues.reads_stdin && (is_starved || !clues.tells_when_starved);
        if !may_be_waiting || self.typed.contains(&TypedLine::Pauses) {
            return Vec::new();
        }
        // Only a starved program's output ends at its prompt. Any other may have asked anywhere.
        let mut prompt = output.stdout.as_str();
        let mut so_far = self.clone();
        so_far.answered_bytes = 0;
        if is_starved {
            prompt = prompt.get(self.answered_bytes..).unwrap_or(prompt);
            so_far.answered_bytes = output.stdout.len();
        }
        let menu_keys = menu::keys(prompt);

        let mut next = Vec::new();
        if !self.has_the_board {
            let is_at_a_menu = menu_keys.len() >= 2 && (is_starved || self.keys_typed() == 0);
            let extra_cost = if is_at_a_menu { COST_AT_A_MENU } else { 0 };
            next.extend(so_far.with_each_board(boards, extra_cost));
            next.extend(so_far.with_each_size(clues, shape, extra_cost));
        }
        if self.keys_typed() < MAX_KEYS {
            let extra_cost = if self.types_the_board() && !is_starved {
                COST_OF_A_KEY_AFTER_THE_BOARD
            } else {
                0
            };
            next.extend(so_far.with_each_key(menu_keys, prompt, extra_cost));
        }
        if self.has_the_board && is_starved {
            next.push(so_far.followed_by(COST_OF_PAUSES, [TypedLine::Pauses]));
        }
        next
    }

    fn with_each_board(&self, boards: Vec<Boards>, extra_cost: u32) -> Vec<Self> {
        let mut all = Vec::new();
        for Boards { cost, blank, typed } in boards {
            let mut next = self.followed_by(cost + extra_cost, typed);
            next.has_the_board = true;
            next.route.blank = blank;
            all.push(next);
        }
        all
    }

    fn with_each_size(&self, clues: &SourceClues, shape: Shape, extra_cost: u32) -> Vec<Self> {
        if self.count(|line| matches!(line, TypedLine::Size(_))) > 0 {
            return Vec::new();
        }
        script::sizes(clues, shape)
            .into_iter()
            .map(|(cost, size)| self.followed_by(cost + extra_cost, [size]))
            .collect()
    }

    /// Tries each of the menu's keys, which come after their costs, and then `1` and a bare Enter.
    fn with_each_key(
        &self,
        mut keys: Vec<(u32, String)>,
        prompt: &str,
        extra_cost: u32,
    ) -> Vec<Self> {
        if !keys.iter().any(|(_, key)| key == "1") {
            keys.push((COST_OF_A_BLIND_KEY, "1".into()));
        }
        if !self.has_the_board {
            let cost = if menu::asks_for_enter(prompt) {
                COST_OF_ENTER_WHEN_ASKED
            } else {
                COST_OF_A_BLIND_KEY
            };
            keys.push((cost, String::new()));
        }
        keys.into_iter()
            .map(|(cost, key)| self.followed_by(cost + extra_cost, [TypedLine::Key(key)]))
            .collect()
    }

    /// What may end a program that has answered, and is still running. These go before all else.
    pub fn ways_out(&self, output: &Output) -> Vec<Self> {
        if self.count(|line| matches!(line, TypedLine::Leave(_))) >= MAX_KEYS_TO_LEAVE {
            return Vec::new();
        }
        let mut all = Vec::new();
        for key in menu::ways_out(&output.stdout) {
            let mut next = self.followed_by(0, [TypedLine::Leave(key)]);
            next.cost = 0;
            all.push(next);
        }
        all
    }

    /// The same with the problem's own blank, or `None` if it has that or types no board.
    pub fn with_blank(&self, own: &str) -> Option<Self> {
        if !self.types_the_board() || self.route.blank == own {
            return None;
        }
        let mut changed = self.clone();
        changed.route.blank = own.into();
        Some(changed)
    }

    /// The same with its boards typed in the problem's own style, or `None` if they are.
    pub fn with_style(&self, own: BoardStyle) -> Option<Self> {
        let mut changed = self.clone();
        for line in &mut changed.typed {
            if let TypedLine::Start(style) | TypedLine::Goal(style) = line {
                *style = own;
            }
        }
        if changed.typed == self.typed {
            return None;
        }
        Some(changed)
    }

    /// The same without each one of the lines that are typed beside the board.
    pub fn with_a_line_less(&self) -> Vec<Self> {
        let mut all = Vec::new();
        for (index, line) in self.typed.iter().enumerate() {
            if !matches!(line, TypedLine::Start(_)) {
                let mut shorter = self.clone();
                shorter.typed.remove(index);
                all.push(shorter);
            }
        }
        all
    }

    /// The same with the sleeps of the student's own source, or `None` if it has none.
    pub fn with_its_sleeps(&self) -> Option<Self> {
        let mut sleeping = self.clone();
        for source in sleeping.route.sources.values_mut() {
            *source = clues::with_its_sleeps(source);
        }
        if sleeping.route.sources == self.route.sources {
            return None;
        }
        Some(sleeping)
    }

    /// It is `None` unless the attempt gives both boards, in an order that is a guess.
    pub fn with_the_boards_swapped(&self) -> Option<Swapped> {
        let mut attempt = self.clone();
        let original_order = match swap_in_what_is_typed(&mut attempt.typed) {
            Some(order) => order,
            None => swap_in_the_route(&mut attempt.route)?,
        };
        Some(Swapped {
            original_order,
            attempt,
        })
    }

    fn types_the_board(&self) -> bool {
        self.count(|line| matches!(line, TypedLine::Start(_))) > 0
    }

    fn keys_typed(&self) -> usize {
        self.count(|line| matches!(line, TypedLine::Key(_)))
    }

    fn count(&self, test: fn(&TypedLine) -> bool) -> usize {
        self.typed.iter().filter(|line| test(line)).count()
    }

    fn followed_by(&self, cost: u32, lines: impl IntoIterator<Item = TypedLine>) -> Self {
        let mut next = self.clone();
        next.cost += cost;
        next.typed.extend(lines);
        next
    }
}

/// Gives the order that they had, or `None` unless both boards are typed.
fn swap_in_what_is_typed(typed: &mut [TypedLine]) -> Option<Order> {
    let start = typed
        .iter()
        .position(|line| matches!(line, TypedLine::Start(_)))?;
    let goal = typed
        .iter()
        .position(|line| matches!(line, TypedLine::Goal(_)))?;
    typed.swap(start, goal);
    if goal < start {
        Some(Order::GoalFirst)
    } else {
        Some(Order::GoalLast)
    }
}

/// Gives the order that they had, or `None` unless both boards are in the arguments or in one file.
fn swap_in_the_route(route: &mut Adaptation) -> Option<Order> {
    let reads_a_file = route
        .changes
        .iter()
        .any(|change| matches!(change, Change::InputFile(_)));
    let templates: Vec<&mut Template> = if route.changes.contains(&Change::Argument) {
        route.args.iter_mut().collect()
    } else if reads_a_file {
        // A file that holds only the goal is known by its name.
        route
            .files
            .values_mut()
            .filter(|file| file.holds_the_board())
            .collect()
    } else {
        return None;
    };
    let placeholders: Vec<_> = templates
        .iter()
        .flat_map(|template| template.placeholders())
        .collect();
    let first_of_the_goal = placeholders
        .iter()
        .position(|placeholder| placeholder.is_goal)?;
    for template in templates {
        template.swap_the_boards();
    }
    if first_of_the_goal == 0 {
        Some(Order::GoalFirst)
    } else {
        Some(Order::GoalLast)
    }
}
