#!/usr/bin/env bash
# The benchmark of `--method` and `hunt`, about 20 minutes on two cores. Arguments go to bench_advice.py.
set -euo pipefail
cd "$(dirname "$0")/.."

cargo build --release --locked
python3 -B scripts/bench_advice.py "$@"
