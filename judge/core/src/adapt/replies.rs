//! What a person might type to a program that waits, each with what it costs to try. The reply that
//! the prompt asks for is free, and any other is dearer.

use super::attempt::InputAttempt;
use super::blank_place::BlankPlace;
use super::menu;
use super::prompt::{BytesWritten, Prompt, Topic};
use super::routes::Routes;
use super::script::{self, TypedLine};
use super::written::BoardRole;
use crate::examine::diagnosis::Layout;
use crate::{Delivery, InputWanted, Output};

const MAX_KEYS: usize = 6;
/// The rows and the columns may be asked for in turn.
const MAX_SIZES: usize = 2;

const ASKED_FOR: u32 = 0;
/// The cost of the best key at a menu. It is not free, or the search could wander there for ever.
const LIKELY: u32 = 1;
const POSSIBLE: u32 = 2;
const UNLIKELY: u32 = 4;
/// The cost of a reply that the prompt speaks against.
const UNASKED: u32 = 6;
/// A program that complains, or asks the same again, has hardly made use of the last reply.
const COST_OF_A_COMPLAINT: u32 = 7;
const COST_OF_A_REPEAT: u32 = 4;

/// These are limits that a search for a shortest path does not come to.
const HIGH_DEPTH: &str = "100";
const HIGH_COUNT: &str = "1000000";

/// The attempts that go on from one which has given no answer.
pub fn to(routes: &Routes, attempt: &InputAttempt, output: &Output) -> Vec<InputAttempt> {
    let Some(wait) = Wait::shown_by(routes, attempt, output) else {
        return Vec::new();
    };
    // Whatever else is typed there may fall through to a blind search.
    if wait.prompt.chooses_the_search() {
        return wait.after_each(wait.offered_keys());
    }
    let mut all = wait.boards();
    all.extend(wait.file_name());
    all.extend(wait.sizes());
    all.extend(wait.places_of_the_blank());
    all.extend(wait.keys());
    all.extend(wait.enter(is_known_to_wait(output)));
    if output.input_wanted == InputWanted::More {
        all.extend(wait.end_of_input());
    }
    all
}

/// Where the input is given at once, only an error can show that the program wanted more.
pub fn has_failed_for_want_of_input(output: &Output) -> bool {
    let signs = ["EOFError", "NoSuchElementException"];
    signs.iter().any(|sign| output.crash_report.contains(sign))
}

fn is_known_to_wait(output: &Output) -> bool {
    match output.input_wanted {
        InputWanted::More => true,
        InputWanted::NoMore => false,
        InputWanted::Unknown => has_failed_for_want_of_input(output),
    }
}

/// What `prompt`, which follows all that `attempt` types, shows against the last of that.
fn cost_of_a_refusal(attempt: &InputAttempt, prompt: &Prompt) -> u32 {
    let has_given_nothing = attempt.typed.is_empty() && !attempt.route.stdin.holds_the_board();
    if has_given_nothing || prompt.topic == Topic::Pause {
        return 0;
    }
    if prompt.complains() {
        return COST_OF_A_COMPLAINT;
    }
    if attempt
        .prompts
        .iter()
        .any(|earlier| earlier.is_like(prompt))
    {
        return COST_OF_A_REPEAT;
    }
    0
}

/// A program that waits, with all that has been typed to it.
struct Wait<'w> {
    routes: &'w Routes<'w>,
    so_far: InputAttempt,
    prompt: Prompt,
}

impl<'w> Wait<'w> {
    /// It is `None` if no more input could help.
    fn shown_by(routes: &'w Routes, attempt: &InputAttempt, output: &Output) -> Option<Self> {
        if attempt.typed.contains(&TypedLine::Pauses) {
            return None;
        }
        if is_known_to_wait(output) {
            return Some(Self::at_its_last_prompt(routes, attempt, output));
        }
        let may_wait_unseen = output.input_wanted == InputWanted::Unknown
            && routes.clues.reads_stdin
            && !routes.clues.tells_when_starved;
        if !may_wait_unseen {
            return None;
        }
        Some(Self {
            routes,
            so_far: attempt.clone(),
            prompt: Prompt::anywhere_in(output),
        })
    }

    fn at_its_last_prompt(routes: &'w Routes, attempt: &InputAttempt, output: &Output) -> Self {
        let mut prompt = Prompt::since(attempt.written, output);
        prompt.pass_over_boards(routes.goal.shape());
        if let Some(TypedLine::Key(key)) = attempt.typed.last()
            && let Some(menu) = &attempt.last_menu
        {
            prompt.follow(menu, key);
        }
        let mut so_far = attempt.clone();
        so_far.written = BytesWritten::of(output);
        so_far.cost += cost_of_a_refusal(attempt, &prompt);
        so_far.prompts.push(prompt.clone());
        if let Some(menu) = &attempt.last_menu
            && prompt.returns_to(menu)
        {
            prompt = menu.clone();
        } else if prompt.shows_a_menu() {
            so_far.last_menu = Some(prompt.clone());
        }
        Self {
            routes,
            so_far,
            prompt,
        }
    }

