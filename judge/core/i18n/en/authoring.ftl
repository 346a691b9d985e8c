## Making, validating and exporting problems

authoring_made_secret_case = { $cases ->
     [one] Made { $dir }, with { $cases } secret case. Keep it private: problem.toml holds their seed.
    *[other] Made { $dir }, with { $cases } secret cases. Keep it private: problem.toml holds their seed.
}
authoring_left_out_for_the_old_goal = The title, statement, starter and examples were for the old goal, so they were not copied. Add your own.
authoring_points_named_none = [points] named none of the new groups, so the points are shared anew.
authoring_due_left_out = The due date, { $due }, was not copied. Put this term's under [marking], as due.
authoring_added_limits = Added to problem.toml, where you can change them: { $limits }
authoring_added_depths = So that a plain solution by your method gets full marks: { $depths }
authoring_depth_of_a_part = max_depth = { $depth } for { $part }
authoring_how_to_change_depths = To ask for less, lower max_depth in problem.toml. To ask for more, raise it, and run: judge new OTHER --from { $dir }
authoring_no_method = No method is named, so the cases go to every depth, and a plain solution may run out of time. To get depths that suit your course, put method = "astar" and heuristic = "manhattan", or your own, in the draft.
authoring_deeper_than_plain = A right solution that scans lists may run out of time on the deeper cases. For it to get full marks, set in problem.toml: { $depths }
authoring_unrun_samples = These samples are deeper than max_depth, and are not run: { $list }
authoring_how_to_drop_a_part = Its parts, with their points: { $parts }. To drop one, delete its table from problem.toml, and give its points to the others.
authoring_short_seed = Students have this generator too, and could guess so short a seed.
authoring_students_judge_export = For students: judge export { $dir } --to student --out practice.zip
authoring_not_copied = Not copied: { $list }
authoring_board_is_there_already = { $board } is in { $case } already.
authoring_added_too_deep = That case is deeper than max_depth, and is not run until you raise that.
authoring_added_answer = Added { $file }, with the answer '{ $answer }'.
authoring_wrote_practice_cases = Wrote { $out }, with practice cases and nothing secret. Its README tells students how to use it.
authoring_practice_of_another_depth = Some secret cases ({ $of_another_depth }) have no other board of the same depth. Their practice cases have the nearest depth.
authoring_wrote_upload_autograder = { $points ->
     [one] Wrote { $out }. Upload it as the autograder of an assignment worth { $points } point.
    *[other] Wrote { $out }. Upload it as the autograder of an assignment worth { $points } points.
}
authoring_container_too_small = A case may need { $memory } in all, and Gradescope's default container has about { $default }. Choose a larger one in the assignment's settings.
authoring_only_samples_students = It has only samples, which students see. `judge new` makes secret cases.
authoring_wrote_pass_fail = Wrote { $out }. It is pass or fail: points do not carry over.
authoring_statement_plain_ascii = Its statement is plain ASCII, with ? for any other character. Fix problem_statement/problem.en.tex.
authoring_no_accepted_example = It has no accepted example, and Kattis requires one. Put a right program under submissions/accepted.
authoring_python_must_read = Python must read standard input there. Rewrite the statement.
validate_valid = valid
validate_not_valid = not valid
level_error = error
level_warning = warning
level_notice = notice
validate_valid_problems = Valid problems: { $valid } of { $all }.
finding_flaw = { $cause }. { $advice }
finding_solvers_disagree = the judge's two solvers disagree on { $board }. This is a fault of the judge: please report it.
finding_wrong_verdict_on = {" "}on { $case }
finding_wrong_verdict = its folder says { $expected }, but it gets { $found }{ $place }.
finding_unknown_verdict = this is no verdict. Name it accepted, wrong_answer, time_limit_exceeded, memory_limit_exceeded, output_limit_exceeded, runtime_error or compile_error.
finding_misplaced_example = an example here is never run. Move it into the folder of its verdict, such as submissions/accepted.
finding_group_without_points = { $group } is worth no points, so failing it costs nothing. Give it some under [points].
finding_heavy_case = this one easy case is worth { $points } of the { $max } points, so one slip costs a tenth of the mark or more. Add boards like it with judge add, or give its group fewer points.
finding_duplicate = { $board } is in { $first } too.
finding_secret_is_sample = { $board } is no secret, since it is in { $sample }.
finding_shallow = no case is deeper than { $deepest_case }, but boards go to depth { $deepest_board }. `judge new` makes cases of every depth.
finding_survivor_depth = {" "}to depth { $depth }
finding_survivor = a solver that { $bug } passes every scoring case{ $so_far } (variants: { $variants }). To catch it: judge add { $problem } { $boards }
finding_near_limit = it takes { $cpu } of its { $limit } on { $case }, and may fail on a slower machine.
finding_convention_untried = No program has been through this convention. Put a right one in submissions/accepted/.
finding_patterns_find_no_answer = The judge could write no right output that find and count would read. Check them, and put a right program in submissions/accepted/.
bug_counts_the_blank = counts the blank in its heuristic
bug_never_updates = never updates an open node
bug_index_difference = uses index differences as its heuristic
bug_weighted = weights its heuristic
bug_greedy = searches greedily
bug_early_goal_test = tests for the goal on generation, with a poor heuristic
bug_conflicts_by_pairs = charges every pair in a linear conflict
bug_ignores_cost = takes every move to cost 1
bug_ucs_early_goal_test = tests for the goal on generation, in a uniform-cost search
bug_ucs_never_updates = never updates an open node, in a uniform-cost search
bug_forgets_a_blank = moves only the first blank
finding_one_goal = every case that is worth points has the same goal, so a program that ignores the goal passes. `judge new` makes cases with many goals.
bug_wraps_rows = lets the blank wrap round a row's end
bug_depth_cap = gives up past depth { $cap }
authoring_no_check_page = this judge came without the self-check page
authoring_not_the_check_page = it is not the self-check page
authoring_how_to_get_the_page = Download check.html from the release, or make it in a checkout with scripts/build-web.sh, and give it with --page. The wheel has it already.
authoring_wrote_no_page = It has no check.html, so students need the judge. { $how }
authoring_wrote_the_page = Wrote { $out }, with practice cases and nothing secret. Students save it and open it in a browser.
readme_start =
    { $title }: practice

    Unzip this folder first. The statement says what to write, and starter/, if there is one, has code to begin with.
    The cases here are for practice, even those in secret/. You are graded on other boards of the same depths.
