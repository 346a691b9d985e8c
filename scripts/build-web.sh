#!/usr/bin/env bash
# Makes target/web/check.html. It needs Rust, Python with pip, and npm, on Debian or Ubuntu.
set -euo pipefail
cd "$(dirname "$0")/.."

pyodide=314.0.8
numpy=2.6.0rc1
downloads=target/web/downloads
archive=$downloads/pyodide-$pyodide.tgz
wheel=$downloads/numpy-$numpy-cp314-cp314-pyemscripten_2026_0_wasm32.whl

# shellcheck source=scripts/venv.sh
source scripts/venv.sh
# shellcheck source=scripts/cross-rust.sh
source scripts/cross-rust.sh
# shellcheck source=scripts/node.sh
source scripts/node.sh
use_venv_with pip
use_node_tools
use_rust_with wasm32-unknown-unknown

mkdir -p "$downloads"
[[ -f $archive ]] || npm pack --silent --pack-destination "$downloads" "pyodide@$pyodide"
[[ -f $wheel ]] || python3 -m pip download --quiet --disable-pip-version-check --no-deps --dest "$downloads" \
  --only-binary=:all: --platform pyemscripten_2026_0_wasm32 --python-version 3.14 "numpy==$numpy"
sha256sum --check --quiet <<END
9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb  $archive
e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8  $wheel
END

cargo fetch --locked --target wasm32-unknown-unknown
# The page is handed out, so it names no folder of the machine that built it.
without_paths=$(printf -- '--remap-path-prefix=%s= ' "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*)
# The core's searches recurse, so they get a stack of 8 MiB.
larger_stack=-Clink-arg=-zstack-size=8388608
RUSTFLAGS="$without_paths$larger_stack" \
  cargo build --release --locked --package npuzzle-web --target wasm32-unknown-unknown --target-dir target/cross
python3 -B scripts/build_web.py target/cross/wasm32-unknown-unknown/release/npuzzle_web.wasm \
  "$archive" "$wheel" target/web/check.html
