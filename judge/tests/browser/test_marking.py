"""Marking in report.html: the keys, the rubric, comments on lines, and hidden names."""

import json
import re
import shutil
import unittest

from class_page import JUDGE, PROBLEM, RIGHT, Desk
from playwright.sync_api import expect
from searches import ASTAR, GREEDY

QUICKLY = "--no-adapt", "--no-method", "--no-similarity"
WITH_A_REPORT = {
    **PROBLEM,
    "p/problem.toml": PROBLEM["p/problem.toml"] + "[marking.items]\nreport = 30\n",
}


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


class Typing(Desk):
    @classmethod
    def setUpClass(cls):
        programs = {f"c/{n}.py": f"{RIGHT} {n}\n" + "# More.\n" * 80 for n in range(1, 5)}
        cls.set_up({**WITH_A_REPORT, **programs, "marks.csv": "id,report\n1,24\n2,26\n"})
        cls.run_there(JUDGE, "grade", "p", "c", "--out=en", "--overrides=marks.csv", *QUICKLY)

    def test_space_scrolls_and_leaves_the_mark(self):
        page = self.open(address="#student=1")
        press(page, "Space")
        expect(page.locator("[name=report]")).to_have_value("24")
        self.assertGreater(page.evaluate("scrollY"), 300)
        press(page, "Shift+Space")
        self.assertEqual(page.evaluate("scrollY"), 0)

    def test_words_in_a_box_neither_move_on_nor_erase_a_mark(self):
        page = self.open(address="#student=1")
        page.keyboard.type("n/a")
        expect(page.locator("#marking small").first).to_have_text("Give a number.")
        expect(page.locator("[name=report]")).to_have_value("24")
        page.keyboard.type("\n\nn/a\n")
        expect(page.locator("#student h1")).to_have_text("3")
        expect(page.locator("[name=report]")).to_have_attribute("aria-invalid", "true")

    def test_a_letter_that_moves_on_leads_into_no_box(self):
        page = self.open(address="#student=1")
        page.locator("#result h2").click()
        page.keyboard.type("nn")
        expect(page.locator("#student h1")).to_have_text("3")
        expect(page.locator("#student .save")).to_have_text("Save marks")

    def test_more_than_the_maximum_is_questioned_before_it_is_taken(self):
        for column, total in ("score", "1280"), ("adjustment", "1404"):
            page = self.open(address="#student=1")
            page.get_by_text("Settle or change").click()
            page.locator(f"[name={column}]").fill("1280")
            press(page, "Enter", "Enter")
            expect(page.locator("#marking")).to_contain_text("more than the maximum of 130")
            page.locator("#student .save").click()
            expect(page.locator("#message")).to_contain_text("Nothing was saved")
            press(page, "Tab", "Enter")
            expect(page.locator("#total b")).to_have_text(f"{total} / 130")
            press(page, "Enter")
            expect(page.locator("#student h1")).to_have_text("2")

    def test_under_to_mark_there_is_a_way_back_to_the_student_just_marked(self):
        page = self.open(address="#filter=to-mark&student=3")
        page.keyboard.type("20\n")
        expect(page.locator(".place")).to_contain_text("To mark: 2 of 2")
        press(page, "Shift+Enter")
        expect(page.locator("[name=report]")).to_have_value("20")
        press(page, "Escape")
        expect(page.locator("#grid a")).to_have_text(["4"])

    def test_the_button_says_whether_all_is_saved(self):
        page = self.open(address="#student=3")
        button = page.locator("#student .save")
        page.keyboard.type("20\n21")
        expect(button).to_have_text("Save marks (2)")
        self.save(page, "saved.csv")
        expect(button).to_have_text("✓ Saved")
        expect(button).not_to_have_class(re.compile("main"))
        page.locator("[name=report]").fill("22")
        expect(button).to_have_text("Save marks (1)")

    def test_two_tabs_keep_and_show_each_others_entries(self):
        browser = self.new_browser()
        first = self.open(address="#student=3", browser=browser)
        second = self.open(address="#student=3", browser=browser)
        first.locator("[name=report]").fill("20")
        expect(second.locator("[name=report]")).to_have_value("20")
        second.locator("[name=reason]").fill("Good.")
        expect(first.locator("[name=reason]")).to_have_value("Good.")
        first.reload()
        expect(first.locator("#total b")).to_have_text("120 / 130")

    def test_what_was_typed_in_the_page_of_an_earlier_release_is_kept(self):
        page = self.open(address="#student=3")
        earlier = json.dumps([['["3","report"]', {"text": "17"}], ['["3","note"]', {"text": "?"}]])
        title = json.loads(page.locator("#class").text_content())["title"]
        page.evaluate(
            "([title, all]) => localStorage.setItem(`judge ${location.pathname} ${title}`, all)",
            [title, earlier],
        )
        page.reload()
        expect(page.locator("[name=report]")).to_have_value("17")
        page.keyboard.type("18")
        page.reload()
        expect(page.locator("[name=report]")).to_have_value("18")
        expect(page.locator("[name=note]")).to_have_value("?")

    def test_a_browser_that_stores_nothing_says_so_and_still_saves(self):
        browser = self.new_browser()
        browser.add_init_script("Storage.prototype.setItem = () => { throw new Error('full') }")
        page = self.open(address="#student=3", browser=browser)
        page.keyboard.type("19\n")
        expect(page.locator("#total")).to_contain_text("does not keep what you type")
        page.get_by_role("switch").click()
        self.save(page, "unstored.csv")
        self.assertRegex((self.desk / "unstored.csv").read_text(), r'(?m)^"3",,19,')

    def test_the_report_comes_first_and_the_points_by_group_are_folded(self):
        page = self.open(address="#student=1")
        expect(page.locator(".work section").first).to_have_id("reports")
        expect(page.locator("#groups")).to_be_hidden()

    def test_the_note_follows_the_comment_and_only_the_comment_reaches_the_student(self):
        shutil.copytree(self.desk / "en", self.desk / "noted")
        page = self.open("noted", "#student=1")
        page.get_by_label("Comment The student reads this").fill("Well argued.")
        press(page, "Tab")
        expect(page.get_by_label("Private note Only markers see this")).to_be_focused()
        page.keyboard.type("Ask in person.")
        self.save(page, "noted/overrides.csv")
        self.run_there(JUDGE, "grade", "p", "c", "--out=noted", *QUICKLY)
        feedback = (self.desk / "noted/feedback/1.txt").read_text()
        self.assertIn("Well argued.", feedback)
        self.assertNotIn("in person", feedback)
        page.reload()
        printed = self.printed(page)
        self.assertIn("Well argued.", printed)
        self.assertNotIn("in person", printed)

    def test_keys_within_a_dialog_are_left_to_it(self):
        page = self.open(address="#student=3")
        page.evaluate(
            """() => {
                const dialog = document.createElement("dialog");
                dialog.append(document.createElement("button"));
                document.body.append(dialog);
                dialog.showModal();
            }"""
        )
        press(page, "0", "n", "Control+Enter", "Escape")
        expect(page.locator("dialog")).to_be_hidden()
        expect(page.locator("#student h1")).to_have_text("3")
        expect(page.locator("[name=report]")).to_have_value("")


