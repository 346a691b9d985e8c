# shellcheck shell=bash
# Sourced from the project's root by the other scripts.

# Puts a Python with these packages first on PATH. It lives under target/, so the user's own is
# left alone.
use_venv_with() {
  local venv="$PWD/target/venv"
  if ! "$venv/bin/python3" -m pip --version >/dev/null 2>&1; then
    # A distribution's Python is tuned, and the tests start it thousands of times.
    local python=/usr/bin/python3
    "$python" -c 'import ensurepip' 2>/dev/null || python=python3
    "$python" -m venv --clear "$venv"
  fi
  "$venv/bin/python3" -m pip install --quiet --disable-pip-version-check "$@"
  export PATH="$venv/bin:$PATH"
}
