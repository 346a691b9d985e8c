#!/usr/bin/env bash
# The benchmark of finding copies, about 15 minutes on two cores. Arguments go to bench_copying.py.
set -euo pipefail
cd "$(dirname "$0")/.."

# shellcheck source=scripts/venv.sh
source scripts/venv.sh
use_venv_with numpy copydetect
# Dolos builds its parsers as it installs, which does not work everywhere.
[[ -d target/dolos/node_modules ]] ||
  npm install --prefix target/dolos --no-audit --no-fund @dodona/dolos-lib ||
  echo "Dolos did not install, and is left out." >&2

cargo build --release --locked
python3 -B scripts/bench_copying.py "$@"
