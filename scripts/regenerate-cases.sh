#!/usr/bin/env bash
# Makes the bundled problems' secret cases again, after a change to the generator.
set -euo pipefail
cd "$(dirname "$0")/.."

# Boards on which real students' programs are known to fail.
declare -A known=(
  [forest-gems]="142608537 307125684 817345602"
  [educoder-8puzzle]="315208647 806547231 876041253"
  [luogu-p1379]="154706328"
)

cargo build --locked --bin judge
judge=target/debug/judge
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

for folder in cases/*; do
  name=$(basename "$folder")
  "$judge" new "$stage/$name" --from "$folder" --seed bundled >/dev/null
  for board in ${known[$name]:-}; do
    grep -rqx "$board" "$stage/$name/secret" || "$judge" add "$stage/$name" "$board"
  done
  rm -r "$folder"
  mv "$stage/$name" "$folder"
done
