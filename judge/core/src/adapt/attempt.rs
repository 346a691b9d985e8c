//! One guess at a program's input, and the plainer guesses that lie near it.

use npuzzle_solver::Shape;

use super::file_names::GOAL_FILE;
use super::goal_order::Order;
use super::prompt::{BytesWritten, Prompt};
use super::script::{self, BoardStyle, TypedLine};
use super::{Adaptation, clues};
use crate::convention::Template;
use crate::examine::diagnosis::Change;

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
    /// The route's file with the board, until its name has been typed.
    pub file_to_name: Option<String>,
    /// What the program had written when it asked for the last of `typed`.
    pub written: BytesWritten,
    /// The prompts that have been answered. A menu rightly comes again once it has a board, so
    /// those before the last board's own are dropped.
    pub prompts: Vec<Prompt>,
    /// The last prompt that showed a menu.
    pub last_menu: Option<Prompt>,
}

/// An attempt with the board and the goal in the other order.
pub struct Swapped {
    pub original_order: Order,
    pub attempt: InputAttempt,
}

impl InputAttempt {
    /// `route` gives the board.
    pub fn by(route: Adaptation, cost: u32) -> Self {
        Self {
            cost,
            route,
            typed: Vec::new(),
            has_the_board: true,
            file_to_name: None,
            written: BytesWritten::default(),
            prompts: Vec::new(),
            last_menu: None,
        }
    }

    /// The program is given no board, so that it shows what it asks for.
    pub fn with_nothing_typed(route: Adaptation, cost: u32) -> Self {
        Self {
            has_the_board: false,
            ..Self::by(route, cost)
        }
    }

    /// The board is in the file `name` of `route`, and the program may ask for that name.
    pub fn with_a_file_to_name(route: Adaptation, name: &str, cost: u32) -> Self {
        Self {
            has_the_board: false,
            file_to_name: Some(name.into()),
            ..Self::by(route, cost)
        }
    }

    /// The route, with what is typed added to its standard input.
    pub fn adaptation(&self, shape: Shape) -> Adaptation {
        Adaptation {
            stdin: script::write(self.route.stdin.clone(), &self.typed, shape),
            ..self.route.clone()
        }
    }

    /// The same with one more thing typed, which adds `cost`.
    pub fn followed_by(&self, cost: u32, line: TypedLine) -> Self {
        let mut next = self.clone();
        next.cost += cost;
        if matches!(line, TypedLine::Start(_) | TypedLine::FileName(_)) {
            next.has_the_board = true;
            next.file_to_name = None;
        }
        if !matches!(line, TypedLine::Key(_) | TypedLine::Size(_)) {
            next.prompts = Vec::from_iter(self.prompts.last().cloned());
        }
        next.typed.push(line);
        next
    }

    /// The same with the problem's own blank, or `None` if it has that or types no board.
    pub fn with_blank(&self, own: &str) -> Option<Self> {
        if self.style_of_the_start().is_none() || self.route.blank == own {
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
            if !matches!(line, TypedLine::Start(_) | TypedLine::FileName(_)) {
                let mut shorter = self.clone();
                shorter.typed.remove(index);
                all.push(shorter);
            }
        }
        all
    }

    /// The same with Enter, and with a key, in place of the goal. A program that only pauses, or
    /// takes any key, passes when it is given the goal there too.
    pub fn with_a_key_for_the_goal(&self) -> Vec<Self> {
        let is_the_goal = |line: &TypedLine| matches!(line, TypedLine::Goal(_));
        let Some(index) = self.typed.iter().position(is_the_goal) else {
            return Vec::new();
        };
        let mut all = Vec::new();
        for key in ["", "1"] {
            let mut changed = self.clone();
            changed.typed[index] = TypedLine::Key(key.into());
            all.push(changed);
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

    /// Whether the board is still to be typed.
    pub fn awaits_the_board(&self) -> bool {
        !self.has_the_board && self.file_to_name.is_none()
    }

    pub fn style_of_the_start(&self) -> Option<BoardStyle> {
        self.typed.iter().find_map(|line| match line {
            TypedLine::Start(style) => Some(*style),
            _ => None,
        })
    }

    pub fn style_of_the_goal(&self) -> Option<BoardStyle> {
        self.typed.iter().find_map(|line| match line {
            TypedLine::Goal(style) => Some(*style),
            _ => None,
        })
    }

    pub fn keys_typed(&self) -> usize {
        self.count(|line| matches!(line, TypedLine::Key(_)))
    }

    pub fn sizes_typed(&self) -> usize {
        self.count(|line| matches!(line, TypedLine::Size(_)))
    }

    fn count(&self, test: fn(&TypedLine) -> bool) -> usize {
        self.typed.iter().filter(|line| test(line)).count()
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

/// Gives the order that they had, or `None` unless both boards are in the arguments, in files that
/// those name, or in one file.
fn swap_in_the_route(route: &mut Adaptation) -> Option<Order> {
    let goals_file = Template::default().text(GOAL_FILE);
    if let Some(index) = route.args.iter().position(|arg| *arg == goals_file) {
        route.args.reverse();
        if index == 0 {
            return Some(Order::GoalFirst);
        }
        return Some(Order::GoalLast);
    }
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
