#!/usr/bin/env bash
# Builds the self-check page, and tests it and the desk in Chromium and Firefox. --bench times the page.
# It needs chromium, chromium-driver and firefox-esr from Debian. Other arguments name tests, such as
# test_desk.InFirefox.
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/build-web.sh
# shellcheck source=scripts/venv.sh
source scripts/venv.sh
use_venv_with numpy selenium
if ! command -v geckodriver >/dev/null; then
  [[ -x target/geckodriver/bin/geckodriver ]] || micromamba create --quiet --yes \
    --prefix "$PWD/target/geckodriver" --override-channels --channel conda-forge geckodriver
  PATH="$PATH:$PWD/target/geckodriver/bin"
fi

[[ ${1:-} != --bench ]] || exec python3 -B judge/tests/browser/bench_check.py
# As scripts/test.sh builds the judge: other features would compile its dependencies again.
cargo test --workspace --locked --no-run
if (($#)); then
  PYTHONPATH=judge/tests/browser exec python3 -B -m unittest "$@"
fi

in_a_browser() {
  PYTHONPATH=judge/tests/browser python3 -B -m unittest "test_check.$1" "test_desk.$1"
}

# A page keeps one core busy, so the browsers work side by side.
in_a_browser InFirefox &
firefox=$!
status=0
in_a_browser InChromium || status=$?
wait "$firefox" || status=$?
exit "$status"
