//! One guess at a program's input, and the guesses that its outcome leads to.

use npuzzle_solver::Shape;

use super::clues::{
    Clues, {self},
};
use super::goal_order::Order;
use super::script::{
    Boards, Style, Typed, {self},
};
use super::{Adaptation, menu};
use crate::Output;
use crate::convention::Template;
use crate::examine::diagnosis::Change;

const MAX_KEYS: usize = 3;
const MAX_KEYS_TO_LEAVE: usize = 2;

#[derive(Clone)]
pub struct Attempt {
    /// How unlikely it is. The cheapest is tried first.
    pub cost: u32,
    pub route: Adaptation,
    /// What follows the route's own standard input.
    pub typed: Vec<Typed>,
    pub has_the_board: bool,
    /// The bytes that the program printed before it asked for the last of `typed`.
    answered: usize,
}

/// Whether it ended for want of input.
pub fn is_starved(output: &Output) -> bool {
    let signs = ["EOFError", "NoSuchElementException"];
    signs.iter().any(|sign| output.crash_report.contains(sign))
}

impl Attempt {
    /// `route` gives the board.
    pub fn by(route: Adaptation, cost: u32) -> Self {
        Self {
            cost,
            route,
            typed: Vec::new(),
            has_the_board: true,
            answered: 0,
        }
    }

    pub fn with_nothing_typed(route: Adaptation) -> Self {
        Self {
            has_the_board: false,
            ..Self::by(route, 0)
        }
    }

    pub fn form(&self, shape: Shape) -> Adaptation {
        let stdin = script::write(self.route.stdin.clone(), &self.typed, shape);
        Adaptation {
            stdin,
            ..self.route.clone()
        }
    }

    fn types_the_board(&self) -> bool {
        self.count(|typed| matches!(typed, Typed::Start(_))) > 0
    }

    /// What the program may be waiting for, when it has given no answer.
    pub fn continuations(
        &self,
        clues: &Clues,
        boards: Vec<Boards>,
        shape: Shape,
        output: &Output,
    ) -> Vec<Self> {
        let is_starved = is_starved(output);
        if !clues.reads_stdin
            || clues.tells_when_starved && !is_starved
            || self.typed.contains(&Typed::Pauses)
        {
            return Vec::new();
        }
        let asked = output
            .stdout
            .get(self.answered..)
            .filter(|_| is_starved)
            .unwrap_or(&output.stdout);
        let from = Self {
            answered: if is_starved { output.stdout.len() } else { 0 },
            ..self.clone()
        };
        let (mut keys, keys_typed) = (
            menu::keys(asked),
            self.count(|typed| matches!(typed, Typed::Key(_))),
        );
        let mut next = Vec::new();
        if !self.has_the_board {
            let is_at_a_menu = keys.len() >= 2 && (is_starved || keys_typed == 0);
            let from = from.then(if is_at_a_menu { 4 } else { 0 }, []);
            next.extend(boards.into_iter().map(|Boards { cost, blank, typed }| {
                let mut next = from.then(cost, typed);
                (next.has_the_board, next.route.blank) = (true, blank);
                next
            }));
            let sizes = script::sizes(clues, shape).into_iter();
            let has_a_size = self.count(|typed| matches!(typed, Typed::Size(_))) > 0;
            next.extend(
                sizes
                    .filter(|_| !has_a_size)
                    .map(|(cost, size)| from.then(cost, [size])),
            );
        }
        // Where nothing shows that it waits, a board that it did not understand is the likelier cause.
        let doubt = if self.types_the_board() && !is_starved {
            2
        } else {
            0
        };
        keys.extend(
            keys.iter()
                .all(|(_, key)| key != "1")
                .then(|| (5, "1".into())),
        );
        keys.extend((!self.has_the_board).then(|| {
            (
                if menu::asks_for_enter(asked) { 2 } else { 5 },
                String::new(),
            )
        }));
        let keys = keys.into_iter().filter(|_| keys_typed < MAX_KEYS);
        next.extend(keys.map(|(cost, key)| from.then(cost + doubt, [Typed::Key(key)])));
        next.extend((self.has_the_board && is_starved).then(|| from.then(3, [Typed::Pauses])));
        next
    }

