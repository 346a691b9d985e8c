//! What a program asks for, going by what it printed before it waited. A prompt only orders the
//! replies: the trial boards decide among them.

use std::sync::LazyLock;

use npuzzle_solver::Shape;
use regex::Regex;

use super::menu;
use super::written::{self, BoardRole};
use crate::base::text::shorten;
use crate::convention::lenient::{AnswerSource, names_a_blind_search, names_an_informed_search};
use crate::{Ending, Output};

/// Only this much of the end of each stream is read.
const MAX_BYTES: usize = 3000;
/// Only the last so many phrases can say what is asked for.
const MAX_PHRASES: usize = 6;

/// The first of these that matches a phrase gives its topic.
static TOPICS: LazyLock<[(Topic, Regex); 9]> = LazyLock::new(|| {
    let yes_or_no = r"\by(?:es)?\W{1,4}(?:or )?no?\b|\bno?/y|是否";
    let file = "file|文件";
    let limit = r"max.*(?:depth|node|step|iter|move)|(?:depth|node|time|step).*limit|depth bound|最大|上限|限制|界限";
    let how_many = r"(?:how many|number of) (?:test|case|puzzle|board)|组数|几组|多少组";
    let size = r"(?:enter|input|choose|select|what|which)\W+(?:\w+\W+){0,3}?(?:size|dimension)|^\W*(?:\w+ )?(?:size|dimension)|number of (?:row|col)|^\W*n\W*$|阶数|维[数度]|大小|规模|[行列]数|边长";
    let choice = r"choice|choose|select|option|menu|which|algorithm|heuristic|method|\bmode\b|command|选择|选项|菜单|算法|启发|序号|编号";
    let board = r"board|tile|state|puzzle|matrix|grid|config|\brow|cell|numbers|digits|goal|target|start|initial|状态|矩阵|棋|数码|数字|行|目标|初始|布局";
    let pause = r"(?:press|hit)\W+(?:the )?(?:enter|return|any)\W+(?:key )?(?:to|for)|按.{0,3}(?:回车|任意|enter)|回车.?(?:继续|开始|查看)";
    let starts_with_a_pause = format!(r"^\W*请?(?:{pause})");
    [
        (Topic::YesOrNo, yes_or_no),
        (Topic::Pause, &starts_with_a_pause),
        (Topic::Limit, limit),
        (Topic::HowMany, how_many),
        (Topic::Size, size),
        (Topic::Choice, choice),
        (Topic::File, file),
        (Topic::Board(BoardRole::Unknown), board),
        (Topic::Pause, pause),
    ]
    .map(|(topic, words)| (topic, Regex::new(&format!("(?i){words}")).unwrap()))
});
static COMPLAINT: LazyLock<Regex> = LazyLock::new(|| {
    let words =
        "invalid|illegal|error|wrong|try again|re-?enter|错误|有误|无效|非法|不合法|重新输入";
    Regex::new(&format!("(?i){words}")).unwrap()
});
static OF_ONE_CELL: LazyLock<Regex> = LazyLock::new(|| {
    let words = r"(?:tile|cell|position|slot|number|element|value)\W{0,3}[01]\b|[\[(][01](?:\]\[|, ?)[01][\])]|第 ?[1一] ?[个列]";
    Regex::new(&format!("(?i){words}")).unwrap()
});
static OF_THE_BLANKS_PLACE: LazyLock<Regex> = LazyLock::new(|| {
    let blank = r"(?:blank|empty|zero|空|\b0\b)";
    let place = r"(?:position|coordinate|location|index|\brow\b|位置|坐标|行)";
    let words = format!(
        r"{place}.{{0,24}}(?:of|where).{{0,6}}{blank}|{blank}(?:'s| tile| space| cell)? ?\p{{Han}}{{0,5}}{place}"
    );
    Regex::new(&format!("(?i){words}")).unwrap()
});
static OF_A_DEFAULT: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?i)default|press|empty|\[\w+\]\W*$|默认|回车").unwrap());

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Board(BoardRole),
    Size,
    Choice,
    YesOrNo,
    /// It wants only Enter.
    Pause,
    File,
    /// It wants a limit on its search.
    Limit,
    /// It wants to know how many boards there are.
    HowMany,
    Unknown,
}

#[derive(Clone)]
pub struct Prompt {
    pub topic: Topic,
    text: String,
}

/// How many bytes a program has written to each of the places where it may prompt.
#[derive(Clone, Copy, Default)]
pub struct BytesWritten([usize; 3]);