readme_in_a_browser =
    To check a Python program, with nothing to install:
    open check.html in Chrome, Edge or Firefox, and drop your file on it. It needs no network.
readme_with_the_command =
    To check a program in Python, C, C++, Java or Rust with the judge:
    1. Get the wheel (a .whl file) for your system from your instructor, and install it: pip install THE_FILE.whl
    2. Open a terminal in the folder that holds { $folder }, and put your own file's name in these:

       judge doctor                     which languages your computer can run
       judge check { $folder } my.py    Accepted, or what went wrong
       judge hunt { $folder } my.py     look beyond the cases
toolchain_install_windows = Install it, then open a new terminal: { $command }
toolchain_install_macos = Install it: { $command }
class_not_isolated_on_windows =
    Grade in WSL, where programs are isolated: run wsl --install, and install the judge in its Ubuntu.
    Or use a Linux machine or virtual machine.
    Or, only on a computer that holds nothing that you would miss, add --isolation none.
authoring_exists = it exists already
    .advice = Choose another name, or remove it first.
authoring_io = Check the path, its permissions and the free space.
authoring_no_problems = there is no problem at or below it
    .advice = A problem is a folder with a problem.toml.
authoring_is_bundled = a bundled problem cannot be changed
    .advice = Make your own with `judge new`.
authoring_not_a_folder_name = this will be a folder, not a zip
    .advice = Leave off the .zip.
authoring_no_such_group = it has no such group
    .advice = The groups are: { $groups }.
authoring_no_boards_for = every board that could go in { $group } is in use
    .advice = Join that group to another.
authoring_not_a_linux_judge = Gradescope needs a judge built for x86-64 Linux
    .advice = Give one with --judge PATH.
authoring_not_a_kattis_name = a Kattis package's name has only lower-case letters and digits
    .advice = Choose another --out.
authoring_not_for_kattis = Kattis cannot express { $keys }
    .advice = It runs one program, from standard input to standard output. Export to Gradescope, or use judge grade.
authoring_no_examples = it has no programs of which to make a class
    .advice = Put your own solution in its submissions/accepted/ folder, and any faulty ones in submissions/wrong_answer/.
authoring_wrote_a_class = Wrote a sample class. To grade it: judge grade { $problem } { $download } --gradebook { $gradebook } --out rehearsal
# The sample class looks like a download from the course system that readers of this language know best.
sample_class_letters = ABCDEFGHIJ
sample_class_name = Student { $letter }
sample_class_folder = { $name }_{ $id }_assignsubmission_file
sample_class_header = Identifier,Full name,Status,Grade,Maximum Grade,Last modified (submission),Feedback comments
sample_class_row = Participant { $id },{ $name },,,100.00,{ $time },
sample_class_report = A report would be here.
authoring_rewrote_answers = { $count ->
     [0] Every answer file is right already.
     [one] Rewrote { $count } answer file.
    *[other] Rewrote { $count } answer files.
}
