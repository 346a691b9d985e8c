#!/usr/bin/env bash
# Installs what the tests lack, and runs them all. Arguments go to `cargo test`, and then only it runs.
set -euo pipefail
cd "$(dirname "$0")/.."

# The tests grade programs in every language, and open the class page in a browser.
packages=()
command -v g++ >/dev/null || packages+=(build-essential)
echo '#include <vector>' | clang++ -stdlib=libc++ -E -xc++ - &>/dev/null ||
  packages+=(clang libc++-dev libc++abi-dev)
command -v javac >/dev/null || packages+=(default-jdk-headless)
command -v chromium >/dev/null || packages+=(chromium)
command -v pdftotext >/dev/null || packages+=(poppler-utils)
[[ -x /usr/bin/python3 ]] || packages+=(python3)
python3 -c 'import ensurepip' 2>/dev/null || packages+=(python3-venv)
# shellcheck source=scripts/packages.sh
source scripts/packages.sh
install_packages "${packages[@]}"

# shellcheck source=scripts/venv.sh
source scripts/venv.sh
use_venv_with blake3 matplotlib numpy playwright

cargo test --workspace --locked "$@"
(($#)) || python3 -B judge/tests/browser/test_report.py