def rubric_line(name, **keys):
    rows = [f"{key} = {json.dumps(value)}" for key, value in keys.items()]
    return "\n".join([f"[marking.rubric.{name}]", f'text = "Line {name}"', *rows, ""])


class Rubric(Desk):
    """2 is greedy in part a, and 3 and 4 are partners. The keys go a to d, e, f, and so on."""

    @classmethod
    def setUpClass(cls):
        manifest = 'format = 1\ngoal = "135702684"\nanswer = "steps"\n'
        manifest += "[parts.a]\npoints = 60\nmethod = 'astar'\n"
        manifest += "[parts.b]\npoints = 10\nmethod = false\n"
        manifest += "[marking]\nvoid = ['b/secret/2']\n[marking.items]\nreport = 20\nstyle = 10\n"
        lines = [
            rubric_line("a", item="report", points=5),
            rubric_line("b", item="report", percent=33),
            rubric_line("c", item="report", points=18),
            rubric_line("d", item="style", points=2, when="wrong-method"),
            rubric_line("e", percent=70, when="wrong-method"),
            rubric_line("f", percent=45),
            *[rubric_line(name, points=1.5) for name in "ghij"],
        ]
        cls.set_up(
            {
                "p/problem.toml": manifest + "".join(lines),
                "p/sample/1.in": "150732684",
                "p/secret/2.in": "035172684",
                "c/1.py": ASTAR,
                "c/2.py": GREEDY,
                "c/3.py": ASTAR,
                "c/4.py": ASTAR,
                "c/5.py": ASTAR + "# A long ending.\n" * 5000,
                "partners.csv": "id,partner\n3,4\n",
            }
        )
        cls.grade("en", "--overrides=partners.csv")

    @classmethod
    def grade(cls, out, *options):
        cls.run_there(JUDGE, "grade", "p", "c", "--out", out, "--no-similarity", *options)

    def open_a_copy(self, out, address):
        shutil.copytree(self.desk / "en", self.desk / out)
        return self.open(out, address)

    def ticked(self, page):
        lines = page.locator("#rubric [aria-checked=true]")
        return "".join(lines.evaluate_all("all => all.map(it => it.dataset.line)"))

    def test_a_class_is_marked_by_keys_and_the_judge_gives_the_scores_that_were_shown(self):
        page = self.open_a_copy("keys", "#student=1")
        shown = []
        for keys in "120", "1360", "2670", "", "0":
            expect(page.locator("#rubric")).to_be_focused()
            page.keyboard.type(keys)
            shown.append(float(page.locator("#total b").inner_text().split()[0]))
            press(page, "Enter")
        self.assertEqual(shown, [88.4, 13.5, 60.4, 60.4, 100])
        expect(page.locator("#lines button span:last-child").first).to_have_text("2")
        self.save(page, "keys/overrides.csv")
        self.grade("keys")
        self.assertEqual([student["score"] for student in self.students("keys")], shown)
        page.reload()
        expect(page.locator(".save")).to_have_text("Save marks")
        page.locator("#lines button", has_text="Line b").click()
        expect(page.locator("#grid a")).to_have_text(["1", "3", "4"])

    def test_a_hinted_line_says_why_and_is_lifted_by_unticking(self):
        page = self.open_a_copy("lifted", "#student=2")
        self.assertEqual(self.ticked(page), "de")
        expect(page.locator("[data-line=e]")).to_contain_text("Ticked by the hint wrong-method")
        expect(page.locator("#total")).to_contain_text("style ? − Rubric 42")
        page.keyboard.type("450")
        expect(page.locator("[data-line=e]")).to_contain_text("Lifted")
        self.save(page, "lifted/overrides.csv")
        self.grade("lifted")
        self.assertEqual(self.students("lifted")[1]["score"], 100)

    def test_a_typed_mark_stands_unless_it_is_only_full_marks(self):
        page = self.open(address="#student=1")
        page.keyboard.type("01")
        expect(page.locator("[name=report]")).to_have_value("")
        expect(page.locator("#total b")).to_have_text("95 / 100")
        page.locator("[name=report]").press_sequentially("12")
        self.assertEqual(self.ticked(page), "a")
        expect(page.locator("#rubric")).to_contain_text("these lines cost nothing more")
        page.locator("[data-line=b]").click()
        expect(page.locator("#total b")).to_have_text("92 / 100")

    def test_the_next_student_opens_where_the_marker_last_marked(self):
        page = self.open(address="#student=1")
        page.locator("[name=report]").fill("12")
        press(page, "Tab", "Tab", "Tab", "Control+Enter")
        expect(page.locator("[name=report]")).to_be_focused()
        page.locator("[data-line=a]").click()
        press(page, "Space", "Enter")
        expect(page.locator("#rubric")).to_be_focused()
        press(page, "Shift+Enter")
        self.assertEqual(self.ticked(page), "ade")

    def test_the_arrows_reach_a_line_that_has_no_number_key(self):
        page = self.open(address="#student=1")
        press(page, "ArrowUp", "ArrowUp", "Space")
        self.assertEqual(self.ticked(page), "j")
        expect(page.locator("[data-line=j]")).to_be_focused()
        press(page, "Enter")
        expect(page.locator("#student h1")).to_have_text("2")

    def test_a_member_can_differ_from_their_team(self):
        page = self.open(address="#student=3")
        page.keyboard.type("1\n")
        self.assertEqual(self.ticked(page), "a")
        for key, ticked in ("1", ""), ("1", "a"), ("2", "ab"):
            press(page, key)
            self.assertEqual(self.ticked(page), ticked)
        press(page, "Shift+Enter")
        self.assertEqual(self.ticked(page), "a")

    def test_two_markers_ticks_and_comments_both_count(self):
        first = self.open_a_copy("two", "#student=1")
        second = self.open("two", "#student=1")
        first.keyboard.type("1l\nFirst.\n")
        second.keyboard.type("112l\nSecond.\n")
        self.save(first, "first.csv")
        self.grade("two", "--overrides=first.csv")
        second.reload()
        self.assertEqual(self.ticked(second), "ab")
        expect(second.locator(".line-comment")).to_have_count(2)
        expect(second.locator("#message")).to_be_hidden()

    def test_a_line_that_has_left_the_rubric_holds_back_the_score_until_it_is_removed(self):
        page = self.open_a_copy("shorter", "#student=1")
        page.keyboard.type("07")
        self.save(page, "shorter/overrides.csv")
        self.grade("shorter")
        manifest = self.desk / "p/problem.toml"
        whole = manifest.read_text()
        self.addCleanup(manifest.write_text, whole)
        manifest.write_text(whole.replace(rubric_line("g", points=1.5), ""))
        self.grade("shorter")
        page.reload()
        page.keyboard.type("1")
        expect(page.locator("#rubric")).to_contain_text("No longer in the rubric: g")
        expect(page.locator("#total b")).to_have_text("? / 100")
        press(page, "ArrowDown", "Enter")
        expect(page.locator("#total b")).to_have_text("95 / 100")
        self.save(page, "shorter/overrides.csv")
        self.grade("shorter")
        self.assertEqual(self.students("shorter")[0]["score"], 95)

    def test_a_void_case_is_shown_as_void(self):
        page = self.open()
        expect(page.locator("#grid tbody tr").first.locator(".cell")).to_have_text(list("✓✓✓○"))
        expect(page.locator("#legend")).to_contain_text("void")
        page.locator("#grid .cell.V").first.click()
        expect(page.locator("#case")).to_contain_text("everyone who sent a program gets its points")

    def test_a_line_is_commented_on_edited_and_cleared_and_the_student_reads_it(self):
        page = self.open_a_copy("lines", "#student=1")
        boxes = page.locator(".line-comment textarea")
        for line, text in (1, ""), (2, "Unused\n"), (4, "Gone soon"), (6, "\n"):
            page.get_by_label(f"Comment on line {line}", exact=True).click(delay=50)
            page.keyboard.type(text)
        expect(boxes).to_have_count(2)
        page.reload()
        page.locator("#source .listing > div").nth(3).get_by_text("Remove").click()
        press(page, "ArrowUp", "ArrowUp", "Enter")
        page.keyboard.insert_text(": a; b\n<b>好</b> ")
        press(page, "Escape")
        expect(boxes).to_have_count(1)

        self.save(page, "lines/overrides.csv")
        self.grade("lines")
        feedback = (self.desk / "lines/feedback/1.txt").read_text()
        self.assertRegex(feedback, r"line 2\b.*\n.*\n\s*Unused: a; b <b>好</b>\n")
        self.assertNotIn("Gone soon", feedback)
        page.reload()
        expect(boxes).to_have_value("Unused: a; b <b>好</b>")
        expect(page.locator("#student .save")).to_have_text("Save marks")

    def test_lines_after_a_cut_take_no_comment_and_one_that_is_there_is_listed_apart(self):
        shutil.copytree(self.desk / "en", self.desk / "cut")
        (self.desk / "cut.csv").write_text("id,line_comments\n5,5.py:3000: Too long.\n")
        self.grade("cut", "--overrides=cut.csv")
        page = self.open("cut", "#student=5")
        rows = page.locator("#source .listing > div")
        cut = rows.all_text_contents().index("…")
        expect(page.locator(".line-number")).to_have_count(cut)
        expect(page.locator(".strays textarea")).to_have_value("Too long.")