    /// The start or the goal. The second of the two is typed as the first was.
    fn boards(&self) -> Vec<InputAttempt> {
        let so_far = &self.so_far;
        let may_give_the_goal = self.routes.may_give_the_goal();
        match (so_far.style_of_the_start(), so_far.style_of_the_goal()) {
            (Some(style), None) if may_give_the_goal => {
                vec![so_far.followed_by(self.cost_of_the_goal_last(), TypedLine::Goal(style))]
            }
            (None, Some(style)) => {
                vec![so_far.followed_by(self.cost_of_the_start(), TypedLine::Start(style))]
            }
            (None, None) if so_far.awaits_the_board() => self.first_boards(),
            _ => Vec::new(),
        }
    }

    fn first_boards(&self) -> Vec<InputAttempt> {
        let mut all = Vec::new();
        for spelling in script::spellings(self.routes.clues, self.routes.goal.shape()) {
            let style = spelling.style;
            let mut cost = spelling.cost;
            if self.prompt.asks_for_one_cell() {
                if style.layout == Layout::Lines {
                    cost = cost.saturating_sub(POSSIBLE);
                } else {
                    cost += POSSIBLE;
                }
            }
            let mut so_far = self.so_far.clone();
            so_far.route.blank = spelling.blank;
            all.push(so_far.followed_by(cost + self.cost_of_the_start(), TypedLine::Start(style)));
            if self.routes.may_give_the_goal() {
                let cost = cost + self.cost_of_the_goal_first();
                all.push(so_far.followed_by(cost, TypedLine::Goal(style)));
            }
        }
        all
    }

    fn cost_of_the_start(&self) -> u32 {
        match self.prompt.topic {
            Topic::Board(BoardRole::Start | BoardRole::Unknown) => ASKED_FOR,
            Topic::Unknown if self.prompt.shows_a_menu() && self.so_far.keys_typed() == 0 => {
                UNLIKELY
            }
            Topic::Unknown => ASKED_FOR,
            _ => UNLIKELY,
        }
    }

    fn cost_of_the_goal_first(&self) -> u32 {
        match self.prompt.topic {
            Topic::Board(BoardRole::Goal) => ASKED_FOR,
            Topic::Unknown if self.routes.clues.asks_for_the_goal_first => LIKELY,
            Topic::Unknown | Topic::Board(BoardRole::Unknown) => UNLIKELY,
            _ => UNASKED,
        }
    }

    fn cost_of_the_goal_last(&self) -> u32 {
        match self.prompt.topic {
            Topic::Board(BoardRole::Goal) => ASKED_FOR,
            Topic::Unknown if self.routes.clues.asks_for_the_goal => ASKED_FOR,
            Topic::Unknown | Topic::Board(BoardRole::Unknown) => POSSIBLE,
            _ => UNLIKELY,
        }
    }

    fn file_name(&self) -> Option<InputAttempt> {
        let name = self.so_far.file_to_name.clone()?;
        let cost = match self.prompt.topic {
            Topic::File => ASKED_FOR,
            Topic::Unknown => POSSIBLE,
            _ => UNLIKELY,
        };
        Some(self.so_far.followed_by(cost, TypedLine::FileName(name)))
    }

    fn sizes(&self) -> Vec<InputAttempt> {
        let sizes_typed = self.so_far.sizes_typed();
        let is_before_all_else = self.so_far.awaits_the_board() && sizes_typed == 0;
        let cost = match self.prompt.topic {
            Topic::Size if sizes_typed < MAX_SIZES => ASKED_FOR,
            _ if !is_before_all_else => return Vec::new(),
            Topic::Unknown if self.routes.clues.asks_for_a_size => LIKELY,
            _ if self.routes.clues.asks_for_a_size => UNLIKELY,
            _ => UNASKED,
        };
        let mut all = Vec::new();
        for (cost_of_size, size) in script::sizes(self.routes.goal.shape()) {
            all.push(self.so_far.followed_by(cost + cost_of_size, size));
        }
        all
    }

