#!/usr/bin/env bash
# Builds the judge for Windows, and tests it under Wine with Windows Python and gcc. Arguments go to unittest.
set -euo pipefail
cd "$(dirname "$0")/.."

if ! hash micromamba wine x86_64-w64-mingw32-gcc; then
  echo "This needs micromamba and, on Debian or Ubuntu: sudo apt install wine wine64 gcc-mingw-w64-x86-64-win32" >&2
  exit 2
fi

# shellcheck source=scripts/cross-rust.sh
source scripts/cross-rust.sh
use_rust_from_conda_forge

desk=$PWD/target/wine
for_windows() {
  [[ -d $desk/$1/conda-meta ]] || micromamba create --quiet --yes --prefix "$desk/$1" \
    --platform win-64 --override-channels --channel conda-forge "$2"
}
for_windows python python=3.12
for_windows gcc m2w64-gcc=5.3.0

# conda-forge has no standard library for this target, so that is built too.
RUSTC_BOOTSTRAP=1 cargo build --locked --package npuzzle-judge --target x86_64-pc-windows-gnu \
  -Zbuild-std=std,panic_unwind --target-dir target/cross --config profile.dev.debug=false
mkdir -p "$desk/bin"
cp target/cross/x86_64-pc-windows-gnu/debug/judge.exe "$desk/bin"
x86_64-w64-mingw32-gcc -shared -o "$desk/bin/bcryptprimitives.dll" judge/tests/wine/random.c -ladvapi32

python3 -B judge/tests/wine/test_windows.py "$@"
