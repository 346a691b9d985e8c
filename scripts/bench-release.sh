#!/usr/bin/env bash
# Measures this checkout beside the commit $RELEASE, which it builds. Arguments go to bench_release.py.
set -euo pipefail
cd "$(dirname "$0")/.."

release=${RELEASE:-6b7846e}
folder="target/release-$release"
if [[ ! -x $folder/target/release/judge ]]; then
  mkdir -p "$folder"
  git archive "$release" | tar -x -C "$folder"
  (cd "$folder" && cargo build --release --locked)
fi
# shellcheck source=scripts/venv.sh
source scripts/venv.sh
use_venv_with numpy

cargo build --release --locked
python3 -B scripts/bench_release.py "$folder" "$@"
