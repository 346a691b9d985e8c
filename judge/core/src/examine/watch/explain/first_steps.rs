//! Reads the first steps of a search on a further board, once the search has been named.

use npuzzle_solver::{AStar, Board, Cost};

use super::Context;
use super::chosen::Chosen;
use super::held_h::{self, HeldH};
use super::naming::{Namer, Naming};
use super::order::{Guide, Ranking};
use super::searches::Searches;
use crate::Digest;
use crate::examine::watch::boards::textbook::Task;
use crate::examine::watch::opening::STEPS;
use crate::examine::watch::record::{Line, Recording};
use crate::examine::watch::trace::{Direction, Exit, Role, Source, Take, Tree};
use crate::examine::watch::{
    Algorithm, Course, HeuristicValue, Knowledge, OpenList, Opening, Rule, Search, Waiting,
};
use crate::puzzle::space::Estimate;

/// The reference search gives up once it has so many boards, which is well after its opening.
const REFERENCE_BOARDS: usize = 200;

/// Knows where one program's search shows itself, and so can read it in any further run.
pub struct Follower<'r> {
    search: Search,
    source: Source<'r>,
    missing: Vec<Exit>,
    naming: Option<Naming>,
    line_that_takes: Option<Line>,
    held_h: Vec<HeldH>,
}

/// The h of each node of a tree, with the rule by which the search then goes.
struct Ranks {
    h: Vec<Option<f64>>,
    knowledge: Option<Knowledge>,
    rule: Rule,
}

/// The steps of a search with an open list, by the indices of their nodes.
struct FirstTakes {
    taken: Vec<usize>,
    next: usize,
    /// The index of the step that takes the next board.
    next_step: usize,
}

impl<'r> Follower<'r> {
    /// It follows the search that [`explain`](super::explain) has named in these recordings.
    pub fn of(recordings: &'r [Recording], context: &Context) -> Option<Self> {
        let namer = Namer::new(recordings, context.rules.cost);
        let searches = Searches::of(recordings, &namer);
        let chosen = Chosen::among(&searches, &namer, recordings, context)?;
        let named = chosen.search;
        let source = named.trace.source;

        let mut line_that_takes = None;
        if named.is_borne_out && source.role == Role::Taken {
            let deepest = &recordings[recordings.len() - 1];
            line_that_takes = deepest.line_that_takes(source.name).cloned();
        }
        // From the goal, h is the distance to the start, and so differs from run to run.
        let mut held_h = Vec::new();
        if let Some(guide) = named.guide()
            && named.is_informed()
            && source.direction == Direction::Forwards
        {
            held_h = held_h::find(recordings, guide);
        }
        Some(Self {
            search: chosen.into_search(),
            source,
            missing: named.missing.clone(),
            naming: named.naming.clone(),
            line_that_takes,
            held_h,
        })
    }

    /// It is `None` unless the run bears out all that the opening says.
    pub fn opening(&self, recording: &Recording) -> Option<Opening> {
        match self.search.algorithm {
            Some(Algorithm::Ida | Algorithm::Ids | Algorithm::Dfs) => self.walk(recording),
            _ => self.with_an_open_list(recording),
        }
    }

    fn walk(&self, recording: &Recording) -> Option<Opening> {
        let passage = self.source.passage_in(recording)?;
        let taken = passage.get(..STEPS)?.iter();
        Some(Opening {
            start: recording.task.start,
            search: self.search.clone(),
            taken: taken.map(|sighting| sighting.board).collect(),
            next: passage.get(STEPS)?.board,
            course: Course::Walk,
            line: Some(recording.variables[self.source.name].place.clone()?),
        })
    }

