# shellcheck shell=bash
# Sourced from the project's root by the scripts that need programs of the system's.

# Installs these packages of Debian or Ubuntu, through sudo unless it is run by root.
install_packages() {
  (($#)) || return 0
  if ! command -v apt-get >/dev/null; then
    echo "This system has no apt-get. Install what Debian calls these, and run it again: $*" >&2
    return 2
  fi
  echo "Installing $*" >&2
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" apt-get install -y -qq "$@"
}