    /// For a program that has answered, and has not ended. They go before all else.
    pub fn ways_out(&self, output: &Output) -> Vec<Self> {
        let tried = self.count(|typed| matches!(typed, Typed::Leave(_)));
        let keys = menu::ways_out(&output.stdout)
            .into_iter()
            .filter(|_| tried < MAX_KEYS_TO_LEAVE);
        keys.map(|key| Self {
            cost: 0,
            ..self.then(0, [Typed::Leave(key)])
        })
        .collect()
    }

    /// The same with the problem's own blank, or `None` if it has that.
    pub fn with_blank(&self, own: &str) -> Option<Self> {
        let route = Adaptation {
            blank: own.into(),
            ..self.route.clone()
        };
        (self.types_the_board() && self.route.blank != own).then(|| Self {
            route,
            ..self.clone()
        })
    }

    pub fn with_style(&self, own: Style) -> Option<Self> {
        let restyled = self.typed.iter().map(|typed| match typed {
            Typed::Start(_) => Typed::Start(own),
            Typed::Goal(_) => Typed::Goal(own),
            other => other.clone(),
        });
        Some(Self {
            typed: restyled.collect(),
            ..self.clone()
        })
        .filter(|next| next.typed != self.typed)
    }

    /// The same without each one of the lines that are typed beside the board.
    pub fn with_a_line_less(&self) -> Vec<Self> {
        let mut all = Vec::new();
        for (index, typed) in self.typed.iter().enumerate() {
            if !matches!(typed, Typed::Start(_)) {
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
        (sleeping.route.sources != self.route.sources).then_some(sleeping)
    }

    /// Its order of the board and the goal, and the same attempt in the other order. `None` unless
    /// that order is a guess.
    pub fn with_the_boards_swapped(&self) -> Option<(Order, Self)> {
        let mut swapped = self.clone();
        let start = self
            .typed
            .iter()
            .position(|typed| matches!(typed, Typed::Start(_)));
        let goal = self
            .typed
            .iter()
            .position(|typed| matches!(typed, Typed::Goal(_)));
        if let Some((start, goal)) = start.zip(goal) {
            swapped.typed.swap(start, goal);
            return Some((
                if goal < start {
                    Order::GoalFirst
                } else {
                    Order::GoalLast
                },
                swapped,
            ));
        }
        let Adaptation {
            changes,
            args,
            files,
            ..
        } = &mut swapped.route;
        let templates: Vec<&mut Template> = if changes.contains(&Change::Argument) {
            args.iter_mut().collect()
        } else if changes
            .iter()
            .any(|change| matches!(change, Change::InputFile(_)))
        {
            // A file that holds only the goal is known by its name.
            files
                .values_mut()
                .filter(|file| file.holds_the_board())
                .collect()
        } else {
            return None;
        };
        let are_goals: Vec<bool> = templates
            .iter()
            .flat_map(|it| it.placeholders())
            .map(|it| it.is_goal)
            .collect();
        if !are_goals.contains(&true) {
            return None;
        }
        templates.into_iter().for_each(Template::swap_the_boards);
        Some((
            if are_goals[0] {
                Order::GoalFirst
            } else {
                Order::GoalLast
            },
            swapped,
        ))
    }

    fn count(&self, test: fn(&&Typed) -> bool) -> usize {
        self.typed.iter().filter(test).count()
    }

    fn then(&self, cost: u32, typed: impl IntoIterator<Item = Typed>) -> Self {
        let mut next = Self {
            cost: self.cost + cost,
            ..self.clone()
        };
        next.typed.extend(typed);
        next
    }
}
