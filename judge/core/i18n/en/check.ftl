## One check

gradescope_autograder_time_ran = The autograder's time ran out, so the last cases were not run. Please tell your instructor.
gradescope_window =
    Not graded: it works through a window ({ $library }), which the judge cannot use.
    This score is not a grade. Submit again, or tell your instructor.
gradescope_not_graded =
    Not graded: { $reason }.
    This 0 is not a grade. Submit again, or tell your instructor.
check_give_the_folder = If the program has other files, give the folder that holds them all.
check_rerun_one_board = To rerun one board with your own prints: { $command }
check_isolation = isolation: { $isolation }
diff_empty = {"  "}(empty)
case_heading = Case { $name }:{" "}
case_board_in_group_name = students see the name of the group { $group }, and it could spell a secret board
    .advice = Rename the folder, and its line under [points] if it has one.
case_standard_output = Standard output:
case_standard_error = Standard error:
case_boards = { $count ->
     [one] { $count } board
    *[other] { $count } boards
}
case_input = Input:
case_one_shortest_path = {"   "}(one shortest path)
case_one_cheapest_path = {"   "}(one cheapest path)
case_expected = Expected:
case_actual = Actual:
case_before_move = Before move { $number }
case_ended_at = Ended at
case_start = Start
case_goal = Goal
case_call = Call:
case_arguments = Arguments:
case_file = File { $file }:
case_written_to = Writes { $file }:
case_returns = Returns:
case_handout = In the handout:
case_prints = Prints:
text_more_lines = … (more lines)
summary_search = Search:{" "}
summary_search_at_no_cost = Search (costs no marks):{" "}
summary_skipped = { $count ->
     [one] After { $count } time-out in a row, the deeper cases were skipped.
    *[other] After { $count } time-outs in a row, the deeper cases were skipped.
}
summary_skipped_after_limits = { $count ->
     [one] After { $count } run that had to be stopped, the deeper cases were skipped.
    *[other] After { $count } runs in a row that had to be stopped, the deeper cases were skipped.
}
summary_heuristic_at_no_cost = Heuristic (costs no marks):{" "}
summary_heuristic = Heuristic:{" "}
summary_advice_at_no_cost = Advice (costs no marks):{" "}
summary_hint = Hint:{" "}
summary_adapted = Adapted:{" "}
summary_adapted_right = The search is right, and only the input or output is not as the problem asks. With the changes that follow, it passes { $total ->
        [one] the case
       *[other] all { $total } cases
    }.
summary_adapted_right_so_far = With the changes to its input and output that follow, it passes { $total ->
        [one] this case
       *[other] these { $total } cases
    }. The problem's other cases were not run.
summary_adapted_partly = With the changes to its input and output that follow, it passes { $passed } of { $total } cases.
summary_adapted_for_nothing = { $finding } That would score { $score }/{ $max }, which counts only once they are made.
summary_adapted_for_credit = { $finding } That would score { $score }/{ $max }, of which this problem counts { $percent }%: as it is, it earns { $earned }.
summary_points = { $score }/{ $max_score } points
summary_passed = { $passed }/{ $total } passed.
summary_all_passed = { $passed }/{ $total } passed.
summary_some_failed = { $passed }/{ $total } passed.
summary_score = {" "}Score: { $score }/{ $max }
summary_last_line = { $english }
summary_of_parts = [{ $parts }]{" "}

## Hunts

hunt_shallowest_failure_found = The simplest failure found, { $moves } from the goal:{" "}
hunt_failure_unsolvable_board = A failure on an unsolvable board:{" "}
hunt_fails_only_together = It fails only when these boards come together. As a case file:
hunt_correct_every_solvable = Correct on every solvable board.
hunt_many_goals = {" "}Each had a goal of its own.
hunt_no_failing_board = No failing board found.
hunt_adapted = The program fails as the problem calls it, so it was hunted in the form in which it works.
hunt_boards_tried = Boards tried: { GROUPED($tried) }, where { GROUPED($all) } are solvable.
hunt_boards_tried_sample = Boards tried: { GROUPED($tried) }, a sample. This puzzle has too many to try them all.
hunt_boards_resumed = { $resumed ->
     [one] {" "}Of those, { GROUPED($resumed) } was run before an interruption.
    *[other] {" "}Of those, { GROUPED($resumed) } were run before an interruption.
}
hunt_right_to_depth = {" "}Every board up to { $moves } from the goal is among them.
hunt_left_one_running = One board had been running for seconds when the time was up, and is not counted.
hunt_give_more_seconds = --seconds gives more time.
