#!/usr/bin/env bash
# Formatters and linters, with warnings denied. Faulty example submissions are data, and exempt.
set -euo pipefail
cd "$(dirname "$0")/.."

# shellcheck source=scripts/venv.sh
source scripts/venv.sh
use_venv_with numpy "ruff==0.17.8" "mypy==2.5.0"

cargo fmt --all --check
rustfmt --check --edition 2021 cases/*/submissions/accepted/*.rs
cargo clippy --workspace --all-targets --locked -- -D warnings
python3 scripts/check_cycles.py solver/src solver/src/bin/solver judge/src judge/*/src
shellcheck .ci/run scripts/*.sh judge/src/authoring/export/files/*.sh
workflows=(.github/workflows/*.yml docs/scripts/*.yml)
if ! command -v actionlint >/dev/null; then
  [[ -x target/actionlint/bin/actionlint ]] || micromamba create --quiet --yes \
    --prefix "$PWD/target/actionlint" --override-channels --channel conda-forge actionlint
  PATH="$PATH:$PWD/target/actionlint/bin"
fi
actionlint "${workflows[@]}"

npm install --silent --no-audit --no-fund --prefix target/node "@biomejs/biome@2.6.12" "typescript@7.1.2"
for page in judge/classroom/src/outputs/page/script judge/web/page/{script,worker}; do
  target/node/node_modules/.bin/biome lint --error-on-warnings "$page"/*.js
  target/node/node_modules/.bin/tsc --project "$page"
done

shopt -s globstar nullglob
shipped=(judge/src/**/*.py judge/*/src/**/*.py judge/web/page/**/*.py scripts/**/*.py)
examples=(docs/examples/*.py cases/*/starter/*.py cases/*/submissions/accepted/*.py)
ruff check "${shipped[@]}" "${examples[@]}" judge/tests
ruff format --check "${shipped[@]}" "${examples[@]}" judge/tests
mypy --strict --cache-dir target/mypy "${shipped[@]}"
# One at a time, since several share a name.
for example in "${examples[@]}"; do
  mypy --disallow-untyped-defs --no-error-summary --cache-dir target/mypy "$example"
done
