#!/usr/bin/env bash
# Records what a release stores and prints, for judge/tests/cli/released.rs to hold later ones to.
#   freeze-release.sh FOLDER_WITH_ITS_BINARIES judge/tests/released/COMMIT
set -euo pipefail
binaries=$(realpath "$1")
mkdir "$2"
kept=$(realpath "$2")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export PATH="$binaries:/usr/bin:/bin" XDG_CACHE_HOME="$work/cache" LC_ALL=C.UTF-8

put() {
  mkdir -p "$(dirname "$1")"
  printf '%b\n' "$2" >"$1"
}

manifest='format = 1\ngoal = "012345678"'
put lab/problem.toml "$manifest"'\ntitle = "Lab"\nanswer = "steps"\nmethod = "astar"\nunsolvable = "-1"
[input]\nstyle = "digits"\nblank = "0"\nmany = false
[limits]\ncpu_seconds = 5\nmemory_mib = 256\noutput_kib = 64\nstop_after_timeouts = 3
[limits.python]\ncpu_seconds = 10\n[points]\nsample = 20\n"secret/near" = 80\n[generator]\nseed = "frozen"'
put lab/sample/1.in 120345678
put lab/sample/1.ans 2
put lab/secret/near/1.in 102345678
put lab/secret/near/2.in 142305678
put lab/starter/main.py 'board = input()'
put paths/problem.toml "$manifest"'\nanswer = "path"\ninterface = "educoder"'
put paths/sample/1.in 120345678

right='print(1 if input() == "102345678" else 2)' half='input()\nprint(2)'
put programs/half.py "$half"
put programs/crash.py 'input()\n1 / 0'
put programs/broken.c 'int main('
put programs/solution.py 'class Solution:
    def calcDistH(self, a, b): return 0 if a == b else 3
    def salvePuzzle(self, init, targ): return self.calcDistH(init, targ) * "l"'

put first/1001_张三.py "$right"
put first/1002_李四/main.py 'import os\ninput()\nprint(open(os.path.dirname(__file__) + "/n.txt").read())'
put first/1002_李四/n.txt 2
put first/1003_main.py 'import tiles\ninput()\nprint(tiles.N)'
put first/1003_tiles.py 'N = 2'
put first/1004.rar 'Rar!'
put first/1005.c '#include <stdio.h>\nint main(void) { getchar(); puts("1"); }'
put first/1006.py 'print(9)'
put first/lab2_1007.py "$right"
put first/Zhao_Min.py "$half"
put first/Wang_Li/main.py "$right"
put first/Wang_Wei/notes.txt 'To follow'
put first/notes.md 'Not a submission'
put late/one_LATE_11_900_main-1.py "$right"
put 'late/Student Two_12_assignsubmission_file/main.py' "$half"
put late/three_13_901_main.py "$right"
put results/overrides.csv 'id,score,adjustment,entry,files,reason,name
1001,,-10,,,Two days late\n1006,,,,fixed/1006.py\n1009,75,,,,On paper,Student Nine'
put results/fixed/1006.py "$half"
put roster.csv 'id,name,Score /10\n1001,张三,\n1002,王五,\n1010,Absent,'

mkdir json help
# Each line of `commands` is the name of a JSON file, and the arguments that printed it.
record() {
  echo "$*" >>commands
  { judge "${@:2}" --format json || true; } | sed "s|$work|.|g" >"json/$1.json"
}
record check check lab programs/half.py --method
record check-crash check lab programs/crash.py --board 120345678
record check-hidden check lab programs/half.py --hide-secret
record check-compile-error check lab programs/broken.c
record check-absent check lab programs/absent.py
record check-audit check paths programs/solution.py
record hunt hunt lab programs/half.py --max-depth 2
record validate validate lab
record list list
record list-one list lab
record doctor doctor
record missing-shards grade lab first --out sharded --missing-shards 1
record shard grade lab first --out sharded --shard 0/1
record merge merge sharded
record grade-refused grade lab absent --out refused
record grade grade lab first --out graded --gradebook roster.csv --hunt 1

judge grade lab first --out results >/dev/null
judge grade lab late --out results --gradebook roster.csv >/dev/null

# A marked class: times, attempts, reports, and two markers' sheets.
put rules.toml '[marking]\ndue = 2026-10-01T23:59:00\nlate_per_day = 10\nadapted = 80
[marking.items]\nreport = 30'
put attempts/Lab_amy_attempt_2026-10-01-10-00-00_main.py "$right"
put attempts/Lab_amy_attempt_2026-10-01-10-00-00_report.pdf '%PDF-1.4 Amy'
put attempts/Lab_bob_attempt_2026-09-30-10-00-00_main.py "$half"
put attempts/Lab_bob_attempt_2026-09-30-10-00-00_report.md 'The report of Bob'
put attempts/Lab_bob_attempt_2026-10-03-10-00-00_main.py "$right"
put attempts/Lab_cat_attempt_2026-10-05-10-00-00_main.py "$half"
put attempts/Lab_cat_attempt_2026-10-05-10-00-00_report.docx 'The report of Cat'
put attempts/Lab_dan_attempt_2026-10-01-23-59-00_main.py "$right"
put latecomer/Lab_eve_attempt_2026-10-02-00-00-00_main.py "$right"
put latecomer/Lab_eve_attempt_2026-10-02-00-00-00_report.pdf '%PDF-1.4 Eve'
put marker-one.csv 'id,report,reason\namy,28,A clear table\nbob,20'
put marker-two.csv 'id,report,days_late,adjustment\ncat,15,1\neve,30,,-5'
marking=(--out marked --marking rules.toml)
judge grade lab attempts "${marking[@]}" >/dev/null
judge grade lab latecomer "${marking[@]}" --overrides marker-one.csv --overrides marker-two.csv >/dev/null

for command in check hunt grade merge new add validate export list doctor completions; do
  judge "$command" --help >"help/$command.txt"
done
cp -r lab paths programs first late results roster.csv commands json help "$kept"
cp -r rules.toml attempts latecomer marker-one.csv marker-two.csv marked "$kept"
