"""report.html, used in headless Chromium. scripts/test.sh builds the judge and runs this."""

import base64
import json
import shlex
import shutil
import unittest

import test_marking
from class_page import JUDGE, MARKUP, PROBLEM, RIGHT, ROOT, Desk
from playwright.sync_api import expect
from searches import (
    ASKS_FOR_ASTAR,
    ASTAR,
    COUNTS_THE_BLANK,
    GREEDY,
    NEVER_UPDATES_OPEN,
    TAKES_A_BOARD,
    notebook_of,
)

PIXEL = base64.b64decode("R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==")
RECURSES = "".join(f"def f{n}():\n    f{n + 1}()\n" for n in range(9)) + "f0()"
OLD_PROGRAM = (ROOT / "cases/uw-two-blanks/submissions/accepted/funny_puzzle.py").read_text()


class OtherPuzzles(Desk):
    @classmethod
    def setUpClass(cls):
        manifest = 'format = 1\ngoal = "123456700"\ncost = "tile"\nanswer = "cheapest-path"\n'
        cls.set_up(
            {
                "p/problem.toml": manifest + 'output.moves = "boards"\n',
                "p/sample/1.in": "123456007",
                "c/1_Detour.py": "print('123456070 123450076 123456070 123456700')",
            }
        )
        cls.run_there(JUDGE, "grade", "p", "c", "--out", "en", "--lang", "en", "--no-adapt")

    def test_a_path_with_two_blanks_replays_with_its_cost(self):
        page = self.open(address="#student=1")
        board = page.locator("#replay .board").first
        expect(board.locator(".tile")).to_have_count(7)
        expect(page.locator("#replay .moves")).to_have_text("7← 6↓ 6↑ 7←")
        page.get_by_label("To the end").click()
        expect(board).to_have_attribute("data-tiles", "1 2 3 4 5 6 7 0 0")
        expect(page.locator(".status")).to_contain_text("Cost so far: 26")
        page.get_by_text("A cheapest path").click()
        page.get_by_label("To the end").click()
        expect(page.locator(".status")).to_contain_text("Cost so far: 14")


