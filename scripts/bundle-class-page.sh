#!/usr/bin/env bash
# Bundles the class page from judge/pages/. The result is committed, so that building the judge needs no Node.
# With --check it writes nothing, and fails if the committed page is out of date.
set -euo pipefail
cd "$(dirname "$0")/.."

# shellcheck source=scripts/node.sh
source scripts/node.sh
use_node_tools

bundled=judge/classroom/src/outputs/page/report.generated.html
page=$(python3 -B scripts/bundle_page.py class)
if [[ ${1:-} != --check ]]; then
  printf '%s\n' "$page" >"$bundled"
elif [[ $page != "$(<"$bundled")" ]]; then
  echo "$bundled is out of date. Run scripts/bundle-class-page.sh." >&2
  exit 1
fi
