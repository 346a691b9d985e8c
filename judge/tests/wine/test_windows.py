"""The Windows judge under Wine, with Windows Python. scripts/test-windows.sh runs this."""

import csv
import json
import os
import shutil
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
TOOLS = ROOT / "target/wine"
ASTAR = (ROOT / "cases/forest-gems/submissions/accepted/astar.py").read_text()
RIGHT = "board = input()\nprint({'135702684': 0, '150732684': 2}[board])\n"
PROBLEM = {
    "八 数码/problem.toml": 'format = 1\ngoal = "135702684"\nanswer = "steps"\n'
    "[limits]\ncpu_seconds = 1\nmemory_mib = 128\noutput_kib = 64\n",
    "八 数码/sample/1.in": "135702684\r\n",
    "八 数码/secret/2.in": "150732684\r\n",
}
PAUSES = r"""#include <stdio.h>
#include <stdlib.h>
int main(void) {
  system("cls"); /* 清除屏幕上的内容 */
  printf("%d\n", getchar() && getchar() == '5' ? 2 : 0);
  return system("pause");
}"""


def on_windows(path):
    return "Z:" + str(path).replace("/", "\\")


ENVIRONMENT = {
    **os.environ,
    "LC_ALL": "C.UTF-8",
    "WINEDEBUG": "-all",
    "WINEDLLOVERRIDES": "mscoree,mshtml=",
    "WINEPREFIX": str(TOOLS / "prefix"),
    "WINEPATH": ";".join(
        on_windows(TOOLS / folder) for folder in ("python", "gcc/Library/mingw-w64/bin", "bin")
    ),
}


