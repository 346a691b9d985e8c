#!/usr/bin/env bash
# Measures the solver: A* beside the pathfinding crate's, and Korf's 100. See docs/solver.md.
set -euo pipefail
cd "$(dirname "$0")/.."

cargo bench --quiet --locked -p npuzzle-solver --bench eight --bench fifteen
cargo build --quiet --locked --release -p npuzzle-solver

korf() { grep -v '^#' solver/tests/data/korf100.tsv | cut -f "$1"; }
echo "Korf's 100 through the command, on every core:"
# `command` finds GNU time and not the shell's, which cannot show memory.
korf 2 | command time -f '%e s wall, %U s user, %S s system, %M KiB' target/release/solver |
  diff - <(korf 3)