class HiddenNames(Desk):
    """A Canvas class. Each student's id is in their files' names, and they all match each other."""

    SECRETS = r"(?i)700\d\d|first[a-l]|last[a-l]|absent|张三"

    @classmethod
    def setUpClass(cls):
        roster = "Student,ID,SIS User ID,SIS Login ID,Section,Lab (77)\n"
        roster += "    Points Possible,,,,,130\n"
        files = {}
        for number, letter in enumerate("abcdefghijkl", 70010):
            roster += f'"Last{letter}, First{letter}",{number},s{number},u{number},A,\n'
            sent = f"c/last{letter}first{letter}_{number}_9{number}_"
            program = ASTAR if letter in "abc" else f"print({number % 100} / 0)"
            files[f"{sent}First{letter}Last{letter}Lab.py"] = program
        roster += '张三,70030,s70030,u70030,A,\n"Absent, Absent",70031,s70031,u70031,A,\n'
        files["c/张三_70030_970030_张三的作业.rar"] = ""
        sheet = "id,report,not_a_copy_of,partner\n70010,20,70011,\n70013,,,70014\n"
        cls.set_up({**WITH_A_REPORT, **files, "roster.csv": roster, "marks.csv": sheet})
        cls.grade("en", "--overrides=marks.csv")

    @classmethod
    def grade(cls, out, sheet):
        options = "--gradebook=roster.csv", sheet, "--no-adapt", "--no-method"
        cls.run_there(JUDGE, "grade", "p", "c", "--out", out, *options)

    def assert_no_name(self, page):
        page.locator("details").evaluate_all("all => all.forEach(it => it.open = true)")
        values = page.locator("input, a, [title], [aria-label]").evaluate_all(
            """all => all.filter(it => it.checkVisibility())
                .map(it => [it.value, it.hash, it.title, it.ariaLabel].join(" "))"""
        )
        everything = [page.locator("body").inner_text(), page.title(), page.url.partition("#")[2]]
        self.assertNotRegex("\n".join(everything + values), self.SECRETS)

    def test_students_are_shown_as_on_the_roster(self):
        expect(self.open().locator("#grid tbody tr").first).to_contain_text("70010Lasta, Firsta")

    def test_no_view_has_an_id_or_a_name(self):
        page = self.open(address="#q=firsta")
        page.get_by_role("switch", name="Hide names").click()
        page.reload()
        expect(page.locator("html")).to_have_class("anonymous")
        self.assert_no_name(page)
        page.locator("#search").fill("70010")
        expect(page.locator("#grid a")).to_have_count(0)
        page.locator("#search").fill("")
        page.locator("#grid a").first.click()
        for number in range(1, 14):
            expect(page.locator("#student h1")).to_have_text(f"Student {number}")
            self.assert_no_name(page)
            press(page, "Enter")
        page.locator("[data-pair]").first.click()
        page.reload()
        expect(page.locator("#pair h1")).to_contain_text("Student")
        self.assert_no_name(page)

    def test_a_stand_in_is_stable_out_of_order_and_its_marks_go_to_its_student(self):
        shutil.copytree(self.desk / "en", self.desk / "later")
        page = self.open("later")
        page.get_by_role("switch").click()
        rows = page.locator("#grid tbody tr")
        order = rows.evaluate_all("all => all.map(it => Number(it.dataset.student))")
        self.assertNotIn(order, [sorted(order), sorted(order, reverse=True)])
        page.goto(page.url.partition("#")[0] + "#student=70012")
        expect(page.locator("#student h1")).to_have_text(f"Student {order.index(2) + 1}")
        self.assert_no_name(page)
        page.keyboard.type("17")
        self.save(page, "later.csv")

        (self.desk / "c/early_70001_970001_main.py").write_text(RIGHT)
        self.addCleanup((self.desk / "c/early_70001_970001_main.py").unlink)
        self.grade("later", "--overrides=later.csv")
        page.reload()
        page.get_by_role("switch").click()
        expect(page.locator("#student h1")).to_have_text("70012 Lastc, Firstc")
        expect(page.locator("#history")).to_contain_text("report is 17")


