#!/usr/bin/env bash
# Installs what the tests lack, and runs them.
#   test.sh            all but the long ones
#   test.sh long::     the long ones, which .ci/run adds
#   test.sh FILTER...  only the Rust tests that have one of these in their names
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
/usr/bin/python3 -c 'import ensurepip' 2>/dev/null || packages+=(python3-venv)
# shellcheck source=scripts/packages.sh
source scripts/packages.sh
install_packages "${packages[@]}"

# shellcheck source=scripts/venv.sh
source scripts/venv.sh
use_venv_with matplotlib numpy playwright

# Many tests wait for a program that sleeps, so there are more threads than cores.
options=(--test-threads=$(($(nproc) + 2)))
if ((EUID == 0)); then
  options+=(--include-ignored)
fi

if (($#)); then
  cargo test --workspace --locked --no-fail-fast -- "${options[@]}" "$@"
else
  cargo test --workspace --locked --no-run
  # The browser spends much of its time waiting, so it works beside the rest.
  (cd judge/tests/browser && python3 -B -m unittest test_report test_documents) &>target/test_report.log &
  browser=$!
  status=0
  cargo test --workspace --locked --no-fail-fast -- "${options[@]}" --skip long:: || status=$?
  wait "$browser" || status=$?
  cat target/test_report.log
  ((status == 0)) || exit "$status"
  echo "The long tests did not run. For those, run: scripts/test.sh long::"
fi
if ((EUID != 0)); then
  echo "The checks that need root did not run, and are listed above as ignored. For those, run this as root."
fi
