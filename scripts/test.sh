#!/usr/bin/env bash
# Runs every test. Arguments go to `cargo test`, and then only it runs.
set -euo pipefail
cd "$(dirname "$0")/.."

missing=()
for tool in cargo gcc g++ clang++ javac python3 chromium pdftotext; do
  command -v "$tool" >/dev/null || missing+=("$tool")
done
if ((${#missing[@]})); then
  echo "The tests grade programs in every language and open the report, and need: ${missing[*]}" >&2
  echo "On Debian or Ubuntu: sudo apt install build-essential clang libc++-dev libc++abi-dev default-jdk-headless python3-venv chromium poppler-utils" >&2
  exit 2
fi

# shellcheck source=scripts/venv.sh
source scripts/venv.sh
use_venv_with blake3 matplotlib numpy playwright

cargo test --workspace --locked "$@"
(($#)) || python3 -B judge/tests/browser/test_report.py
