#!/usr/bin/env bash
# Compile-checks the judge for Windows and macOS.
set -euo pipefail
cd "$(dirname "$0")/.."

systems=(x86_64-pc-windows-msvc aarch64-apple-darwin)
# shellcheck source=scripts/cross-rust.sh
source scripts/cross-rust.sh
use_rust_with "${systems[@]}"

cargo clippy --locked "${systems[@]/#/--target=}" --target-dir target/cross -- -D warnings