    fn with_an_open_list(&self, recording: &Recording) -> Option<Opening> {
        let tree = self.source.tree_in(recording, &self.missing)?;
        let takes = FirstTakes::of(&tree, STEPS)?;
        let ranks = self.ranks(&tree, &takes, recording)?;
        let mut opening = takes.opening(&tree, &ranks, recording.task, self.search.clone())?;
        // The tree has every move that the rules allow, and the program may have left some out.
        let is_held = |board: &Board| recording.first_held(*board).is_some();
        let mut generated = opening.boards();
        generated.retain(|&board| board != opening.start && board != tree.nodes[0].board);
        if !self.source.is_printed(recording) && !generated.iter().all(is_held) {
            return None;
        }
        opening.line = self.line_that_takes.clone();
        Some(opening)
    }

    fn ranks(&self, tree: &Tree, takes: &FirstTakes, recording: &Recording) -> Option<Ranks> {
        let naming = self.naming.as_ref()?;
        if naming.order.guide.name().is_none() {
            return Some(Ranks::blind(tree));
        }
        let has_every_value = |h: &[Option<f64>]| takes.waiting(tree).all(|node| h[node].is_some());

        let values = held_h::values_in(&self.held_h, recording);
        let nodes = tree.nodes.iter();
        let read: Vec<_> = nodes.map(|node| values.get(&node.board).copied()).collect();
        // The start is the parent of some waiting boards, and its own value is never read.
        if has_every_value(&read) && naming.order.ranking != Ranking::ParentsSum {
            return Some(Ranks {
                h: read,
                knowledge: Some(Knowledge::Read),
                rule: rule(naming, self.held_h[0].scale.factor),
            });
        }
        if matches!(naming.order.guide, Guide::Own(_)) {
            let factor = self.held_h.first().map_or(1.0, |held| held.scale.factor);
            return Some(Ranks {
                rule: rule(naming, factor),
                ..Ranks::blind(tree)
            });
        }
        Some(Ranks {
            h: naming.order.guide.values(tree),
            knowledge: Some(Knowledge::Inferred),
            rule: rule(naming, 1.0),
        })
    }

    /// The value of the heuristic for one board of this run that `may_be_shown`.
    pub fn heuristic(
        &self,
        recording: &Recording,
        may_be_shown: impl Fn(Board) -> bool,
    ) -> Option<HeuristicValue> {
        let Some((first, later)) = self.held_h.split_first() else {
            return self.inferred_heuristic(recording.task, may_be_shown);
        };
        let mut values = first.values_in(recording).into_iter();
        let (board, h) = values.find(|&(board, _)| may_be_shown(board))?;
        let mut scaled = Vec::new();
        for held in later.iter().filter(|held| !held.scale.is(first.scale)) {
            for (other, value) in held.values_in(recording) {
                if other == board && value != h && !scaled.contains(&value) {
                    scaled.push(value);
                }
            }
        }
        Some(HeuristicValue {
            board,
            h,
            knowledge: Knowledge::Read,
            scaled,
            line: Some(first.line.clone()),
        })
    }

    fn inferred_heuristic(
        &self,
        task: Task,
        may_be_shown: impl Fn(Board) -> bool,
    ) -> Option<HeuristicValue> {
        let guide = &self.naming.as_ref()?.order.guide;
        let is_a_textbooks = !matches!(guide, Guide::Own(_) | Guide::Known(Estimate::Zero));
        let is_forwards = self.source.direction == Direction::Forwards;
        if !is_a_textbooks || !is_forwards || !may_be_shown(task.start) {
            return None;
        }
        Some(HeuristicValue {
            board: task.start,
            h: guide.towards(task.goal)(task.start)?,
            knowledge: Knowledge::Inferred,
            scaled: Vec::new(),
            line: None,
        })
    }
}

/// The rule in terms of an h that is `factor` times the guide's.
fn rule(naming: &Naming, factor: f64) -> Rule {
    match naming.order.ranking {
        Ranking::Sum(_) if naming.has_rival_weights => Rule::LowestWeightedSum,
        Ranking::Sum(weight) => Rule::LowestSum(weight / factor),
        Ranking::Greedy => Rule::LowestH,
        Ranking::HighestSum => Rule::HighestSum,
        Ranking::ParentsSum => Rule::LowestParentsSum,
    }
}