impl BytesWritten {
    pub fn of(output: &Output) -> Self {
        Self(streams(output).map(str::len))
    }

    pub fn is_nothing(self) -> bool {
        self.0 == [0; 3]
    }
}

/// A program may have sent all that it prints to its output file, or its prompts to standard error.
fn streams(output: &Output) -> [&str; 3] {
    let file = AnswerSource::File.text(output).unwrap_or_default();
    // A traceback is no prompt.
    let has_crashed = output.ending != Ending::Exited(0);
    let stderr = if has_crashed { "" } else { &output.stderr };
    [file, stderr, &output.stdout]
}

impl Prompt {
    /// What the program has printed since its last wait, by which it had written `before`.
    pub fn since(before: BytesWritten, output: &Output) -> Self {
        let mut text = String::new();
        for (stream, old_bytes) in streams(output).into_iter().zip(before.0) {
            let start = old_bytes.max(stream.len().saturating_sub(MAX_BYTES));
            text += &stream[stream.ceil_char_boundary(start)..];
        }
        Self::of(&text)
    }

    /// Where no wait was seen, the program may have asked anywhere in what it printed.
    pub fn anywhere_in(output: &Output) -> Self {
        Self {
            topic: Topic::Unknown,
            text: shorten(&output.stdout, MAX_BYTES),
        }
    }

    fn of(text: &str) -> Self {
        let text: String = text
            .split_inclusive('\n')
            .map(with_its_menu_apart)
            .collect();
        Self {
            topic: topic_of(&text),
            text,
        }
    }

    /// It comes after `key` was chosen at `menu`, whose words may be all that names the goal.
    pub fn follow(&mut self, menu: &Self, key: &str) {
        let is_vague = matches!(
            self.topic,
            Topic::Unknown | Topic::Board(BoardRole::Unknown)
        );
        let label = menu::label_of(menu.menu(), key).unwrap_or_default();
        if is_vague && written::roles(&label).next() == Some(BoardRole::Goal) {
            self.topic = Topic::Board(BoardRole::Goal);
        }
    }

    /// A program that shows its goal, and then asks for a board, does not ask for the goal.
    pub fn pass_over_boards(&mut self, shape: Shape) {
        let shown = written::in_text(&self.text, shape);
        let Some(last_cell) = shown.last().and_then(|board| board.cells.last()) else {
            return;
        };
        let later = topic_in_the_words_of(&self.text[last_cell.end..]);
        if matches!((self.topic, later), (Topic::Board(_), Topic::Board(_))) {
            self.topic = later;
        }
    }

    pub fn is_silent(&self) -> bool {
        self.text.trim().is_empty()
    }

    /// Whether the program seems to refuse what was last typed.
    pub fn complains(&self) -> bool {
        COMPLAINT.is_match(&self.text)
    }

    pub fn asks_for_one_cell(&self) -> bool {
        OF_ONE_CELL.is_match(self.last_line())
    }

    pub fn asks_where_the_blank_is(&self) -> bool {
        OF_THE_BLANKS_PLACE.is_match(self.last_line())
    }

    pub fn speaks_of_depth(&self) -> bool {
        let line = self.last_line().to_lowercase();
        line.contains("depth") || line.contains("深度")
    }

    /// Whether a bare Enter may be an answer.
    pub fn has_a_default(&self) -> bool {
        OF_A_DEFAULT.is_match(self.last_line())
    }

    pub fn is_like(&self, other: &Self) -> bool {
        !self.is_silent()
            && phrases(&self.text).next() == phrases(&other.text).next()
            && self.topic == other.topic
            && menu::keys(self.menu()) == menu::keys(other.menu())
    }

    /// Whether the reply decides between A* and a blind search.
    pub fn chooses_the_search(&self) -> bool {
        let text = self.menu();
        match self.topic {
            Topic::Choice => menu::rules_out_a_blind_search(text),
            Topic::YesOrNo => names_a_blind_search(text) || names_an_informed_search(text),
            _ => false,
        }
    }

    pub fn shows_a_menu(&self) -> bool {
        menu::keys(self.menu()).len() >= 2
    }

    /// Whether it asks again for a choice from `earlier`, without showing that menu again.
    pub fn returns_to(&self, earlier: &Self) -> bool {
        let has_its_own_items = menu::after_its_items(&self.text).is_some();
        let question = earlier.last_line().trim();
        !has_its_own_items && !question.is_empty() && self.last_line().ends_with(question)
    }

    /// The text in which the choices are to be found.
    pub fn menu(&self) -> &str {
        let last_line = self.last_line();
        if self.topic == Topic::YesOrNo || menu::is_in_one_line(last_line) {
            return last_line;
        }
        &self.text
    }

