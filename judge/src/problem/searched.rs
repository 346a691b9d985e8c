//! Shortest paths by IDA*. The pattern tables are built only for a board that needs them, and a
//! path that was dear to find is kept in the cache.

use std::collections::HashMap;
use std::fs::DirBuilder;
use std::sync::{Mutex, OnceLock};

use npuzzle_solver::{Board, IdaStar, LinearConflict, Path, PatternTables};

use crate::digest::Digest;
use crate::journal::Journal;
use crate::toolchain;

/// Each is in expansions, so that a board is too deep on every machine or on none.
const NOT_WORTH_KEEPING: u64 = 5_000;
const WITHOUT_TABLES: u64 = 500_000;
const WITH_TABLES: u64 = 100_000_000;

pub struct Searched {
    goal: Board,
    quick: IdaStar<LinearConflict>,
    thorough: OnceLock<IdaStar<PatternTables>>,
    cache: Option<Journal>,
    /// The letters of each path, by the digest of its board.
    cached: Mutex<HashMap<String, String>>,
}

impl Searched {
    pub fn new(goal: Board) -> Self {
        let name = Digest::of(&(goal.shape().to_string(), goal.to_string())).0 + ".paths";
        let cache = toolchain::cache_folder().map(|folder| Journal(folder.join(name).join("1")));
        let letters = |(key, json): (_, String)| Some((key, serde_json::from_str(&json).ok()?));
        Self {
            goal,
            quick: IdaStar::new(goal, LinearConflict::new(goal))
                .with_expansion_budget(WITHOUT_TABLES),
            thorough: OnceLock::new(),
            cached: Mutex::new(
                cache.iter().flat_map(Journal::entries).filter_map(letters).collect(),
            ),
            cache,
        }
    }

    /// `board` must be solvable. `None` if it is too deep.
    pub fn path(&self, board: Board) -> Option<Path> {
        let key = Digest::of(&board.to_string()).0;
        let cached = self.cached.lock().unwrap().get(&key).and_then(|letters| letters.parse().ok());
        if let Some(path) = cached.filter(|path: &Path| board.replay(path) == Ok(self.goal)) {
            return Some(path);
        }
        // Both searches give the same path.
        let quick = self.quick.solve(board).ok();
        let is_dear = quick.as_ref().is_none_or(|found| found.stats.expanded > NOT_WORTH_KEEPING);
        let path = quick.or_else(|| self.thorough().solve(board).ok())?.path;
        if is_dear {
            self.keep(&key, &path);
        }
        Some(path)
    }

    fn thorough(&self) -> &IdaStar<PatternTables> {
        self.thorough.get_or_init(|| {
            let tables = PatternTables::new(self.goal).expect("the manifest's shape is supported");
            IdaStar::new(self.goal, tables).with_expansion_budget(WITH_TABLES)
        })
    }

    /// The cache only ever saves time, so a failure to write is none.
    fn keep(&self, key: &str, path: &Path) {
        self.cached.lock().unwrap().insert(key.into(), path.to_string());
        let Some(cache) = &self.cache else { return };
        let mut folder = DirBuilder::new();
        // A path gives its secret board away.
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut folder, 0o700);
        let _ = toolchain::cache_folder().map(std::fs::create_dir_all);
        let _ = cache.0.parent().map(|parent| folder.recursive(true).create(parent));
        let _ = cache.append(key, &path.to_string());
    }
}
