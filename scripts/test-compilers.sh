#!/usr/bin/env bash
# Runs the tests of versions under older and newer toolchains than the machine's. It gets
# them from conda-forge, with micromamba.
set -euo pipefail
cd "$(dirname "$0")/.."

# Links the programs of one toolchain into a folder, and prints that folder. PROGRAM=NAME renames one.
toolchain() {
  local packages=$2 prefix="$PWD/target/toolchains/$1" program
  shift 2
  # shellcheck disable=SC2086
  [[ -d $prefix ]] || micromamba create --quiet --yes --prefix "$prefix" \
    --override-channels --channel conda-forge $packages >&2
  mkdir -p "$prefix/chosen"
  for program in "$@"; do
    ln -sf "$prefix/bin/${program%=*}" "$prefix/chosen/${program#*=}"
  done
  echo "$prefix/chosen"
}

run_under() {
  echo "With $1"
  PATH="$1:$PATH" cargo test --workspace --locked --test cli -- versions::
}

run_under "$(toolchain newest 'gcc=15 gxx=15 openjdk=25 python=3.14' gcc g++ java javac python3)"
run_under "$(toolchain oldest 'clang clangxx openjdk=11 python=3.8' clang=gcc clang++=g++ java javac python3)"