    fn last_line(&self) -> &str {
        self.text.trim_end().lines().next_back().unwrap_or_default()
    }
}

/// No line end follows a prompt, so the first item of a menu may stand on that prompt's line.
fn with_its_menu_apart(line: &str) -> String {
    if menu::starts_with_a_key(line) {
        return line.to_owned();
    }
    for (at, mark) in line.match_indices([':', '：', '?', '？']) {
        let (prompt, rest) = line.split_at(at + mark.len());
        if menu::starts_with_a_key(rest) {
            return format!("{prompt}\n{rest}");
        }
    }
    line.to_owned()
}

/// The last phrases, from the end backwards. What is typed is not echoed, so prompts run together
/// on one line.
fn phrases(text: &str) -> impl Iterator<Item = &str> {
    let all = text.rsplit(['\n', ':', '：', '?', '？']).map(str::trim);
    all.filter(|phrase| phrase.contains(char::is_alphabetic))
        .take(MAX_PHRASES)
}

fn topic_of(text: &str) -> Topic {
    let Some(question) = menu::after_its_items(text) else {
        return topic_in_the_words_of(text);
    };
    match topic_in_the_words_of(question) {
        Topic::Unknown => Topic::Choice,
        topic => topic,
    }
}

fn topic_in_the_words_of(text: &str) -> Topic {
    for phrase in phrases(text) {
        match TOPICS.iter().find(|(_, words)| words.is_match(phrase)) {
            Some((Topic::Board(_), _)) => return Topic::Board(role_in(text)),
            Some((topic, _)) => return *topic,
            None => {}
        }
    }
    Topic::Unknown
}

/// A heading may name the board, above a prompt for its first row.
fn role_in(text: &str) -> BoardRole {
    let mut roles = phrases(text).filter_map(|phrase| written::roles(phrase).next());
    roles.next().unwrap_or(BoardRole::Unknown)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_words_before_a_wait_give_its_topic() {
        let goal = Topic::Board(BoardRole::Goal);
        let start = Topic::Board(BoardRole::Start);
        for (printed, topic) in [
            ("Row 2: Row 3: Now the goal.\nRow 1: ", goal),
            ("8-puzzle\n请输入初始状态（0 表示空格）：", start),
            ("Type the start, and press Enter to end each row\n", start),
            ("Enter the size of the puzzle: ", Topic::Size),
            ("1. Type a board\n2. Random board\n> ", Topic::Choice),
            (" 1 设置初始状态\n 2 设置目标状态\n>>> ", Topic::Choice),
            ("1--求解  2--查看目标状态  3--退出\n", Topic::Choice),
            ("Tile 8: Tile 9: [1] H1\n[2] H2\n", Topic::Choice),
            ("Heuristic (misplaced/manhattan): ", Topic::Choice),
            ("Use the default board? [Y/n] ", Topic::YesOrNo),
            ("Press Enter to see the next board...", Topic::Pause),
            ("Maximum depth: ", Topic::Limit),
            ("Name of the board's file: ", Topic::File),
            ("> ", Topic::Unknown),
        ] {
            assert_eq!(Prompt::of(printed).topic, topic, "{printed}");
        }
    }

    #[test]
    fn the_heading_of_a_board_that_is_shown_does_not_name_the_one_that_is_asked_for() {
        for (printed, role) in [
            ("Goal:\n1 2 3\n8 0 4\n7 6 5\nRow 1: ", BoardRole::Unknown),
            ("The goal, as in\n1 2 3\n8 0 4\n7 6 5\n> ", BoardRole::Goal),
        ] {
            let mut prompt = Prompt::of(printed);
            prompt.pass_over_boards(Shape::new(3, 3).unwrap());
            assert_eq!(prompt.topic, Topic::Board(role), "{printed}");
        }
    }

    #[test]
    fn a_request_for_the_place_of_the_blank_is_told_from_a_note_on_how_to_write_it() {
        for (printed, is_a_request) in [
            ("Enter the position of the empty tile: ", true),
            ("Blank tile coordinates (x y): ", true),
            ("Row and column of 0: ", true),
            ("请输入空格所在的位置：", true),
            ("Row 1 (0 for the blank): ", false),
            ("请输入初始状态（0 表示空格，共三行）：", false),
        ] {
            let prompt = Prompt::of(printed);
            assert_eq!(prompt.asks_where_the_blank_is(), is_a_request, "{printed}");
        }
    }
}
