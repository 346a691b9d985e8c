#!/usr/bin/env bash
# Compile-checks the workspace for Windows, macOS and Linux on Arm. Nothing is run for them.
# The targets come from rustup if it has them, or else from conda-forge through micromamba.
set -euo pipefail
cd "$(dirname "$0")/.."

targets=(x86_64-pc-windows-msvc aarch64-apple-darwin aarch64-unknown-linux-gnu)

has_every_target() {
  for target in "${targets[@]}"; do
    [[ -d $(rustc --print target-libdir --target "$target") ]] || return 1
  done
}

if ! has_every_target; then
  toolchain="$PWD/target/cross-rust"
  if [[ ! -x $toolchain/bin/cargo ]]; then
    if ! command -v micromamba >/dev/null; then
      echo "Install micromamba, or run: rustup target add ${targets[*]}" >&2
      exit 2
    fi
    micromamba create --quiet --yes --prefix "$toolchain" --channel conda-forge \
      rust=1.96 "${targets[@]/#/rust-std-}"
  fi
  export PATH="$toolchain/bin:$PATH"
fi

for target in "${targets[@]}"; do
  RUSTFLAGS="-D warnings" cargo check --workspace --locked --target "$target" --target-dir target/cross
done
