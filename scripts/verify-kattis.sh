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

# It asks for Java 21, and the examples build with whichever is installed.
export XDG_CONFIG_HOME="$stage/config"
mkdir -p "$XDG_CONFIG_HOME/problemtools"
echo "java: {compile: 'javac -encoding UTF-8 -sourcepath {path} -d {path} {files}'}" \
  >"$XDG_CONFIG_HOME/problemtools/languages.yaml"

(($#)) || set -- luogu-p1379 poj-1077 hdu-1043
for problem in "$@"; do
  package="$stage/$(basename "$problem" | tr -cd 'a-z0-9')"
  target/debug/judge export "$problem" --to kattis --out "$package"
  # It runs a slow example on every case for twice the limit, so the limit is kept short.
  verifyproblem "$package" --fixed_timelim "${TIME_LIMIT:-3}"
done
