#!/usr/bin/env bash
# Gradescope runs this as root for each submission. Arguments go to `judge check`.
set -uo pipefail

# Within Gradescope's default of ten minutes. Raise both together.
seconds=${JUDGE_SECONDS:-540}
# Of what students read: en or zh.
lang=en
# The default container has half a CPU and 768 MB, whatever cores it shows.
jobs=1

cd "$(dirname "$0")" || exit
[[ -d source ]] || cd ..
mkdir -p results
chmod go= source results
# Programs run as another user, who must be able to read their own working copies.
umask 022

# It stands unless the judge writes a whole result.
cat >results/results.json <<'JSON'
{"score": 0, "output_format": "text",
 "output": "The judge was stopped before it could report. This 0 is not a grade: please tell your instructor."}
JSON

timeout --kill-after=20 "$seconds" source/judge check source/problem submission \
  --format gradescope --lang "$lang" --jobs "$jobs" "$@" >results/draft.json 2>results/judge.log
case $? in
  0 | 1 | 2 | 124) [[ $(tail -n 1 results/draft.json) == "}" ]] && mv results/draft.json results/results.json ;;
esac
exit 0