class Reading(Desk):
    @classmethod
    def setUpClass(cls):
        cls.set_up(
            {
                **PROBLEM,
                "c/1_Right.py": RIGHT.replace("'ll'", "'udll'[2:] + 'du'"),
                "c/2_Astray.py": "print('ldrr')",
                f"c/3_{MARKUP}.py": f"print('</script>{MARKUP}')",
                "c/4_Packed.rar": "",
                "c/5_Unbuilt.py": "def",
                "c/6_Crashes.py": RECURSES,
                **{f"c/{number}/main.py": "print('ll')" for number in range(7, 251)},
            }
        )
        for lang in "en", "zh":
            cls.run_there(JUDGE, "grade", "p", "c", "--out", lang, "--lang", lang)

    def test_each_bar_counts_the_rows_that_it_shows_and_is_marked(self):
        page = self.open()
        expect(page.locator("#figures dd")).to_have_text(["250", "1", "49.4", "50", "100", "1"])
        expect(page.locator("#attention li")).to_contain_text("not a zip, rar")
        for bar in page.locator(".bars button").all():
            bar.click()
            size = bar.locator("span").last.inner_text()
            expect(page.locator("#shown")).to_have_text(f"{size} of 250")
            expect(bar).to_have_attribute("aria-pressed", "true")
            expect(page.locator("#grid thead")).to_be_in_viewport()
        page.locator("#distribution button").last.click()
        expect(page.locator("#grid a")).to_have_text(["2", "3", "5", "6"])
        page.get_by_text("Not accepted").click()
        expect(page.locator("#shown")).to_have_text("249 of 250")

    def test_the_table_sorts_pages_and_searches_all_that_it_shows(self):
        page = self.open()
        expect(page.locator("#grid a")).to_have_count(100)
        page.get_by_text("201–250").click()
        expect(page.locator("#grid a")).to_have_count(50)
        for first in "4", "1":
            page.locator("#grid th button", has_text="Score").click()
            expect(page.locator("#grid a").first).to_have_text(first)
        for words, ids in ("ASTR", ["2"]), ("２４９", ["249"]), ("to settle", ["4"]), ("zz", []):
            page.locator("#search").fill(words)
            expect(page.locator("#grid a")).to_have_text(ids)
        expect(page.get_by_text("No student matches")).to_be_visible()

    def test_the_address_holds_the_view(self):
        page = self.open()
        page.locator("#search").press_sequentially("wrong")
        page.locator("#grid a").first.click()
        page.keyboard.press("n")
        page.reload()
        expect(page.locator("#student h1")).to_contain_text("3 <img")
        page.go_back()
        expect(page.locator("#student h1")).to_have_text("2 Astray")
        page.go_back()
        page.go_back()
        expect(page.locator("#shown")).to_have_text("250 of 250")
        page.go_forward()
        expect(page.locator("#search")).to_have_value("wrong")
        expect(page.locator("#shown")).to_have_text("246 of 250")

    def test_the_keyboard_reaches_a_student_and_comes_back_to_their_row(self):
        page = self.open()
        for key in "Tab", "Enter", "Enter", "n":
            page.keyboard.press(key)
        expect(page.locator("#student h1")).to_have_text("2 Astray")
        page = self.open(address="#student=230")
        page.mouse.wheel(0, 2000)
        expect(page.locator("#student h1")).to_be_in_viewport()
        page.keyboard.press("Escape")
        expect(page.locator("#grid a:focus")).to_have_text("230")

    def test_a_path_replays_as_far_as_the_failing_move(self):
        page = self.open(address="#student=2")
        expect(page.locator("#case del")).to_have_text("ll")
        expect(page.locator("#case ins")).to_have_text("ldrr")
        expect(page.locator("svg circle")).to_have_count(2)
        board = page.locator("#replay .board").first
        page.get_by_label("Forward").click()
        expect(board).to_have_attribute("data-tiles", "1 0 2 3 4 5 6 7 8")
        page.get_by_text("Play").click()
        expect(page.locator(".status")).to_have_text("Move 4, 'r', takes the blank off the board.")
        expect(board).to_have_attribute("data-tiles", "1 4 2 3 5 0 6 7 8")
        page.get_by_text("A shortest path").click()
        page.get_by_label("To the end").click()
        expect(page.locator(".status")).to_have_text("At the goal. Moves made: 2.")

    def test_a_student_has_points_by_group_coloured_source_and_whole_tracebacks(self):
        page = self.open(address="#student=1")
        expect(page.locator("#result h2")).to_have_text(
            "Passed 2 of 2 cases, for 100 of 100 points"
        )
        expect(page.locator("#groups tr").last).to_have_text("secret1/150/50")
        expect(page.locator("#case")).to_contain_text("Theirs is right too")
        expect(page.locator(".listing .comment")).to_have_text("# a 'table'")
        expect(page.locator(".listing .string").first).to_have_text("'120345678'")
        traceback = self.open(address="#student=6").locator("#case .quote")
        expect(traceback).to_contain_text("NameError")
        self.assertTrue(traceback.evaluate("it => it.scrollHeight <= it.clientHeight + 1"))

    def test_the_page_carries_the_licence_of_its_library(self):
        self.assertRegex(
            (self.desk / "en/report.html").read_text("utf-8"), r"Prism.*\s+MIT LICENSE"
        )

    def test_students_text_is_shown_as_text(self):
        page = self.open("zh", "#student=1")
        for text in ["通过", "答案错误", f"</script>{MARKUP}", "zip", "Syntax"]:
            expect(page.locator("#student")).to_contain_text(text)
            expect(page.locator("img")).to_have_count(0)
            page.get_by_role("button", name="下一个").click()

    def test_enter_moves_on_where_there_is_nothing_to_mark(self):
        page = self.open(address="#student=1")
        page.keyboard.press("Enter")
        expect(page.locator("#student h1")).to_have_text("2 Astray")
        page.locator(".jumps").get_by_text("Source").click()
        page.keyboard.press("Shift+Enter")
        expect(page.locator("#student h1")).to_have_text("1 Right")

    def test_everyone_is_not_lit_during_a_search_and_clears_it(self):
        page = self.open()
        everyone = page.locator("#chips button").first
        page.locator("#search").fill("astray")
        expect(everyone).to_have_attribute("aria-pressed", "false")
        everyone.click()
        expect(everyone).to_have_attribute("aria-pressed", "true")
        expect(everyone).to_be_focused()
        expect(page.locator("#search")).to_have_value("")
        expect(page.locator("#shown")).to_have_text("250 of 250")

    def test_a_message_about_an_unknown_id_goes_with_its_view(self):
        page = self.open(address="#student=999")
        expect(page.locator("#message")).to_contain_text("No student has the id 999")
        page.locator("#grid a").first.click()
        expect(page.locator("#message")).to_be_hidden()
        page.keyboard.press("Escape")
        expect(page.locator("#message")).to_be_hidden()

    def test_a_printed_table_names_its_filter_and_has_headings_on_each_page(self):
        printed = self.printed(self.open(address="#filter=not-accepted&q=wrong"))
        self.assertRegex(printed, r"Not accepted, with “wrong”\s+246 of 250")
        pages_with_rows = [page for page in printed.split("\f") if "Python" in page]
        self.assertGreater(len(pages_with_rows), 2)
        for page in pages_with_rows:
            self.assertRegex(page, r"Id\s+Name\s+Score")

    def test_printing_has_every_student_or_one_with_their_source(self):
        self.assertRegex(self.printed(self.open()), r"(?m)^\s*250 .*Wrong Answer")
        one = self.printed(self.open(address="#student=6"))
        self.assertEqual((one.count("6 Crashes"), one.count("def f8():")), (1, 1))
        self.assertNotIn("Astray", one)


