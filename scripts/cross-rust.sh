# shellcheck shell=bash
# Sourced from the project's root by the other scripts.

# Puts a Rust that can build for these targets first on PATH. What is missing comes from conda-forge
# if micromamba is installed, or else from rustup.
use_rust_with() {
  local target missing=0
  for target in "$@"; do
    [[ -d $(rustc --print target-libdir --target "$target") ]] || missing=1
  done
  if ((!missing)); then
    return
  elif ! command -v micromamba >/dev/null; then
    rustup target add "$@"
    return
  fi
  use_rust_from_conda_forge
}

use_rust_from_conda_forge() {
  local toolchain="$PWD/target/cross-rust"
  [[ -d $toolchain/lib/rustlib/src ]] || micromamba create --quiet --yes --prefix "$toolchain" \
    --override-channels --channel conda-forge rust=1.96 rust-src=1.96 \
    rust-std-{x86_64-pc-windows-msvc,aarch64-apple-darwin,wasm32-unknown-unknown}
  export PATH="$toolchain/bin:$PATH"
}
