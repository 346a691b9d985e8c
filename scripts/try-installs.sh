#!/usr/bin/env bash
# Installs the judge from git, from a packaged crate and from a wheel, and checks a program with
# each, away from the checkout. It tries what is committed, in unoptimised builds to save time.
set -euo pipefail
cd "$(dirname "$0")/.."

# shellcheck source=scripts/venv.sh
source scripts/venv.sh
use_venv_with maturin
export CARGO_TARGET_DIR="$PWD/target/installs"
# Only the dependencies may be reused: cargo would take an earlier commit's build for this one's.
libraries=(npuzzle-solver npuzzle-core npuzzle-runner npuzzle-classroom)
cargo clean --quiet "${libraries[@]/#/--package=}" --package npuzzle-judge
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
git clone --quiet . "$stage/clone"
scripts/build-web.sh
install -D -t "$stage/clone/judge/npuzzle_judge.data/data/share/npuzzle-judge" target/web/check.html
cp cases/luogu-p1379/submissions/accepted/ida_star.c "$stage"
cd "$stage"
quickly=(--config=profile.dev.package.npuzzle-{core,classroom}.opt-level=0)

cargo install "${quickly[@]}" --debug --locked --git "file://$stage/clone" --root git npuzzle-judge

(cd clone && cargo package --workspace --no-verify --target-dir "$stage/packaged")
for crate in packaged/package/*.crate; do
  tar -xzf "$crate"
done
# The libraries are in no registry, so their own packages stand in.
patches=()
for library in "${libraries[@]}"; do
  patches+=(--config "patch.crates-io.$library.path='$(echo "$stage/$library"-*)'")
done
cargo install "${quickly[@]}" "${patches[@]}" --debug --path npuzzle-judge-*/ --root crate

maturin build "${quickly[@]}" --locked --manifest-path clone/judge/Cargo.toml --out wheels
python3 -m venv wheel
wheel/bin/pip install --quiet --disable-pip-version-check --no-index wheels/*.whl

rm -rf clone npuzzle-*
for way in git crate wheel; do
  verdict=$("$way/bin/judge" check luogu-p1379 ida_star.c | tail -n 1)
  echo "$way: $verdict"
done
wheel/bin/judge export luogu-p1379 --to web --out check.html
echo "wheel: has the self-check page"