    fn places_of_the_blank(&self) -> Vec<InputAttempt> {
        let is_a_place = |line: &TypedLine| matches!(line, TypedLine::BlankPlace(..));
        if !self.prompt.asks_where_the_blank_is() || self.so_far.typed.iter().any(is_a_place) {
            return Vec::new();
        }
        let mut all = Vec::new();
        for (cost, place) in (LIKELY..).zip(BlankPlace::ALL) {
            for between in [" ", "\n"] {
                let line = TypedLine::BlankPlace(place, between);
                all.push(self.so_far.followed_by(cost, line));
            }
        }
        all
    }

    fn keys(&self) -> Vec<InputAttempt> {
        let mut keys = self.offered_keys();
        keys.extend(self.unoffered_keys());
        self.after_each(keys)
    }

    /// Each of `keys` comes after what it costs to try.
    fn after_each(&self, keys: Vec<(u32, String)>) -> Vec<InputAttempt> {
        if self.so_far.keys_typed() >= MAX_KEYS {
            return Vec::new();
        }
        // If the problem's own input was not understood, the first thing asked for was no board.
        let is_after_own_input = self.so_far.route.stdin.holds_the_board();
        let extra_cost = if is_after_own_input { POSSIBLE } else { 0 };
        let mut all = Vec::new();
        for (cost, key) in keys {
            let key = TypedLine::Key(key);
            all.push(self.so_far.followed_by(cost + extra_cost, key));
        }
        all
    }

    fn offered_keys(&self) -> Vec<(u32, String)> {
        let text = self.prompt.menu();
        let mut keys = menu::keys(text);
        let least_cost = keys.first().map_or(0, |(cost, _)| *cost);
        let cost_of_the_best = match self.prompt.topic {
            Topic::YesOrNo => return menu::yes_and_no(text),
            Topic::Choice => LIKELY,
            Topic::Board(_) | Topic::Pause => UNASKED,
            _ if self.prompt.shows_a_menu() => POSSIBLE,
            _ => UNLIKELY,
        };
        for (cost, _) in &mut keys {
            *cost = *cost - least_cost + cost_of_the_best;
        }
        // An output file may be written only as the program ends.
        if self.so_far.route.output_file.is_some() && self.so_far.has_the_board {
            keys.extend(menu::key_to_leave(text).map(|key| (POSSIBLE, key)));
        }
        keys
    }

    fn unoffered_keys(&self) -> Vec<(u32, String)> {
        let keys = match self.prompt.topic {
            Topic::HowMany => vec![(ASKED_FOR, "1")],
            Topic::Limit if self.prompt.speaks_of_depth() => {
                vec![(LIKELY, HIGH_DEPTH)]
            }
            Topic::Limit => vec![(LIKELY, HIGH_COUNT)],
            // A key that the menu offers has its own cost, or has been ruled out.
            _ if menu::label_of(self.prompt.menu(), "1").is_some() => Vec::new(),
            Topic::Choice if !self.prompt.shows_a_menu() => vec![(POSSIBLE, "1"), (POSSIBLE, "2")],
            Topic::Unknown if self.so_far.has_the_board && self.prompt.is_silent() => {
                vec![(UNASKED, "1")]
            }
            Topic::Size | Topic::Unknown => vec![(UNLIKELY, "1")],
            _ => vec![(UNASKED, "1")],
        };
        let owned = |(cost, key): (u32, &str)| (cost, key.to_owned());
        keys.into_iter().map(owned).collect()
    }

    /// A bare Enter. If one has not been enough after the board, the program may pause at each step.
    fn enter(&self, is_known_to_wait: bool) -> Option<InputAttempt> {
        let so_far = &self.so_far;
        let has_the_board = so_far.has_the_board;
        let cost = match self.prompt.topic {
            Topic::Pause => LIKELY,
            _ if self.prompt.has_a_default() => POSSIBLE,
            Topic::Unknown if has_the_board && is_known_to_wait => UNLIKELY,
            Topic::Unknown if !has_the_board => UNASKED,
            _ => return None,
        };
        let enter = TypedLine::Key(String::new());
        if has_the_board && so_far.typed.last() == Some(&enter) {
            return Some(so_far.followed_by(cost, TypedLine::Pauses));
        }
        if so_far.keys_typed() >= MAX_KEYS {
            return None;
        }
        Some(so_far.followed_by(cost, enter))
    }

    /// A program that reads all its input before it starts says nothing while it waits.
    fn end_of_input(&self) -> Option<InputAttempt> {
        if !self.so_far.has_the_board {
            return None;
        }
        let mut ended = self.so_far.clone();
        ended.route.delivery = Delivery::TypedThenEnded;
        if !self.prompt.is_silent() {
            ended.cost += UNASKED;
        } else if !self.so_far.written.is_nothing() {
            ended.cost += UNLIKELY;
        }
        Some(ended)
    }
}
