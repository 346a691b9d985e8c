#!/usr/bin/env bash
# The runner's benchmark, which takes about five minutes. Arguments go to bench_runner.py.
set -euo pipefail
cd "$(dirname "$0")/.."

if ! command -v bwrap >/dev/null; then
  echo "The benchmark compares with bubblewrap. On Debian or Ubuntu: sudo apt install bubblewrap" >&2
  exit 2
fi
# shellcheck source=scripts/venv.sh
source scripts/venv.sh
use_venv_with numpy online-judge-tools setuptools

cargo build --release --locked
python3 scripts/bench_runner.py "$@"