def setUpModule():
    quietly = {"env": ENVIRONMENT, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    (TOOLS / "prefix").mkdir(exist_ok=True)
    # Otherwise each command would start Wine's services again, and they would hold its pipes.
    subprocess.run(["wineserver", "--persistent=120"], **quietly)
    unittest.addModuleCleanup(subprocess.run, ["wineserver", "--kill"], **quietly)
    subprocess.run(["wine", "winecfg", "-v", "win10"], check=True, **quietly)


class OnWindows(unittest.TestCase):
    def setUp(self):
        self.desk = Path(tempfile.mkdtemp(prefix="我的 桌面"))
        self.addCleanup(shutil.rmtree, self.desk)
        self.write(PROBLEM)

    def write(self, files):
        for name, data in files.items():
            (self.desk / name).parent.mkdir(parents=True, exist_ok=True)
            (self.desk / name).write_bytes(data if isinstance(data, bytes) else data.encode())

    def start(self, *args):
        streams = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        command = ["wine", TOOLS / "bin/judge.exe", *args]
        return subprocess.Popen(command, cwd=self.desk, env=ENVIRONMENT, **streams)

    def judge(self, *args, status=0):
        with self.start(*args) as judge:
            said = judge.communicate(timeout=300)[0].decode()
        self.assertEqual(judge.returncode, status, said)
        return said

    def check(self, code, status, name="作业 1.py"):
        self.write({name: code})
        said = self.judge("check", "八 数码", name, "--format=json", status=status)
        return json.JSONDecoder().raw_decode(said, said.index("{"))[0]

    def test_a_right_program_is_not_charged_for_the_interpreters_start(self):
        source = f"# 八数码问题的启发式搜索\n{RIGHT}".replace("\n", "\r\n").encode("gbk")
        for case in self.check(source, 0)["cases"]:
            self.assertEqual(case["verdict"], "accepted")

    def test_each_limit_ends_its_case(self):
        for code, verdict in [
            ("for _ in range(10**9): pass", "time_limit_exceeded"),
            ("import time; time.sleep(30)", "time_limit_exceeded"),
            ("big = b'x' * (300 << 20)", "memory_limit_exceeded"),
            ("for _ in range(10**4): print('x' * 99)", "output_limit_exceeded"),
            ("1 / 0", "runtime_error"),
        ]:
            with self.subTest(code):
                cases = self.check(f"if input() == '135702684':\n {code}\nprint(2)", 1)["cases"]
                self.assertEqual([case["verdict"] for case in cases], [verdict, "accepted"])

    def test_output_in_gbk_is_read_as_chinese(self):
        code = "import sys; sys.stdout.buffer.write('请输入初始状态，用空格分开'.encode('gbk'))"
        self.assertEqual(self.check(code, 1)["cases"][0]["actual"], "请输入初始状态，用空格分开")

    def test_pause_neither_waits_nor_prints(self):
        self.check(f"{RIGHT}import os\nos.system('pause')", 0)
        self.check(PAUSES.encode("gbk"), 0, "暂停.c")
        self.check(f"#include <windows.h>\n#include <bits/stdc++.h>\n{PAUSES}", 0, "暂停.cpp")
        self.write({"pauses.c": PAUSES})
        compiler = ["x86_64-w64-mingw32-gcc", "pauses.c", "-o", "pauses.exe"]
        subprocess.run(compiler, cwd=self.desk, check=True)
        self.judge("check", "八 数码", "pauses.exe")

    def test_an_old_gcc_builds_newer_code_and_names_chinese_files(self):
        self.write({"头.h": "int one(void) { for (int i = 1;;) return i; }"})
        self.check(f'#include "头.h"\n{PAUSES}', 0, "新.c")
        self.check(f"auto one = [] {{ return 1; }};\n{PAUSES}", 0, "新.cpp")
        self.assertIn("错.c:1:", self.check("int main() { oops }", 1, "错.c")["compiler_output"])

    def test_a_method_is_called_and_its_traceback_names_the_students_file(self):
        code = "class Solution:\n    def salvePuzzle(self, a, b):\n        return 1 / 0"
        self.write({"我的 作业/解.py": code})
        said = self.judge("check", "educoder-8puzzle", "我的 作业", status=1)
        self.assertIn('File "解.py", line 3', said)

    def test_the_offered_command_can_be_pasted(self):
        self.write({"我的 作业/a.py": "print(7)"})
        said = self.judge("check", "八 数码", "我的 作业\\a.py", status=1)
        self.assertIn('judge.exe check "八 数码" "我的 作业\\a.py"', said)

    def test_a_hunt_finds_a_board(self):
        self.write({"a.py": RIGHT})
        self.assertIn("KeyError", self.judge("hunt", "八 数码", "a.py", status=1))

    def test_grading_names_wsl_first_and_then_works_without_isolation(self):
        self.write({"全 班/1_张三.py": RIGHT, "全 班/2_李四/main.py": "print(0)"})
        grade = "grade", "八 数码", "全 班", "--out", "成 绩"
        self.assertRegex(self.judge(*grade, status=2), "(?s)WSL.*--isolation none")
        self.assertNotIn("成 绩/", self.judge(*grade, "--isolation=none"))
        with open(self.desk / "成 绩/grades.csv", encoding="utf-8-sig") as sheet:
            scores = {row["name"]: float(row["score"]) for row in csv.DictReader(sheet)}
        self.assertEqual(scores, {"张三": 100, "李四": 50})

    def test_a_new_problem_is_exported_and_checked(self):
        self.judge("new", "新 题", "--from", "forest-gems")
        self.judge("export", "新 题", "--to=student", "--out=练 习")
        self.write({"a.py": ASTAR})
        self.judge("check", "练 习", "a.py", "--only=sample")

    def test_a_killed_judge_leaves_no_program_running(self):
        beats = self.desk / "beats"
        beat = f"open({on_windows(beats)!r}, 'a').write('.'); time.sleep(0.1)"
        slow = PROBLEM["八 数码/problem.toml"].replace("seconds = 1", "seconds = 60")
        code = f"import time\nfor _ in range(600): {beat}"
        self.write({"a.py": code, "八 数码/problem.toml": slow})
        with self.start("check", "八 数码", "a.py") as judge:
            while not beats.exists() and judge.poll() is None:
                time.sleep(0.1)
            judge.kill()
        sizes = [None, beats.stat().st_size]
        while sizes[-1] != sizes[-2]:
            time.sleep(2)
            sizes.append(beats.stat().st_size)
        self.assertLess(sizes[-1], 600)

    def test_advice_on_a_compiler_is_for_windows(self):
        said = self.judge("doctor")
        self.assertIn("winget install", said)
        self.assertNotIn("apt ", said)


if __name__ == "__main__":
    unittest.main()