/// How the solver's A* begins with this estimate. A small puzzle gets fewer steps.
pub fn of_the_reference(task: Task, estimate: Estimate) -> Option<Opening> {
    let h = estimate.towards(task.goal);
    let mut solver = AStar::new(task.goal, |board| h(board) as u32)
        .with_cost(task.cost)
        .with_board_budget(REFERENCE_BOARDS);
    let mut taken = Vec::new();
    // Only the first steps matter, so it need not come to the goal.
    let _ = solver.solve_traced(task.start, |expansion| {
        taken.push(Take {
            board: expansion.board,
            moment: taken.len(),
        });
    });
    let tree = Tree::grow(&taken, task.goal, task.cost, &[])?;
    let takes = FirstTakes::of(&tree, STEPS.min(task.depth.saturating_sub(1)))?;

    let guide = Guide::Known(estimate);
    let mut ranks = Ranks::blind(&tree);
    let mut algorithm = Algorithm::Bfs;
    if estimate != Estimate::Zero {
        algorithm = Algorithm::Astar;
        ranks = Ranks {
            h: guide.values(&tree),
            knowledge: Some(Knowledge::Read),
            rule: Rule::LowestSum(1.0),
        };
    } else if task.cost != Cost::Move {
        algorithm = Algorithm::Ucs;
    }
    let search = Search {
        algorithm: Some(algorithm),
        heuristic: guide.name(),
        weight: None,
        faults: Vec::new(),
    };
    takes.opening(&tree, &ranks, task, search)
}

impl Ranks {
    fn blind(tree: &Tree) -> Self {
        Self {
            h: vec![None; tree.nodes.len()],
            knowledge: None,
            rule: Rule::LowestG,
        }
    }
}

impl FirstTakes {
    /// A board that is taken again makes nothing new, so it is no step.
    fn of(tree: &Tree, count: usize) -> Option<Self> {
        let mut steps: Vec<usize> = (0..tree.steps.len()).collect();
        steps.retain(|&step| !tree.steps[step].is_a_repeat);
        let next_step = *steps.get(count)?;
        let taken = steps[..count].iter().map(|&step| tree.steps[step].node);
        Some(Self {
            taken: taken.collect(),
            next: tree.steps[next_step].node,
            next_step,
        })
    }

    /// A node comes once for each route to it that was better than the last.
    fn waiting(&self, tree: &Tree) -> impl Iterator<Item = usize> {
        let steps = tree.steps[..self.next_step].iter();
        let generated = steps.flat_map(|step| &step.routes).map(|&(node, _)| node);
        generated.filter(|node| !self.taken.contains(node))
    }

    fn opening(&self, tree: &Tree, ranks: &Ranks, task: Task, search: Search) -> Option<Opening> {
        let mut waiting: Vec<Waiting> = Vec::new();
        for index in self.waiting(tree) {
            let node = &tree.nodes[index];
            // Nothing shows which of two routes the program has kept.
            if waiting.iter().any(|other| other.board == node.board) {
                return None;
            }
            let parent = node.first_parent;
            let h = ranks.h[index];
            waiting.push(Waiting {
                board: node.board,
                step: self.taken.iter().position(|&taken| taken == parent)? + 1,
                g: node.first_g,
                h,
                rank: ranks.rule.rank(node.first_g, h, ranks.h[parent]),
            });
        }
        // In the order of their making, the answer would nearly always be the last.
        waiting.sort_by_cached_key(|waiting| Digest::of(&waiting.board.to_string()));
        let open = OpenList {
            waiting,
            rule: ranks.rule,
            cost: tree.cost,
            knowledge_of_h: ranks.knowledge,
        };
        let next = tree.nodes[self.next].board;
        if open.waiting.len() < 2 || !open.allows(next) {
            return None;
        }
        let taken = self.taken.iter().map(|&node| tree.nodes[node].board);
        Some(Opening {
            start: task.start,
            search,
            taken: taken.collect(),
            next,
            course: Course::OpenList(open),
            line: None,
        })
    }
}