class Searches(Desk):
    """Everyone here has full marks, whatever their search."""

    @classmethod
    def setUpClass(cls):
        cls.set_up(
            {
                **ASKS_FOR_ASTAR,
                "c/1.py": ASTAR.replace(TAKES_A_BOARD, f"{TAKES_A_BOARD}  # {MARKUP}"),
                f"c/2_{MARKUP}.py": COUNTS_THE_BLANK,
                "c/3.ipynb": notebook_of(GREEDY),
                "c/4.py": NEVER_UPDATES_OPEN,
                "c/5.py": "input(); print(2)",
            }
        )
        for lang in "en", "zh":
            cls.run_there(JUDGE, "grade", "astar", "c", "--out", lang, "--lang", lang)

    def data_of(self, page, index):
        details = json.loads(page.locator(f"#student-{index}").text_content())
        return details["program"]["drawings"][0]

    def test_the_table_names_each_search_and_a_chart_counts_the_misconceptions(self):
        page = self.open()
        self.assert_fits(page)
        expect(page.locator("#grid thead")).to_contain_text("AlgorithmHeuristicNodes")
        expect(page.locator("#grid tbody tr").nth(2)).to_contain_text("greedymanhattan")
        expect(page.locator("#misconceptions button")).to_have_count(3)
        page.locator("#misconceptions button", has_text="Open board not updated").click()
        expect(page.locator("#grid a")).to_have_text(["4"])
        expect(page.locator("#watched")).to_have_count(0)
        expect(self.open(address="#student=5").locator("#watched")).to_have_count(0)

    def test_in_chinese_the_table_has_no_english_code_and_no_broken_verdict(self):
        page = self.open("zh")
        expect(page.locator("#grid tbody tr").nth(2)).to_contain_text("贪心曼哈顿")
        self.assertNotRegex(page.locator("#grid").inner_text(), "(?i)admissible|yes|astar|informed")
        page.set_viewport_size({"width": 500, "height": 700})
        lines = page.locator("#grid .verdict").evaluate_all(
            "all => all.map(it => it.getClientRects().length)"
        )
        self.assertEqual(lines, [1] * 5)

    def test_buttons_the_slider_keys_and_boards_step_through_a_search(self):
        page = self.open(address="#student=1")
        self.assert_fits(page)
        position = page.locator(".position")
        expect(page.locator(".node.target")).to_have_attribute("data-tiles", "1 3 5 7 0 2 6 8 4")
        expect(page.locator(".node.target .h")).to_have_text("0")
        expect(page.locator(".wrong-step")).to_have_count(0)

        page.locator("#watched").get_by_label("To the start").click()
        expect(position).to_contain_text("0 expanded, 1 waiting")
        expect(page.locator(".node")).to_have_class(["node waiting"])
        page.keyboard.press("ArrowRight")
        expect(page.locator(".node.current .g")).to_have_text("0")
        page.locator("#watched").get_by_label("Forward").click()
        expect(page.locator(".node.current .g")).to_have_text("1")
        page.locator(".node.expanded").click()
        expect(position).to_contain_text("Step 1 of")
        page.locator(".track input").fill("9")
        page.locator(".track input").press("ArrowLeft")
        expect(position).to_contain_text("Step 8 of")
        page.locator("#watched").get_by_text("Play").click()
        expect(position).to_contain_text("Step 10 of")

    def test_the_source_and_the_chart_are_beside_the_tree(self):
        page = self.open(address="#student=1")
        data = self.data_of(page, 0)
        lines = (self.desk / "c/1.py").read_text().splitlines()
        page.locator("#watched .source").scroll_into_view_if_needed()
        expect(page.locator(".marked")).to_have_text(lines[data["place"]["line"] - 1])
        expect(page.locator(".marked")).to_be_in_viewport()
        expect(page.locator("#watched .source")).to_contain_text(MARKUP)
        for whose in "theirs", "reference":
            expect(page.locator(f".effort .{whose} circle")).to_have_count(len(data["effort"]))

    def test_a_notebook_shows_the_cell_that_takes_the_boards(self):
        page = self.open(address="#student=3")
        expect(page.locator("#watched .beside")).to_contain_text("3.ipynb, cell In[2], line")
        expect(page.locator("#watched .listing div").first).to_contain_text("def fewest_moves")
        expect(page.locator(".marked")).to_have_count(1)

    def test_the_first_wrong_step_is_marked_and_can_be_jumped_to(self):
        for lang, jump in ("en", "Go to step"), ("zh", "跳到第"):
            page = self.open(lang, "#student=2")
            page.locator(".tree").press("End")
            expect(page.locator(".node.wrongly-taken")).to_have_count(0)
            page.get_by_role("button", name=jump).click()
            sentence = page.locator(".wrong-step p")
            for role in "wrongly-taken", "passed-over":
                tiles = page.locator(f".node.{role}").get_attribute("data-tiles")
                expect(sentence).to_contain_text(tiles.replace(" ", ""))
                board = page.locator(f"button.{role} .board")
                expect(board).to_have_attribute("data-tiles", tiles)
            expect(sentence).to_contain_text(MARKUP)
            expect(page.locator("img")).to_have_count(0)

    def test_the_map_and_a_drag_move_the_tree_and_leave_the_step(self):
        page = self.open(address="#student=4")
        tree = page.locator(".tree")
        position = page.locator(".position").inner_text()
        page.locator(".tree-map").click(position={"x": 2, "y": 2})
        expect(tree).to_have_js_property("scrollLeft", 0)
        tree.hover(position={"x": 300, "y": 200})
        page.mouse.down()
        tree.hover(position={"x": 200, "y": 200})
        page.mouse.up()
        expect(tree).to_have_js_property("scrollLeft", 100)
        self.assertEqual(page.locator(".position").inner_text(), position)

    def test_a_large_tree_draws_only_what_is_in_view_and_no_board_covers_another(self):
        page = self.open(address="#student=4")
        count = len(self.data_of(page, 3)["tree"]["parents"])
        page.locator("button.passed-over").click()
        expect(page.locator(".node.passed-over")).to_have_count(1)
        self.assertLess(page.locator(".node").count(), count / 4)

        page.locator(".tree").press("End")
        page.add_style_tag(content=".search .tree { width: 50000px; height: 3000px }")
        expect(page.locator(".node")).to_have_count(count)
        boxes = page.locator(".node .frame").evaluate_all(
            "all => all.map(it => it.getBoundingClientRect().toJSON())"
        )
        boxes.sort(key=lambda box: (box["top"], box["left"]))
        for first, second in zip(boxes, boxes[1:]):
            self.assertTrue(first["right"] < second["left"] or first["bottom"] < second["top"])


