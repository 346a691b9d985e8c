#!/usr/bin/env bash
# The benchmark of timing a search and of `hunt`. Arguments go to bench_advice.py.
set -euo pipefail
cd "$(dirname "$0")/.."

cargo build --release --locked
python3 -B scripts/bench_advice.py "$@"
