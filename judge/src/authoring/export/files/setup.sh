#!/usr/bin/env bash
# Gradescope runs this once, as root, to build its image.
set -euo pipefail
cd "$(dirname "$0")"

packages=()
command -v g++ >/dev/null || packages+=(g++)
command -v javac >/dev/null || packages+=(default-jdk-headless)
command -v rustc >/dev/null || packages+=(rustc)
python3 -c 'import numpy' 2>/dev/null || packages+=(python3-numpy)
if ((${#packages[@]})); then
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${packages[@]}"
fi

chmod 755 judge
chmod -R go= problem
# So that a judge that cannot run here fails the build, and not a student.
./judge list problem >/dev/null
