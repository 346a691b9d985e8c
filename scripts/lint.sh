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

# shellcheck source=scripts/node.sh
source scripts/node.sh
use_node_tools
(cd judge/pages && biome check --error-on-warnings)
tsc --project judge/pages
tsc --project judge/pages/worker
scripts/bundle-class-page.sh --check

shopt -s globstar nullglob
shipped=(judge/src/**/*.py judge/*/src/**/*.py judge/pages/**/*.py scripts/**/*.py)
examples=(docs/examples/*.py cases/*/starter/*.py cases/*/submissions/accepted/*.py)
ruff check "${shipped[@]}" "${examples[@]}" judge/tests
ruff format --check "${shipped[@]}" "${examples[@]}" judge/tests
mypy --strict --cache-dir target/mypy "${shipped[@]}"
# One at a time, since several share a name.
for example in "${examples[@]}"; do
  mypy --disallow-untyped-defs --no-error-summary --cache-dir target/mypy "$example"
done
