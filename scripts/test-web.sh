#!/usr/bin/env bash
# Builds the self-check page, and tests it in Chromium and Firefox. With --bench it times it instead.
# It needs chromium, chromium-driver and firefox-esr from Debian. Other arguments go to unittest.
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
tests=(python3 -B judge/tests/browser/test_check.py)
if (($#)); then
  exec "${tests[@]}" "$@"
fi

# A page keeps one core busy, so the browsers work side by side.
"${tests[@]}" InFirefox &
firefox=$!
status=0
"${tests[@]}" InChromium || status=$?
wait "$firefox" || status=$?
exit "$status"
