#!/usr/bin/env bash
# Grades a class on Slurm: an array of shards, and a merge that waits for them. See docs/instructors/cluster.md.
# Not -u, under which bash before 4.4 takes an empty array for an unset one.
set -eo pipefail

usage() {
  cat <<'TEXT'
Usage: slurm-grade.sh [--shards N] [--all] [--wait] [SBATCH OPTIONS] -- PROBLEM CLASS --out DIR [GRADE OPTIONS]

  slurm-grade.sh --shards 32 --account ai101 --partition short --time 4:00:00 -- \
    lab2 download.zip --out results --hunt 30 --gradebook export.csv

The same command again submits only the shards that are missing, and the merge.
--all submits every shard, as is needed after a change of compiler or Python.
The defaults are 16 shards, --cpus-per-task=4 and --mem-per-cpu=2G. --wait waits for the merge.
It runs the judge that is on PATH, or the one that JUDGE names.
TEXT
}

fail() {
  printf 'error: %s\n' "$1" >&2
  exit 2
}

# Slurm runs a copy of this same file, so that no argument ever passes through a shell.
if [[ ${1:-} == --as-job ]]; then
  cd "$2"
  shards=$3
  shift 3
  [[ $shards == merge ]] || set -- "$@" --shard "$SLURM_ARRAY_TASK_ID/$shards"
  exec "$@"
fi

shards=16 all=false wait=() for_sbatch=(--cpus-per-task=4) memory=(--mem-per-cpu=2G)
cluster=${SBATCH_CLUSTERS:-}
while [[ ${1:-} != -- ]]; do
  case ${1:-} in
    -h | --help) usage && exit ;;
    "") usage >&2 && exit 2 ;;
    --shards) shards=${2:-} && shift $(($# > 1)) ;;
    --shards=*) shards=${1#*=} ;;
    --all) all=true ;;
    -W | --wait) wait=(--wait) ;;
    -M | --cluster | --clusters) cluster=${2:-} && shift $(($# > 1)) ;;
    --cluster=* | --clusters=*) cluster=${1#*=} ;;
    -M*) cluster=${1#-M} ;;
    --mem | --mem=* | --mem-per-*) memory=() && for_sbatch+=("$1") ;;
    *) for_sbatch+=("$1") ;;
  esac
  shift
done
shift
[[ $shards =~ ^[1-9][0-9]*$ ]] || fail "--shards must be a whole number above 0"
[[ $cluster != *,* && $cluster != all ]] || fail "name one cluster, since the merge must wait there for the shards"
on_cluster=(${cluster:+"--clusters=$cluster"})

out="" for_shards=() for_both=()
while (($#)); do
  case ${1%%=*} in
    --out | --lang | --gradebook | --column | --id-column | --sheet | --out-of)
      option=$1
      [[ $1 == *=* ]] || (($# == 1)) || { option="$1=$2" && shift; }
      case $option in
        --out=*) out=${option#*=} ;;
        *) for_both+=("$option") ;;
      esac
      ;;
    --shard | --missing-shards | --format) fail "leave out ${1%%=*}; this script sets it" ;;
    --fresh) fail "--fresh would undo every resumed shard; give a new --out instead" ;;
    *) for_shards+=("$1") ;;
  esac
  shift
done
[[ -n $out ]] || fail "--out DIR is missing, after the --"
command -v sbatch >/dev/null || fail "sbatch is not on PATH; run this on the cluster's login node"
judge=$(command -v "${JUDGE:-judge}") || fail "${JUDGE:-judge} is not on PATH; install it, or set JUDGE"
judge=$(realpath -- "$judge")
grade=("$judge" grade "--out=$out" "${for_both[@]}" "${for_shards[@]}")

# By its name, a later call knows this grading's jobs from any others.
name=judge-$(printf '%s\0' "$PWD" "$shards" "$out" "${for_shards[@]}" | cksum | cut -d ' ' -f 1)
queued() {
  squeue "${on_cluster[@]}" --user="$(id -u)" --name="$1" --noheader --array --format='%F %K %T' |
    sed '/^CLUSTER: /d'
}
# First, so that a shard that ends between the two questions is not run again.
earlier=$(queued "$name")
missing=$("${grade[@]}" --missing-shards "$shards")
! $all || missing=$(seq 0 $((shards - 1)))
under_way=$(awk '$3 != "COMPLETING" && NF { print $2 }' <<<"$earlier")
tasks=$(awk 'NR == FNR { skip[$1]; next } NF && !($1 in skip)' <(echo "$under_way") - <<<"$missing" | paste -sd ,)
arrays=$(awk 'NF { print $1 }' <<<"$earlier" | sort -u)

mkdir -p -- "$out/logs"
logs=$(realpath -- "$out/logs")
# To Slurm, % in a log's path starts a pattern, and a backslash turns them all off.
[[ $logs != *\\* ]] || fail "Slurm cannot write logs under a path that has a backslash: $logs"
log_pattern=${logs//%/%%}
submit() {
  sbatch "${on_cluster[@]}" "${memory[@]}" "${for_sbatch[@]}" \
    --nodes=1 --ntasks=1 --parsable --open-mode=append "$@" | cut -d ';' -f 1
}

[[ -z $under_way ]] || echo "Still queued or running: shards $(paste -sd , <<<"$under_way")."
if [[ -n $tasks ]]; then
  array=$(submit --job-name="$name" --array="$tasks" --output="$log_pattern/shard-%a.log" \
    "$0" --as-job "$PWD" "$shards" "${grade[@]}")
  echo "Submitted job $array: shards $tasks of $shards."
  arrays+=$'\n'$array
elif [[ -z $under_way ]]; then
  echo "All $shards shards are done."
fi

# An earlier call's merge would not wait for the new shards.
queued "$name-merge" | awk '$3 == "PENDING" { print $1 }' | xargs --no-run-if-empty scancel "${on_cluster[@]}"
# After any ending, so that a merge that lacks a shard says which, and does not wait for ever.
after=()
[[ -z $arrays ]] || after=("--dependency=afterany:$(grep . <<<"$arrays" | paste -sd :)")
((${#wait[@]} == 0)) || echo "Waiting for the merge."
status=0
merge=$(submit --job-name="$name-merge" "${after[@]}" "${wait[@]}" \
  --output="$log_pattern/merge-%j.log" \
  "$0" --as-job "$PWD" merge "$judge" merge "${for_both[@]}" -- "$out") || status=$?
[[ -n $merge ]] || fail "the merge was not submitted; run the same command again"
if ((${#wait[@]})); then
  cat -- "$logs/merge-$merge.log"
else
  printf 'Submitted job %s: the merge. Its summary will be in %q.\n' "$merge" "$out/logs/merge-$merge.log"
fi
exit "$status"
