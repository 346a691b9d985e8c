#!/usr/bin/env bash
# Measures the solver: A* beside the pathfinding crate's, and Korf's 100. See docs/performance.md.
#
# Usage: bench-solver.sh [BASELINE]
# BASELINE is another `solver` binary, which then takes turns with this one on Korf's 100.
set -euo pipefail

baseline=()
if [[ $# -gt 0 ]]; then
  if [[ $# -gt 1 || ! -f $1 || ! -x $1 ]]; then
    echo "usage: $0 [BASELINE], where BASELINE is the path of another solver binary" >&2
    exit 2
  fi
  baseline=("$(realpath "$1")")
fi
cd "$(dirname "$0")/.."

cargo bench --quiet --locked -p npuzzle-solver --bench eight --bench fifteen
cargo bench --quiet --locked -p npuzzle-solver --bench two_threads -- "${baseline[@]}"
