#!/usr/bin/env bash
# Compile-checks the workspace for Windows and macOS. Nothing is run for them.
# Missing targets come from conda-forge if micromamba is installed, or else from rustup.
set -euo pipefail
cd "$(dirname "$0")/.."

targets=(x86_64-pc-windows-msvc aarch64-apple-darwin)

has_every_target() {
  for target in "${targets[@]}"; do
    [[ -d $(rustc --print target-libdir --target "$target") ]] || return 1
  done
}

if has_every_target; then
  :
elif command -v micromamba >/dev/null; then
  toolchain="$PWD/target/cross-rust"
  [[ -x $toolchain/bin/cargo ]] || micromamba create --quiet --yes --prefix "$toolchain" \
    --override-channels --channel conda-forge rust=1.96 "${targets[@]/#/rust-std-}"
  export PATH="$toolchain/bin:$PATH"
else
  rustup target add "${targets[@]}"
fi

for target in "${targets[@]}"; do
  RUSTFLAGS="-D warnings" cargo check --workspace --locked --target "$target" --target-dir target/cross
done