class Marking(Desk):
    """A class with every kind of flagged student."""

    @classmethod
    def setUpClass(cls):
        rules = "[marking]\nlate_per_day = 10\n[marking.items]\nreport = 30\n"
        parts = "[parts.a]\npoints = 60\nmethod = 'astar'\nprogram.entry = 'a.py'\n"
        parts += "[parts.b]\npoints = 10\nprogram.entry = 'b.*'\n"
        programs = {
            "ann_1": ASTAR,
            "bo_LATE_2": ASTAR + "# late",
            "cy_3": ASTAR,
            "di_4": GREEDY,
            "ed_5": ASTAR.replace("print(", "print('Steps:', "),
            "fay_6": "input(); print(2)",
        }
        cls.set_up(
            {
                "p/problem.toml": f'format = 1\ngoal = "135702684"\nanswer = "steps"\n{rules}'
                + parts,
                "p/sample/1.in": "150732684",
                "p/secret/2.in": "035172684",
                **{f"c/{who}_{n}0_a.py": text for n, (who, text) in enumerate(programs.items())},
                **{f"c/{who}_{n}1_b.py": ASTAR for n, who in enumerate(list(programs)[:-1])},
                "c/ann_1_5_my #1 报告.gif": PIXEL,
                "c/ann_1_6_report.docx": "word",
                "c/gus_7_70_a.rar": "",
                "c/hal_8_80_a.py": ASTAR + "# hal",
                "c/hal_8_81_b.py": "print(2 + (input()[0] == '0'))",
                "c/ivy_9_90_a.py": "input(); print(1)",
                "c/ivy_9_91_b.java": "class b { public static void main(String[] args) {} }",
                "bin/javac": "#!/bin/sh\nexit 1\n",
                "first.csv": "id,name,score,reason,checked by\n99,On Paper,50,=oral,TA\n6,,10\n",
                "second.csv": "id,score\n99,60\n",
                "roster.csv": "id,score\n" + "".join(f"{n},\n" for n in range(1, 10)),
            }
        )
        (cls.desk / "bin/javac").chmod(0o755)

    def grade(self, out, *more):
        options = ["--out", out, "--overrides", "first.csv", *more]
        self.run_there(JUDGE, "grade", "p", "c", *options, status=2)

    def test_marks_are_typed_kept_saved_and_read_back(self):
        self.grade("out", "--no-method")
        page = self.open("out")
        page.get_by_text("Start marking").click()
        expect(page.locator("#reports a")).to_have_text(["report.docx", "my #1 报告.gif"])
        expect(page.locator("#reports img")).to_have_js_property("naturalWidth", 1)
        page.keyboard.type("98\n")
        expect(page.locator("#marking small").first).to_have_text("Give a number from 0 to 30.")
        page.locator("#student .save").click()
        expect(page.locator("#message")).to_contain_text("Nothing was saved")
        page.keyboard.type("２５,５")
        comment = '-1 for "style", n.b.\n好'
        page.locator("[name=reason]").fill(comment)
        page.keyboard.press("Control+Enter")
        for key in "2", "0", "Tab", "2":
            page.keyboard.press(key)
        expect(page.locator("#total b")).to_have_text("70 / 100")
        page.reload()
        expect(page.locator("[name=days_late]")).to_have_value("2")
        page.goto(page.url.replace("student=2", "student=7"))
        page.locator("[name=score]").fill("40")

        with page.expect_download() as download:
            page.locator("#student .save").click()
        download.value.save_as(self.desk / "out/overrides.csv")
        self.run_there(*shlex.split(page.locator("#message pre").inner_text()), status=2)
        results = json.loads((self.desk / "out/results.json").read_text())
        students = {student["id"]: student for student in results["students"]}
        scores = [students[id]["score"] for id in ("1", "2", "3", "7", "99")]
        self.assertEqual((scores, results["cases_run"]), ([95.5, 70, None, 40, 50], 0))
        reasons = [students[id]["override"]["reason"] for id in ("1", "99")]
        self.assertEqual(reasons, [comment, "=oral"])
        self.assertIn("TA", (self.desk / "out/overrides.csv").read_text())
        page.reload()
        expect(page.locator("#student .save")).to_have_text("Save marks")
        expect(page.locator("[name=score]")).to_have_value("40")

    def test_every_flagged_student_is_listed_tagged_found_and_given_a_step(self):
        self.grade("flags", "--hunt=0.5", "--overrides=second.csv", "--gradebook=roster.csv")
        (self.desk / "c/fay_6_50_a.py").write_text("input(); print(2)  # again")
        for lang, step in ("en", "Next step"), ("zh", "下一步"):
            self.grade("flags", "--hunt=0.5", "--lang", lang)
            page = self.open("flags")
            self.assert_fits(page)
            kinds = page.locator("#reviews section").evaluate_all("all => all.map(it => it.id)")
            reviews = json.loads(page.locator("#class").text_content())["reviews"]
            self.assertEqual(kinds, [review["key"] for review in reviews])
            for kind in kinds:
                page.locator(f"#{kind} button").click()
                tag = page.locator("#grid tbody tr").first.locator(".tag").last.inner_text()
                page.locator("#search").fill(tag)
                page.locator("#grid a").first.click()
                expect(page.locator("#student .step").first).to_contain_text(step)
                self.assert_fits(page)
                page.keyboard.press("Escape")


