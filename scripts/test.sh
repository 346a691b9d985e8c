#!/usr/bin/env bash
# Runs every test. Arguments go to `cargo test`.
set -euo pipefail
cd "$(dirname "$0")/.."

missing=()
for tool in cargo gcc g++ javac python3; do
  command -v "$tool" >/dev/null || missing+=("$tool")
done
if ((${#missing[@]})); then
  echo "The tests grade programs in every language, and need: ${missing[*]}" >&2
  echo "On Debian or Ubuntu: sudo apt install build-essential default-jdk-headless python3-venv" >&2
  exit 2
fi

# shellcheck source=scripts/venv.sh
source scripts/venv.sh
use_venv_with numpy

cargo test --workspace --locked "$@"
