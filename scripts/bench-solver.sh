#!/usr/bin/env bash
# Measures the solver: A* beside the pathfinding crate's, and Korf's 100. See docs/performance.md.
set -euo pipefail
cd "$(dirname "$0")/.."

cargo bench --quiet --locked -p npuzzle-solver --bench eight --bench fifteen