class TwoMarkers(Desk):
    """Each works in their own copy of the results, and in their own browser."""

    @classmethod
    def setUpClass(cls):
        rules = PROBLEM["p/problem.toml"] + "[marking.items]\nreport = 30\n"
        programs = {f"c/{number}.py": f"{RIGHT} {number}" for number in range(1, 6)}
        cls.set_up({**PROBLEM, "p/problem.toml": rules, **programs})

    def type_in(self, page, student, **cells):
        page.goto(f"{page.url.split('#')[0]}#student={student}")
        page.reload()
        page.locator("#marking details").evaluate("it => it.open = true")
        for column, text in cells.items():
            page.locator(f"[name={column}]").fill(text)

    def marks(self, out):
        students = self.students(out)
        return [(it["score"], (it["override"] or {}).get("reason", "")) for it in students]

    def test_each_markers_last_word_stands_or_there_is_a_conflict(self):
        self.run_there(JUDGE, "grade", "p", "c", "--out", "one")
        first = self.open("one")
        self.type_in(first, 1, report="20", adjustment="-10", reason="Copied.")
        self.type_in(first, 2, report="28", reason="Good.")
        self.save_and_regrade(first, "one")
        shutil.copytree(self.desk / "one", self.desk / "two")

        self.type_in(first, 1, adjustment="", reason="")
        self.type_in(first, 2, report="26", reason="Good, but no table.")
        self.save_and_regrade(first, "one")
        self.type_in(first, 2, report="24")
        self.type_in(first, 3, report="10")
        self.type_in(first, 5, report="15")
        self.save(first, "early.csv")
        self.type_in(first, 3, report="12")
        self.save_and_regrade(first, "one")

        second = self.open("two")
        self.type_in(second, 4, report="30")
        self.type_in(second, 5, report="25")
        self.save(second, "second.csv")

        expected = [(120, ""), (124, "Good, but no table."), (112, ""), (130, ""), (None, "")]
        sheets = [f"--overrides={name}.csv" for name in ("second", "one/overrides", "early")]
        for out in "new", "two", "one":
            self.run_there(JUDGE, "grade", "p", "c", "--out", out, *sheets)
            self.assertEqual(self.marks(out), expected, out)
            sheets.reverse()

        self.type_in(first, 5)
        expect(first.locator("#student .review")).to_contain_text("report is 15 in")
        expect(first.locator("#student .review")).to_contain_text("report is 25 in second.csv")
        self.type_in(first, 5, report="20")
        self.type_in(first, 2, report="28")
        self.save_and_regrade(first, "one")
        expect(first.locator("#message pre")).to_contain_text("second.csv")
        self.assertEqual([score for score, _ in self.marks("one")], [120, 128, 112, 130, 120])
        first.reload()
        expect(first.locator("#student .save")).to_have_text("Save marks")
        expect(first.locator("#history")).to_contain_text("report is 28, in place of 24")
        expect(first.locator("#history li").last).to_have_text("The score went from 124 to 128")


