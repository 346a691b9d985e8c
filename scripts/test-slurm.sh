#!/usr/bin/env bash
# Tries slurm-grade.sh on a real one-node Slurm from Debian's packages. It needs root. Slurm runs in
# private namespaces, with only a loopback network, so it reaches nothing and ends with this script.
set -euo pipefail
cd "$(dirname "$0")/.."

if [[ ${1:-} != --inside ]]; then
  as_root=(env DEBIAN_FRONTEND=noninteractive)
  ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
  packages=(slurmctld slurmd slurm-client iproute2 jq python3 g++)
  command -v javac >/dev/null || packages+=(default-jdk-headless)
  if ! dpkg --status "${packages[@]}" >/dev/null 2>&1; then
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" apt-get install -y -qq --no-install-recommends "${packages[@]}"
  fi
  [[ -n ${JUDGE:-} ]] || cargo build --release --locked --bin judge
  exec "${as_root[@]}" unshare --net --uts --pid --mount-proc --kill-child \
    scripts/test-slurm.sh --inside "${JUDGE:-target/release/judge}"
fi

stage=$(mktemp -d)
daemons=()
stop() {
  local status=$?
  ((status == 0)) || tail -n 20 "$stage"/slurm/*.log "$stage"/home/*/logs/* || true
  ((${#daemons[@]} == 0)) || { kill "${daemons[@]}" && wait; } || true
  rm -rf "$stage"
  exit "$status"
}
trap stop EXIT

check() {
  local what=$1
  shift
  "$@" || { echo "FAILED: $what" >&2 && exit 1; }
  echo "ok: $what"
}

eventually() {
  for _ in {1..900}; do
    "$@" && return
    sleep 0.2
  done
  return 1
}

# An ordinary user, as on a cluster.
user() {
  setpriv --reuid=nobody --regid=nogroup --clear-groups env -i --chdir="$stage/home" \
    HOME="$stage/home" PATH="$stage/bin:/usr/bin:/bin" SLURM_CONF="$SLURM_CONF" LC_ALL=C.UTF-8 "$@"
}

start_slurm() {
  hostname localhost
  ip link set lo up
  ip address add 127.0.0.2/8 dev lo
  # Slurm must find neither this machine's control groups nor its services.
  mount -t tmpfs none /sys/fs/cgroup
  mount -t tmpfs none /run
  mkdir -p "$stage"/slurm/{state,spool}
  sed "s|@FOLDER@|$stage/slurm|" scripts/test-slurm.conf >"$stage/slurm/slurm.conf"
  echo CgroupPlugin=cgroup/v1 >"$stage/slurm/cgroup.conf"
  export SLURM_CONF=$stage/slurm/slurm.conf
  slurmctld -D >"$stage/slurm/controller.log" 2>&1 &
  daemons+=($!)
  slurmd -D -N node >"$stage/slurm/node.log" 2>&1 &
  daemons+=($!)
}

make_class() {
  mkdir "$stage"/{bin,home}
  cp "$1" scripts/slurm-grade.sh "$stage/bin"
  cp -r cases/forest-gems "$stage/home/lab"
  python3 -B scripts/sample_class.py mixed 12 "$stage/class.zip"
  python3 -m zipfile --extract "$stage/class.zip" "$stage/home/class"
  # Right only if it can neither read the answers nor reach the controller.
  cat - cases/forest-gems/submissions/accepted/astar.py >"$stage/home/class/snoop_2000_1_a.py" <<PYTHON
exec("""
import socket
for attempt in (lambda: open("$stage/home/lab/problem.toml"), lambda: socket.create_connection(("127.0.0.1", 6817), 1)):
    try: attempt()
    except OSError: continue
    raise SystemExit(1)
""")
PYTHON
  sed -i '/^from __future__/d' "$stage/home/class/snoop_2000_1_a.py"
  printf 'Student,ID,Section,Lab (1)\nSnoop,2000,A,\n' >"$stage/home/export.csv"
  chown -R nobody "$stage/home"
  chmod 755 "$stage"
}

is_idle() { [[ $(sinfo --noheader --format=%T 2>/dev/null) == idle ]]; }
is_empty() { [[ -z $(squeue --noheader) ]]; }
has_stored_a_case() { grep -rqs '"fault"' "$results/.judge/2/runs"; }
says() { grep -qF -- "$2" <<<"$1" || { echo "$1" && false; }; }
marks() { jq '[.students[] | {id, name, verdict, score, cases: [.cases[].verdict]}]' "$1/results.json"; }

make_class "$2"
start_slurm
check "the node comes up" eventually is_idle
check "--jobs is the job's one core, of the node's two" \
  says "$(user srun --cpus-per-task=1 --mem=1G judge doctor --format json)" '"jobs": 1,'

# Its name must survive both Slurm's patterns and the shell.
# shellcheck disable=SC2016
out='100%a $(x) 结果'
results=$stage/home/$out
options=(lab class --no-method --hunt 0.5 --gradebook export.csv)
submit() {
  user slurm-grade.sh --shards 4 --account ai101 --partition course -c 1 "$@" -- "${options[@]}" --out "$out"
}

first=$(submit)
check "the first call submits every shard" says "$first" "shards 0,1,2,3 of 4"
array=$(grep -oPm 1 'job \K\d+' <<<"$first")
check "the account and the partition reach Slurm" \
  says "$(squeue --noheader --format='%a %P' | sort -u | paste -sd ,)." "ai101 course."
again=$(submit)
check "a call meanwhile submits no shard" test "$(grep -c 'Submitted.*shards' <<<"$again")" = 0

check "shards store their runs" eventually has_stored_a_case
check "shard 1 is running" eventually test -e "$results/.judge/2/shards/1-of-4"
scancel "${array}_1"
check "the rest end" eventually is_empty
check "the merge names the cancelled shard" says "$(cat "$results"/logs/merge-*.log)" "still running: 1"
check "and writes no results" test ! -e "$results/results.json"

second=$(submit --wait)
check "the next call submits only that shard" says "$second" "shards 1 of 4"
check "and the merge goes through, isolated" says "$second" "isolation: namespaces"
check "a program could reach neither the answers nor Slurm" grep -q "^Snoop,2000,A,100" "$results/gradebook-filled.csv"
check "a last call has only the merge to do" says "$(submit --wait)" "All 4 shards are done."
check "--all submits every shard again" says "$(submit --wait --all)" "shards 0,1,2,3 of 4"

user judge grade "${options[@]}" --out single >/dev/null
check "the marks are those of a single run" diff <(marks "$results") <(marks "$stage/home/single")
check "and so are the sources" diff -r "$results/sources" "$stage/home/single/sources"
check "and the gradebook" cmp "$results/gradebook-filled.csv" "$stage/home/single/gradebook-filled.csv"
echo "$second"
