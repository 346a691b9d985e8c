#!/usr/bin/env bash
# Holds exported packages to Kattis's own checker, which also runs the example submissions and
# compares each with its folder's verdict. Arguments are problems; the default is one of each kind.
set -euo pipefail
cd "$(dirname "$0")/.."

if ! command -v pypy3 >/dev/null || ! command -v pdflatex >/dev/null; then
  echo "verifyproblem needs PyPy and LaTeX. On Debian or Ubuntu: sudo apt install pypy3 lmodern tidy \
texlive-luatex texlive-latex-extra texlive-fonts-recommended texlive-plain-generic texlive-lang-cyrillic" >&2
  exit 2
fi
# shellcheck source=scripts/venv.sh
source scripts/venv.sh
use_venv_with problemtools

cargo build --locked --bin judge
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

(($#)) || set -- forest-gems poj-1077 hdu-1043
for problem in "$@"; do
  package="$stage/$(basename "$problem" | tr -cd 'a-z0-9')"
  target/debug/judge export "$problem" --to kattis --out "$package"
  verifyproblem "$package" --fixed_timelim "$(cat "$package/.timelimit")"
done
