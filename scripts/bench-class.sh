#!/usr/bin/env bash
# The benchmark of `judge grade`, about 15 minutes on two cores. Arguments go to bench_class.py.
set -euo pipefail
cd "$(dirname "$0")/.."

cargo build --release --locked
python3 -B scripts/bench_class.py "$@"
