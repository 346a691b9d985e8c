//! Shortest paths by IDA*. The pattern tables are built only for a board that needs them, and a
//! path that was dear to find is kept in the cache.

use std::collections::HashMap;
use std::sync::{Mutex, OnceLock};

use npuzzle_solver::{Board, IdaStar, LinearConflict, Path, PatternTables};

use crate::Digest;

/// A path that took no more expansions than this is not kept.
const NOT_WORTH_KEEPING: u64 = 5_000;
// The budgets count expansions, so that a board is too deep on every machine or on none.
const WITHOUT_TABLES: u64 = 500_000;
const WITH_TABLES: u64 = 100_000_000;

/// Keeps the letters of each path, by the digests of its goal and of its board. It only ever saves
/// time, so a failure to load or to keep is not an error.
pub trait PathCache: Sync {
    fn load(&self, _goal: &Digest) -> HashMap<String, String> {
        HashMap::new()
    }

    fn keep(&self, _goal: &Digest, _board: &str, _letters: &str) {}
}

/// This cache keeps nothing.
impl PathCache for () {}

/// Solves the boards of a goal that has too many for a table.
pub struct Searched {
    goal: Board,
    quick: IdaStar<LinearConflict>,
    thorough: OnceLock<IdaStar<PatternTables>>,
    cache: &'static dyn PathCache,
    /// The digest of the goal, under which the cache has its paths.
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

    /// A shortest path from `board`, which must be solvable. It is `None` if the board is too deep.
    pub fn path(&self, board: Board) -> Option<Path> {
        let key = Digest::of(&board.to_string()).0;
        if let Some(path) = self.cached_path(&key)
            && board.replay(&path) == Ok(self.goal)
        {
            return Some(path);
        }
        // Both searches give the same path.
        let path = match self.quick.solve(board) {
            Ok(found) if found.stats.expanded <= NOT_WORTH_KEEPING => return Some(found.path),
            Ok(found) => found.path,
            Err(_) => self.thorough().solve(board).ok()?.path,
        };
        self.cache.keep(&self.name, &key, &path.to_string());
        self.cached.lock().unwrap().insert(key, path.to_string());
        Some(path)
    }

    fn cached_path(&self, key: &str) -> Option<Path> {
        let cached = self.cached.lock().unwrap();
        cached.get(key)?.parse().ok()
    }

    fn thorough(&self) -> &IdaStar<PatternTables> {
        self.thorough.get_or_init(|| {
            let tables = PatternTables::new(self.goal).expect("the manifest's shape is supported");
            IdaStar::new(self.goal, tables).with_expansion_budget(WITH_TABLES)
        })
    }
}