class ManyCases(Desk):
    """Three parts have 33 cases each, and the one program writes its answer in other words."""

    @classmethod
    def setUpClass(cls):
        parts = "".join(f"[parts.{name}]\npoints = 10\n" for name in "abc")
        cls.set_up(
            {
                "p/problem.toml": f'format = 1\ngoal = "135702684"\nanswer = "steps"\n{parts}',
                "p/sample/1.in": "150732684",
                **{f"p/secret/{number}.in": "035172684" for number in range(32)},
                "c/1.py": ASTAR.replace("print(", "print('Steps:', "),
            }
        )
        cls.run_there(JUDGE, "grade", "p", "c", "--out=en", "--no-method")

    def test_a_row_of_the_class_has_all_its_cases_on_one_line(self):
        page = self.open()
        tops = page.locator("#grid tbody .cell").evaluate_all("all => all.map(it => it.offsetTop)")
        self.assertEqual((len(tops), len(set(tops))), (99, 1))
        self.assert_fits(page)

    def test_columns_that_do_not_fit_are_named_and_come_back_in_a_wider_window(self):
        page = self.open()
        language = page.locator("#grid th", has_text="Language")
        page.set_viewport_size({"width": 600, "height": 700})
        expect(language).to_be_hidden()
        expect(page.locator("#left-out")).to_contain_text("Language")
        page.set_viewport_size({"width": 1400, "height": 700})
        expect(language).to_be_visible()
        expect(page.locator("#left-out")).to_be_empty()

    def test_what_all_the_parts_needed_is_said_once(self):
        page = self.open(address="#student=1")
        for place in "#findings", "#result":
            self.assertEqual(
                re.findall(r"\[.*?] ", page.locator(place).inner_text())[0], "[a, b, c] "
            )
        expect(page.locator("#result .quote")).to_have_count(1)
        self.assertEqual(page.locator("#student").inner_text().count("Adapted 30/30"), 1)


if __name__ == "__main__":
    unittest.main()