class SimilarWork(Desk):
    """1, 2 and 3 have one program, 4 and 5 one text, 6 and 7 one PDF, and 8 an old program."""

    @classmethod
    def setUpClass(cls):
        renamed = ASTAR.replace("board", "state").replace("queue", "fringe")
        helpers, start, search = renamed.partition("def fewest_moves")
        # No two lines are alike, since a text that repeats itself has little to compare.
        lines = ["".join(chr(0x4E00 + 40 * row + n) for n in range(40)) for row in range(60)]
        essay = "\n".join(lines).replace("\u4e50", "宽\u3000空格")
        cls.set_up(
            {
                **PROBLEM,
                **{f"c/{n}/main.py": f"print({n})" for n in range(4, 31)},
                f"c/1_{MARKUP}/main.py": f"{ASTAR}# </script>{MARKUP}",
                "c/2/main.py": "# A note.\n" * 80 + renamed + "# A note.\n" * 80,
                "c/3/main.py": f"from tools import *\n{start}{search}",
                "c/3/tools.py": helpers,
                "c/4/report.md": essay,
                "c/5/report.md": f"{MARKUP}\n{essay}",
                "c/6/report.pdf": b"%PDF-1.4 a scan" * 999,
                "c/7/report.pdf": b"%PDF-1.4 a scan" * 999,
                "c/8/main.py": OLD_PROGRAM,
                "old/one, two.py": OLD_PROGRAM,
                "few/1.py": RIGHT,
                "few/2.py": RECURSES,
            }
        )
        for lang in "en", "zh":
            cls.grade(lang, "--lang", lang)

    @classmethod
    def grade(cls, out, *options):
        quickly = "--no-adapt", "--no-method"
        cls.run_there(JUDGE, "grade", "p", "c", "--out", out, "--compare=old", *quickly, *options)

    def dismissed(self, out):
        """The pairs that a new marker, who has typed nothing, finds dismissed."""
        page = self.open(out)
        for fold in page.locator(".dismissed summary").all():
            fold.click()
            expect(page.locator(".dismissed a").first).to_be_visible()
        return sorted(page.locator(".dismissed a").all_inner_texts())

    def test_groups_come_most_alike_first_and_a_pair_is_in_the_address(self):
        page = self.open()
        expect(page.locator("#similar-groups")).to_contain_text("it changes no mark")
        expect(page.locator(".members")).to_contain_text(f"Group of 3: 1 {MARKUP}")
        scores = page.locator(".group > * > .likeness").all_inner_texts()
        percents = [int(score.rstrip("%")) for score in scores]
        self.assertEqual(len(percents), 4)
        self.assertEqual(percents, sorted(percents, reverse=True))

        titles = page.locator("[data-pair]").all_inner_texts()
        page.locator("[data-pair]").first.press("Enter")
        for title in titles[:-1]:
            expect(page.locator("#pair h1")).to_have_text(title)
            self.assert_fits(page)
            page.keyboard.press("n")
        page.reload()
        expect(page.locator("#pair h1")).to_have_text(titles[-1])
        page.go_back()
        expect(page.locator("#pair h1")).to_have_text(titles[-2])
        page.keyboard.press("Escape")
        expect(page.locator("[data-pair]:focus")).to_have_text(titles[-2])

    def test_a_passage_brings_its_twin_into_view(self):
        page = self.open(address="#pair=2&with=3")
        left, right = page.locator(".pane").all()
        expect(right.locator("h3")).to_have_text(["main.py", "tools.py"])
        expect(right.locator(".keyword").first).to_have_text("from")
        numbers = left.locator("mark button").all_inner_texts()
        self.assertCountEqual(right.locator("mark button").all_inner_texts(), numbers)

        page.keyboard.press("ArrowRight")
        expect(page.locator("#passage")).to_have_text(f"Shared passage 2 of {len(numbers)}")
        for pane in left, right:
            expect(pane.locator("[aria-current=true] button")).to_have_text("2")
            expect(pane.locator("[aria-current=true] button")).to_be_in_viewport()

        left.evaluate("it => it.scrollTop = 0")
        expect(left.get_by_label("Passage 1:")).not_to_be_in_viewport()
        right.get_by_label("Passage 1:").click()
        expect(left.get_by_label("Passage 1:")).to_be_in_viewport()

    def test_reports_are_shown_as_prose_or_else_whole(self):
        page = self.open("zh", "#pair=4&with=5")
        expect(page.locator(".prose").last).to_contain_text(MARKUP)
        expect(page.locator(".prose mark").first).to_contain_text("宽 空格")
        page = self.open(address="#pair=6&with=7")
        expect(page.locator("#pair")).to_contain_text("no passages to mark")
        expect(page.locator(".pane a")).to_have_text(["report.pdf", "report.pdf"])

    def test_a_student_links_to_their_pairs_and_back(self):
        page = self.open(address="#student=8")
        page.locator("#student [data-pair]").click()
        expect(page.locator(".sides h2").last).to_contain_text("one, two.py")
        page.locator(".sides h2 a").click()
        expect(page.locator("#student h1")).to_have_text("8")
        page.keyboard.press("Escape")
        expect(page.locator("#overview")).to_be_visible()

    def test_a_dismissal_is_kept_saved_and_can_be_undone(self):
        shutil.copytree(self.desk / "en", self.desk / "kept")
        (self.desk / "by-hand.csv").write_text("id,not_a_copy_of\n7,006")
        self.grade("kept", "--overrides=by-hand.csv")
        page = self.open("kept", "#student=8")
        page.locator("#student [data-pair]").click()
        title = page.locator("#pair h1").inner_text()
        page.keyboard.press("d")
        page.reload()
        expect(page.locator("#dismiss")).to_have_text("Restore")
        page.keyboard.press("Escape")
        expect(page.locator(".group")).to_have_count(2)
        expect(page.locator("#grid")).not_to_contain_text("typed")
        self.run_there(*self.save(page, "kept/overrides.csv"))
        self.assertEqual(self.dismissed("kept"), ["6 and 7", title])

        page.reload()
        expect(page.locator(".save")).to_have_text("Save marks")
        page.get_by_text("Dismissed pairs (2)").click()
        page.get_by_text("6 and 7").click()
        page.locator("#dismiss").click()
        self.run_there(*self.save(page, "kept/overrides.csv"))
        self.assertEqual(self.dismissed("kept"), [title])

    def test_two_markers_changes_to_one_student_both_count(self):
        shutil.copytree(self.desk / "en", self.desk / "two")
        (self.desk / "before.csv").write_text("id,not_a_copy_of\n1,2")
        self.grade("two", "--overrides=before.csv")
        restorer = self.open("two", "#pair=1&with=2")
        dismisser = self.open("two", "#pair=1&with=3")
        latecomer = self.open("two", "#pair=1&with=3")
        for page in restorer, dismisser, latecomer:
            page.keyboard.press("d")

        self.save(restorer, "restored.csv")
        self.grade("two", "--overrides=restored.csv")
        self.save(dismisser, "dismissed.csv")
        latecomer.reload()
        expect(latecomer.locator("#message")).to_be_hidden()
        self.save(latecomer, "late.csv")
        for sheet in "dismissed.csv", "late.csv":
            self.grade("two", f"--overrides={sheet}")
            self.assertEqual(self.dismissed("two"), [f"1 {MARKUP} and 3"])

    def test_the_panel_says_when_nothing_was_found_and_is_absent_when_nobody_looked(self):
        command = JUDGE, "grade", "p", "few", "--out", "none", "--no-adapt"
        self.run_there(*command)
        page = self.open("none", "#pair=1&with=2")
        expect(page.locator("#similar-groups")).to_contain_text("No pair is alike enough")
        expect(page.locator("#message")).to_contain_text("That pair is not listed")
        self.run_there(*command, "--no-similarity")
        page.reload()
        expect(page.locator("#similar-groups")).to_be_hidden()


def load_tests(loader, tests, _pattern):
    tests.addTests(loader.loadTestsFromModule(test_marking))
    return tests


if __name__ == "__main__":
    unittest.main()
