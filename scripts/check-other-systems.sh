#!/usr/bin/env bash
# Compile-checks the workspace for Windows and macOS, and builds the core for a browser. Nothing is
# run for them.
# Missing targets come from conda-forge if micromamba is installed, or else from rustup.
set -euo pipefail
cd "$(dirname "$0")/.."

systems=(x86_64-pc-windows-msvc aarch64-apple-darwin)
browser=wasm32-unknown-unknown
targets=("${systems[@]}" "$browser")

has_every_target() {
  for target in "${targets[@]}"; do
    [[ -d $(rustc --print target-libdir --target "$target") ]] || return 1
  done
}

if has_every_target; then
  :
elif command -v micromamba >/dev/null; then
  toolchain="$PWD/target/cross-rust"
  [[ -d $toolchain/lib/rustlib/$browser ]] || micromamba create --quiet --yes --prefix "$toolchain" \
    --override-channels --channel conda-forge rust=1.96 "${targets[@]/#/rust-std-}"
  export PATH="$toolchain/bin:$PATH"
else
  rustup target add "${targets[@]}"
fi

export RUSTFLAGS="-D warnings" CARGO_TARGET_DIR=target/cross
for target in "${systems[@]}"; do
  cargo check --workspace --locked --target "$target"
done
cargo build --package npuzzle-core --locked --target "$browser" \
  --config profile.dev.package.npuzzle-core.opt-level=0
