//! Shortest paths by IDA*. The pattern tables are built only for a board that needs them, and a
//! path that was dear to find is kept in the cache.

use std::collections::HashMap;
use std::sync::{Mutex, OnceLock};

use npuzzle_solver::{Board, IdaStar, LinearConflict, Path, PatternTables};

use crate::Digest;

/// Each is in expansions, so that a board is too deep on every machine or on none.
const NOT_WORTH_KEEPING: u64 = 5_000;
const WITHOUT_TABLES: u64 = 500_000;
const WITH_TABLES: u64 = 100_000_000;

/// Keeps the letters of each path, by the digests of its goal and of its board. It only ever saves
/// time, so a failure is none.
pub trait PathCache: Sync {
    fn load(&self, _goal: &Digest) -> HashMap<String, String> {
        HashMap::new()
    }

    fn keep(&self, _goal: &Digest, _board: &str, _letters: &str) {}
}

impl PathCache for () {}

pub struct Searched {
    goal: Board,
    quick: IdaStar<LinearConflict>,
    thorough: OnceLock<IdaStar<PatternTables>>,
    cache: &'static dyn PathCache,
    name: Digest,
    /// The letters of each path, by the digest of its board.
    cached: Mutex<HashMap<String, String>>,
}

impl Searched {
    pub fn new(goal: Board, cache: &'static dyn PathCache) -> Self {
        let name = Digest::of(&(goal.shape().to_string(), goal.to_string()));
        Self {
            goal,
            quick: IdaStar::new(goal, LinearConflict::new(goal))
                .with_expansion_budget(WITHOUT_TABLES),
            thorough: OnceLock::new(),
            cached: cache.load(&name).into(),
            name,
            cache,
        }
    }

    /// `board` must be solvable. `None` if it is too deep.
    pub fn path(&self, board: Board) -> Option<Path> {
        let key = Digest::of(&board.to_string()).0;
        let cached = self
            .cached
            .lock()
            .unwrap()
            .get(&key)
            .and_then(|letters| letters.parse().ok());
        if let Some(path) = cached.filter(|path: &Path| board.replay(path) == Ok(self.goal)) {
            return Some(path);
        }
        // Both searches give the same path.
        let quick = self.quick.solve(board).ok();
        let is_dear = quick
            .as_ref()
            .is_none_or(|found| found.stats.expanded > NOT_WORTH_KEEPING);
        let path = quick.or_else(|| self.thorough().solve(board).ok())?.path;
        if is_dear {
            self.cache.keep(&self.name, &key, &path.to_string());
            self.cached.lock().unwrap().insert(key, path.to_string());
        }
        Some(path)
    }

    fn thorough(&self) -> &IdaStar<PatternTables> {
        self.thorough.get_or_init(|| {
            let tables = PatternTables::new(self.goal).expect("the manifest's shape is supported");
            IdaStar::new(self.goal, tables).with_expansion_budget(WITH_TABLES)
        })
    }
}
