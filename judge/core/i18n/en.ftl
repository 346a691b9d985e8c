### English. A message with `.advice` says what is wrong, and then what to do about it.
### GROUPED writes a number as 181,440. Spaces at the ends of a message are written {" "}.

## Small words

label_notice = notice:{" "}
label_error = error:{" "}
comma = ,{" "}
semicolon = ;{" "}
how_to_resume = The results so far are stored. The same command will go on from there.
error_and_more = and { $more } more
error_output = cannot write the report: { $cause }
notice_no_isolation = This machine offers no isolation: the program runs with your rights. See `judge doctor`.
moves = { $count ->
     [one] { $count } move
    *[other] { $count } moves
}
students = { $count ->
     [one] { $count } student
    *[other] { $count } students
}

## Verdicts, and what a program did wrong

fault_found = {" "}Found: { $names }.
fault_wrong_line = Line { $line }: { $mistake }
fault_wrong_line_and_too_few = Line { $line }: { $mistake } Each board needs a line, even if empty, and the output is { $short } short.
fault_returned_none = { $method } returned None. Return the answer as a string: printing it is not enough.
fault_wrong_type = { $method } returned a value of type { $name }, not a string.
fault_too_slow = The program used more than its { $limit } of CPU time.
fault_asleep = The program was stopped after { $backstop }, most of it spent sleeping or waiting.
fault_too_much_memory = The program needed more than its { $limit } of memory. Look for boards stored again and again, or endless recursion.
fault_too_much_output = The output passed its limit of { $limit }. Look for a print inside a loop.
fault_too_many_files = The program passed the limit on files: it may write { $limit }, in { $max_new_files } files. Look for a log that grows in a loop.
fault_too_many_processes = The program passed the limit of { $max_processes } processes, or { $max_threads } threads, at once.
fault_thread_crashed = An exception ended one of the program's threads, and the right answer was not given.
fault_exit_status = The program ended with an error: its exit status is { $status }, not 0.
fault_no_class = There is no class named { $class }.
fault_no_method = { $class } has no method { $method }{ $method ->
     [salvePuzzle] {" "}(the exercise spells it with an a)
    *[other] {""}
  }.
fault_never_returned = The program exited before { $method } returned. Use return, not exit().
fault_kind_no_answer = No answer
fault_kind_other_text = Other text in the answer
fault_kind_too_few_moves = Fewer moves than possible
fault_kind_too_many_moves = More moves than needed
fault_kind_wrong_cost = Wrong or missing cost
fault_kind_not_cheapest = Path costs more than needed
fault_kind_wrong_fact = Wrong number beside a board or move
fault_kind_not_sorted = Boards out of order
fault_kind_left_the_board = Path leaves the board
fault_kind_ended_elsewhere = Path misses the goal
fault_kind_said_unsolvable = Wrongly says unsolvable
fault_kind_missed_unsolvable = Misses an unsolvable board
fault_kind_wrong_interface = Wrong interface
fault_no_name = The call needs { $name }, which the program does not have.
fault_kind_wrong_length = The count is not the path's length
fault_kind_illegal_move = An impossible move
fault_kind_wrong_helper = A helper function is wrong
mistake_no_answer = No answer was given.
mistake_not_just_a_number = The answer must be one whole number and nothing else: no prompts or debug text.
mistake_wrong_count = The answer given is { $given }, but the minimum is { $minimum }.
mistake_not_a_move = '{ $character }' is not a move (character { $place } of the path). Use only u, d, l and r.
mistake_left_the_board = Move { $place }, '{ $letter }', takes the blank off the board. { $mover ->
     [tile] A move names where the tile goes.
    *[blank] A move names where the blank goes.
  }
mistake_ended_elsewhere = After its { $count } the path ends at { $board }, which is not the goal.
mistake_not_shortest = { $count ->
     [one] The path reaches the goal in { $count } move, but the shortest takes { $minimum }.
    *[other] The path reaches the goal in { $count } moves, but the shortest takes { $minimum }.
}
mistake_said_unsolvable = The answer says unsolvable, but this board is solved in { $minimum }.
mistake_missed_unsolvable = This board cannot reach the goal, so the answer is { $word }.
mistake_extra_lines = The answers go on after the last board, which is number { $boards }.
mistake_the_output = the output
mistake_no_file = The program did not write the file { $file }, as an ordinary file in its working folder. That folder holds: { $names }.
mistake_nothing_found = No answer was found in { $place }. { $remedy }
mistake_no_count = The number of moves was not found in { $place }. { $remedy }
mistake_needs_a_line = Your output needs a line like this: `{ $line }`
mistake_see_the_statement = Write it exactly as the statement shows.
mistake_wrong_length = The count given is { $given }, but the path has { $moves }.
mistake_no_cost = No cost was found in { $place }. { $remedy }
mistake_not_its_cost = The cost given is { $given }, but the path costs { $cost }.
mistake_wrong_cost = The answer given is { $given }, but the least cost is { $least }.
mistake_not_cheapest = The path reaches the goal at a cost of { $cost }, but the cheapest costs { $least }.
mistake_not_sorted = The boards must be in ascending order, but board { $number } is lower than the one before it.
mistake_wrong_fact = Line { $number } of the answer gives { $given } as { $fact }, which is { $right }.
fact_manhattan = the Manhattan distance without any blank
fact_misplaced = the number of misplaced tiles without any blank
fact_number = the number of moves made
fact_tile = the tile that moves
a_cost_of = moves that cost { $cost }
board_with_its_goal = { $board } with the goal { $goal }
mistake_not_a_word = '{ $text }' is not a move (move { $number } of the path). Use only { $words }.
mistake_not_a_board = Board { $number } of the answer is not a board. Give each tile once, and no other text.
mistake_wrong_first_board = The first board, { $board }, is neither the start nor one move from it.
mistake_not_one_move = Board { $number } of the path, { $board }, is not one move from the board before it.
mistake_tile_cannot_move = Move { $number }, '{ $text }', is not a tile next to the blank.
mistake_not_admissible = The value given is { $given }, but it must be from 0 to the true distance, { $right }.
mistake_wrong_value = The value given is { $given }, but it is { $right }. The blank is not counted.
mistake_wrong_neighbours = The answer must be the { $right } boards that are one move away, each once. The program gave { $given }, and they are not those boards.
crash_bad_address = The program crashed with a segmentation fault. Look for an index out of range, a bad pointer or endless recursion.
crash_abort = The program aborted. Look for an uncaught exception, a failed assert or a write past the end of an array.
crash_arithmetic = The program crashed on an arithmetic error, probably a division by zero.
crash_signal = The program crashed, or was told to end (signal { $number }). In C and C++, look for a bad pointer, or a function that lacks a return.
compile_out_of_room = The compiler ran out of memory or space. Look for a huge initialised array, or an endless template or include.
compile_out_of_time = The compiler did not finish in time. Look for a huge initialised array, or an endless template or include.
compile_no_main_method = No class has the method `public static void main(String[] args)`.
verdict_accepted = Accepted
verdict_wrong_answer = Wrong Answer
verdict_time_limit_exceeded = Time Limit Exceeded
verdict_memory_limit_exceeded = Memory Limit Exceeded
verdict_output_limit_exceeded = Output Limit Exceeded
verdict_runtime_error = Runtime Error
verdict_compile_error = Compile Error
verdict_skipped = Skipped
verdict_judge_error = Judge Error
verdict_needs_attention = Needs Attention

## Hints

hint_wraps_remedy = Test the row and the column before a move, not only the index.
hint_ignores_input = The output is the same for every board
    .advice = Run it on one board, and look at what it reads and prints.
hint_style_digits = without spaces
hint_style_spaced = with spaces between its tiles
hint_style_rows = a row to a line
hint_style_commas = with commas between its tiles
hint_style_lines = a number to a line
hint_style_list = as a list in brackets
hint_input_style = The program expects a board written { $style }
hint_give_letters = Write each move as one lower-case letter, u, d, l or r, with nothing between.
hint_crash_line = It crashes in { $place }
    .advice = Look there for an index out of range, a null pointer, a division by zero or a recursion that does not end.
place_in_a_file = { $file }, line { $line }
place_in_a_cell = { $file }, cell { $cell }, line { $line }
hint_unrun_cell = Cell { $cell } was never run, and the judge runs every cell
    .advice = Delete it, or make it a text cell. Then restart the kernel and run all cells.
hint_wrong_count = The number of moves that it states is wrong
    .advice = The right number can be found elsewhere in its output. Look at how the stated one is worked out.
hint_illegal_path = The path that it shows does not lead from the board to the goal by legal moves
    .advice = Follow that path by hand, and look at how it is put together.
hint_wide_punctuation = There is a full-width bracket, comma, quote, colon or space in { $place }
    .advice = Switch your keyboard to English, and type it again.
hint_hidden_module = Your file { $file } has the name of a Python module, so import finds your file and not the module
    .advice = If you meant the module, give your file another name.
hint_python_2 = This looks like Python 2, and the judge runs Python 3
    .advice = Write print(x) for print x, input for raw_input, range for xrange, queue for Queue, and // to divide whole numbers.
change_size = It reads the size of the board first
    .advice = No size is given: every board is { $shape }.
change_goal_first = It reads the goal before the board
change_goal_after = It reads the goal after the board
change_goal_too = It reads the goal as well as the board
change_cell_order = The notebook works only with the cells that you ran, in the order in which you ran them
    .advice = The judge runs every cell from the top. Put them in order, restart the kernel and run all cells.
change_cell_value = The answer is the value at the end of a cell, which only the notebook shows
    .advice = Give it to print.
change_goal_remedy = The goal is not given. Write it into the program: { $goal }.
change_blank = It expects { $blank } for the blank
    .advice = Here the blank is written { $own }.
change_blank_place = It has to be told the row and the column of the blank
    .advice = These are not given: find the blank in the board.
change_keys = It asks for a choice, and works when given { $keys }
    .advice = Nobody is there to choose: take the question out, and make that choice in the code.
change_pause = It waits for more input than it is given
    .advice = Remove any pause, such as input('Press Enter'), and end the program after its answer.
change_typed = It works when each line is typed as it waits, but not when the input is all there at once
    .advice = Read all the input through one reader: in Java, keep one Scanner, and in C, do without getch and fflush(stdin).
change_goes_on = After its answer it goes on, and passes a limit
    .advice = End the program once it has answered. Leave out any search that is only there for comparison.
change_sleep = It sleeps, which takes from its time
    .advice = Remove the calls to sleep.
change_argument = It takes the board from its command line, in a way of its own
change_prompted = It asks for what it is given as arguments
change_named_file = It wants the name of a file, and reads the board from that
change_input_file = It reads the board from the file { $file }
change_in_source = It solves the board that is written in { $place }
change_misnamed = It has { $found }, where the judge calls { $wanted }
    .advice = Name it { $wanted }, spelt exactly so.
change_not_called = It works when it is run from its start, but not when it is called
change_window = It opens a window ({ $library }), which the judge cannot use
    .advice = Add a way to run it with no window.
change_search_called = The judge found no path and no count for its board in what the program prints, and so called { $function } by itself
change_answer_among_text = The right answer is there, among other text
change_moves_among_text = The right moves are there, among other text
change_moves_and_count = The moves are right, but they or their number are not written as the problem asks
change_boards = It gives each board of the path
change_boards_backwards = It gives each board of the path, from the goal back
change_words = For up, down, left and right it writes { $words }
change_moves_for_a_count = It gives the moves, and not their number
change_tile_moves = Its moves name where the tile goes
change_blank_moves = Its moves name where the blank goes
change_named_output_file = It wants the name of a file, and writes its answer to that
change_output_file = It writes its answer to the file { $file }
change_returned = It returns its answer
change_printed = It prints its answer
change_exit_status = After its answer it ends with an error, or with a status other than 0
    .advice = Let it end normally: in C and C++, with return 0.
change_no_solution = It says in its own words that a board has no solution
    .advice = For such a board, give exactly { $word }.
change_read_a_line = Read one line from standard input, written like { $board }.
change_read_a_file = Read the file { $file }, which is written like this: { $text }
change_read_arguments = Take the arguments as they are given here: { $args }
change_read_lines = Read standard input, which is written like this: { $text }
change_give_the_count = Give the number of moves alone: remove prompts and other prints, or send them to standard error.
change_give_the_letters = Give the moves as one string of u, d, l and r, with nothing before, between or after: no prompt, space or bracket.
change_give_like = Give the answer alone, written as this one for { $board } is: { $text }
change_write_it = Write it to the file { $file }.
change_return_it = Return it from { $function }.
change_print_it = Print it instead.
hint_one_too_many = The answers are one too many
    .advice = Count the moves, not the boards on the path: the start is at 0.
hint_one_too_few = The answers are one too few
    .advice = Probably the last move, onto the goal, is not counted.
hint_path_off_by_one_start = start
hint_path_off_by_one_end = end
hint_path_has_a_move_too_many = Each path has a move too many at its { $end }
hint_path_lacks_a_move = Each path lacks a move at its { $end }
hint_path_off_by_one_remedy = Look at where the loop that builds the path starts and stops.
hint_wrong_goal = The answers fit the goal { $other }
hint_wrong_goal_remedy = This problem's goal is { $goal }.
hint_below_minimum_by_wrapping = Some answers are below the minimum, probably because the blank wraps round a row's end
hint_below_minimum = Some answers are fewer moves than any path has
    .advice = Print the path for such a board, and check each move and the test for the goal.
hint_path_wraps = The paths take short cuts where the blank wraps round a row's end
hint_not_shortest = Some answers are longer than the shortest
hint_read_the_goal = Each case has its own goal. Use the one that the program is given, in the heuristic and the test for solvability too.
hint_not_cheapest = Some answers cost more than the cheapest path
    .advice = Probably g does not add the number of each tile that moves, the heuristic overestimates, the goal is tested when a board is generated, or a board that was seen once is not updated when a cheaper route reaches it.
hint_ignores_cost = The answers have the fewest moves, but this problem asks for the least cost
    .advice = A move costs the number on its tile. Add that to g, and order the open list by it.
hint_seen_to_ignore_cost = The search takes its boards as if every move cost 1
    .advice = A move costs the number on its tile. Add that to g, and order the open list by it.
hint_forgets_a_blank = Only one of the two blanks ever moves
    .advice = Find both blanks, and slide each tile that is beside either into it.
cause_ignores_cost = Ignores what moves cost
cause_forgets_a_blank = Moves only one blank
hint_how_ucs_goes = Always expand the waiting board that costs least to reach from the start.
hint_counts_nodes = The answers grow far faster than the number of moves should
    .advice = They are probably counts of the boards searched, or some other running total. Give the number of moves on the path to the goal, which is the goal's g.
hint_swapped_directions = The paths work with their moves changed ({ $pairs })
    .advice = { $mover ->
         [tile] A move names where the tile goes, not the blank: { $up } takes a tile up a row.
        *[blank] A move names where the blank goes, not the tile: { $up } takes the blank up a row.
      }
hint_path_backwards = The paths work when read backwards
    .advice = Moves collected from the goal back to the start must be reversed.
hint_path_from_the_goal = The paths lead from the goal to the board
    .advice = Reverse them, and turn each move round too.
hint_solved_board_needs_a_line = Its path is empty, and still needs a line.
hint_solved_board_give_empty_path = Test for the goal before the first move, and give an empty path.
hint_solved_board_give_zero = Test for the goal before the first move, and answer 0.
hint_solved_board = It fails on a board that is solved already
hint_gives_up_always = Probably the goal is not { $goal }, or the parity test is not made against it.
hint_gives_up_when_deep = That happens only on the deeper boards. Possible causes: a move that is never tried, a new board taken for one already seen, or a limit on depth, nodes or time.
hint_gives_up_after_answering = It says so after it has given the right answer. Let it stop once it has answered.
hint_gives_up_sometimes_board_even = On a board of even width the parity test must count the blank's row too. Check that, and that no move is missed.
hint_gives_up_sometimes_check_parity = Check that the parity test leaves the blank out, and that no move is missed.
hint_false_unsolvable = It gives up on boards that can be solved
hint_no_class = There is no class { $class }
    .advice = The judge calls { $class }().{ $method }(init, targ), spelt exactly so.
hint_no_method = { $class } has no method { $method }
    .advice = Keep the exercise's spelling, and indent the method inside the class.
hint_no_main = The program has nowhere to start
    .advice = Add a main that reads the board and prints the answer.
hint_import_hangs = The file never finishes loading, so { $method } is not called
hint_import_reads_input = The file reads input while it loads, so { $method } is not called
hint_import_ends = The program ends while the file loads, before the judge calls { $method }
hint_runs_at_import = Put test code under `if __name__ == '__main__':`.
hint_slow_search_depth = { $time } at depth { $depth }
hint_slow_search_times = {" "}({ $times })
hint_slow_search = It is right wherever it finishes, but slows down with depth{ $times }
hint_slow_search_remedy = The timings do not show why. Possible causes: a weak heuristic or none, boards that are searched again, open or seen boards kept in a list that is scanned, or much copying for each board.
hint_slow_search_remedy_on_a_large_board = The timings do not show why. Possible causes: a weak heuristic, moves that undo the last one, h worked out afresh for each board, or a search that stores every board, where IDA* stores none.
hint_no_parity_test = It times out only on unsolvable boards
    .advice = Perhaps it searches every board before it gives up, or never gives up. Comparing the parity of inversions with the goal's tells at once.
hint_inadmissible_which_is = , which is { $name },
hint_inadmissible = { $boards ->
     [one] { $heuristic }{ $name } overestimates on { GROUPED($boards) } board
    *[other] { $heuristic }{ $name } overestimates on { GROUPED($boards) } boards
}
hint_inadmissible_at_no_cost = A* may then miss the shortest path. This problem takes any legal path, so that costs no marks. The Manhattan distance without the blank never overestimates.
hint_inadmissible_remedy = A* may then miss the shortest path, which this problem requires. The Manhattan distance without the blank never overestimates.
hint_inconsistent = { $boards ->
     [one] On { GROUPED($boards) } board { $heuristic } falls by more than 1 in a move
    *[other] On { GROUPED($boards) } boards { $heuristic } falls by more than 1 in a move
}
    .advice = A* then finds the shortest path only if it reopens closed boards.
hint_wrong_swap = { $swap } is not a true swap
    .advice = It must work whichever of i and j is the larger.
hint_suspect_heuristic = Probably that is because { $heuristic } overestimates.
hint_suspect_open_list = { $heuristic } never overestimates, so probably an open board is not updated when a shorter route reaches it, or f is not g + h.
hint_suspect_either = Probably the heuristic overestimates (does it count the blank?), f is not g + h, or an open board is not updated when a shorter route reaches it.
hint_suspect_order = They are far too long, so probably the search is greedy or depth-first: always expand the lowest g + h.
example_names = found only { $names }
example_answer_nothing = nothing
example_answer = for { $board }, which takes { $moves }, it gave { $text }
example_path = on { $board }, which takes { $moves }, its path has { $given }
example_board = see its output for { $board }
example_answer_when_unsolvable = for { $board }, which is unsolvable, it gave { $text }
example_overestimate = it gives { $h } for { $board }, which takes { $moves }
example_inconsistency = from { $h } for { $board } to { $next_h } for { $next }
example_returned = returned { $shown }
example_raised = raised { $shown }
example_move = { $call } { $did }, but swapping those two cells gives '{ $expected }'
hint_finding_evidence_remedy = { $finding }: { $evidence }. { $remedy }
hint_finding_remedy = { $finding }. { $remedy }
hint_give_boards = Give each board of the path, from the start to the goal.
hint_give_tiles = Give the number of each tile that is moved.
hint_give_words = For up, down, left and right, write { $words }.
hint_no_name = The program lacks a name that the call needs
    .advice = The judge makes calls such as { $call }, spelt exactly so.
hint_inadmissible_helper = A* with it may miss the shortest path. The blank is not a tile, and must not be counted.
cause_extra_output = Extra output
cause_ignores_input = Takes its board from elsewhere
cause_same_output = Same output for every board
cause_wrong_count = States a wrong count
cause_illegal_path = Shows an illegal path
cause_window = Opens a window
cause_no_answer = Prints no answer for its board
cause_cell_order = Cells out of order
cause_unrun_cell = A cell that was never run
cause_input_style = Expects other input
cause_wide_punctuation = Full-width punctuation
cause_hidden_module = File named like a module
cause_python_2 = Python 2
cause_output_style = Answers in another way
cause_off_by_one = Off by one
cause_wrong_goal = Wrong goal
cause_below_minimum = Below the minimum
cause_not_shortest = Not the shortest
cause_counts_nodes = Counts nodes
cause_swapped_directions = Swapped directions
cause_reversed_path = Reversed path
cause_wrong_alphabet = Other names for moves
cause_solved_board = Fails the solved board
cause_false_unsolvable = Gives up
cause_missing_entry_point = No entry point
cause_runs_at_import = Runs code at import
cause_slow_search = Slow search
cause_inadmissible_heuristic = Heuristic overestimates
cause_inconsistent_heuristic = Inconsistent heuristic
cause_wrong_swap = Wrong { $swap }

## The audit of a heuristic, and the method

audit_all_boards = On all { GROUPED($total) } boards
audit_until_the_time_ran_out = On the { GROUPED($covered) } shallowest of { GROUPED($total) } boards, which is as far as it got in the time
audit_until_it_raised = On the { GROUPED($covered) } shallowest of { GROUPED($total) } boards, after which it raised { $error }
audit_at_the_goal = { $at_goal } at the goal
audit_admissible = admissible
audit_too_high = too high on { GROUPED($overestimates) }
audit_consistent = consistent
audit_inconsistent = inconsistent on { GROUPED($inconsistencies) }
audit_average_times_manhattan = on average { $strength } times the Manhattan distance
audit_findings = { $scope }, { $heuristic } is { $parts }.
audit_raised_at_the_goal = { $heuristic } gave no number for the goal ({ $error }).
audit_no_values = { $heuristic } gave no finite number in the time.
audit_other_arguments = { $heuristic } was not examined, since the program passes it something other than two strings.
audit_too_many_boards = { $heuristic } was not examined, since this puzzle has too many boards for a table of distances.
audit_at_least = at least{" "}
audit_calls = { $made ->
     [one] {" "}For a board of { $moves }, { $method } called it { $at_least }{ GROUPED($made) } time, and the reference A* needs { GROUPED($reference) }.
    *[other] {" "}For a board of { $moves }, { $method } called it { $at_least }{ GROUPED($made) } times, and the reference A* needs { GROUPED($reference) }.
}
heuristic_zero = always zero
heuristic_manhattan = the Manhattan distance
heuristic_manhattan_with_blank = the Manhattan distance with the blank counted
heuristic_misplaced_tiles = the number of misplaced tiles
heuristic_misplaced_tiles_with_blank = the number of misplaced tiles with the blank counted
heuristic_linear_conflict = the Manhattan distance with linear conflicts
heuristic_linear_conflict_by_pairs = the Manhattan distance with every conflicting pair charged
heuristic_manhattan_by_tile = the Manhattan distance, weighted by each tile's number
heuristic_misplaced_by_tile = the sum of the misplaced tiles' numbers
heuristic_euclidean = the Euclidean distance
heuristic_index_difference = the sum of index differences
heuristic_index_difference_with_blank = the sum of index differences with the blank counted
heuristic_digit_difference = the sum of differences between digits
heuristic_weighted = { $weight } times { $name }
method_informed = informed: a heuristic guides it
method_uninformed = uninformed: probably breadth-first or the like
method_precomputed = the same long work for any board: it may search on past the goal, or work every answer out first
method_unknown_wrong_answers = could not tell: too many answers were wrong
method_unknown_too_slow = could not tell: the program is too slow to compare
method_unknown_too_fast = could not tell: its search is too quick to time
method_unknown_other_puzzle = could not tell: timing tells nothing where there are two blanks or moves differ in cost
method_unknown_no_table = could not tell: this puzzle has too many boards to choose from
method_unknown_unclear = could not tell, since it fits no kind that the judge knows. The program may well be right
method_times = {" "}At depth { $depth }, easy boards took { $easy } ms and hard ones { $hard } ms; one move took { $base } ms.
method_pages = {" "}Pages of memory touched: { $easy }, { $hard } and { $base }.
method_finding = { $finding }.

## Watching a search

algorithm_astar = A*
algorithm_ida = IDA*
algorithm_greedy = greedy search
algorithm_bfs = breadth-first search
algorithm_ucs = uniform-cost search
algorithm_dfs = depth-first search
algorithm_ids = iterative deepening
algorithm_two_way = a search from both ends
algorithm_lookup = a table that is worked out from the goal
algorithm_of_its_own = a search in an order of its own
heuristic_of_its_own = a heuristic of its own
heuristic_any_admissible = a heuristic that never overestimates
heuristic_to_another_goal = { $heuristic }, measured to another goal
method_with = { $algorithm } with { $heuristic }
method_nodes = {" "}On the judge's board of { $moves } it expanded { GROUPED($expanded) } boards, and the reference A* expands { GROUPED($reference) }.
method_early_goal_test = {" "}It tests for the goal too early: when it generates a board, and not when it takes one. That is safe only while every move costs the same.
method_other_goal = {" "}Its heuristic aims at { $aim }, which is not the goal.
method_repeats = {" "}It expands boards again and again: in all its runs, at least { GROUPED($expansions) } times for { GROUPED($boards) } boards. Keep a set of closed boards, and see that it knows two equal boards for the same.
method_unused_heuristic = {" "}It works out { $heuristic }, but that has no effect on the order.
method_unknown_not_watched = could not tell, since no variable was seen to follow a search. The program may well be right
method_no_recorder = could not tell: a program in this language is watched only if it prints the boards that it expands. `check --method` times it instead.
departure = From { $board }, step { $step }{ $line } took { $took }, with { $rank } = { $took_f }, while { $waiting }, with { $waiting_f }, was waiting{ $by }.
departure_line = {" "}({ $place })
departure_by = . Those numbers are what { $heuristic } would give
watch_taken = From { $board }, the program takes these boards:
watch_taken_at = From { $board }, the program takes these boards in { $place }:
watch_first_wrong_step = <- the first wrong step
method_also_runs = {" "}The program also runs { $search }.
watch_one_half = This is the half of the search that sets out from the start.
watch_no_further = The search was followed no further.
watch_nothing_on_this_board = On the board that you gave, it was not seen to take any steps. That is usual if the board is solved already, or cannot be.
watch_no_search = There is no search to watch: the answer here needs none.
direction_up = up
direction_down = down
direction_left = left
direction_right = right
hint_step_and_remedy = { $step } { $remedy }
hint_finding_evidence = { $finding }: { $evidence }
hint_suspect_watched = Watching the search has shown why, and another hint says so.
hint_wrong_method = The exercise asks for { $asked }, and this is { $found }
hint_how_astar_goes = A* always expands the waiting board with the lowest g + h.
hint_how_bfs_goes = Always expand the waiting board with the fewest moves from the start.
hint_how_dfs_goes = Always expand the board that was generated last.
hint_how_ids_goes = Search depth-first to a limit, and raise the limit by one each time.
hint_how_greedy_goes = Always expand the waiting board with the lowest h.
hint_how_ida_goes = Search depth-first to a bound on g + h, and raise the bound each time.
hint_greedy = The search is greedy
hint_f_lacks_g = Its f lacks g: rank each board by g + h, where g counts the moves so far.
hint_wrong_heuristic = The exercise asks for { $asked }, and the search goes by { $found }
    .advice = Look at which heuristic is called, and work one board out by hand.
hint_seen_to_overestimate = The search goes by { $heuristic }, which overestimates
hint_blank_is_no_tile = The blank is not a tile: leave it out, or A* may miss the shortest path.
hint_aim_at_the_goal = Measure each tile to its place in { $goal }.
hint_stale_open_node = An open board keeps its old place in the open list when a shorter route reaches it
    .advice = Give it its new g, f and parent, and then its new place: push it again, or rebuild the heap. Otherwise a path can come out too long.
hint_missing_move = { $count ->
     [one] A move is missing: the blank never goes { $direction } from cell { $cells } (the first cell is 0)
    *[other] A move is missing: the blank never goes { $direction } from cells { $cells } (the first cell is 0)
}
    .advice = Look at the list of moves, and at the test for the edge of the board.
hint_highest_first = The search takes the board with the highest f, and not the lowest
    .advice = Turn the comparison round. In C++, priority_queue gives its greatest element first.
hint_parents_heuristic = Each new board is ranked by the h of the board that it came from
    .advice = Work out h after the move has been made.
hint_false_count = The count of nodes that it reports is not what the search does
    .advice = Add one each time that a board is expanded, and report that.
example_false_count = for { $board } it reports { GROUPED($reported) }, and it expanded { GROUPED($expanded) }
example_impossible_count = for { $board }, which takes { $moves }, it reports { GROUPED($reported) }
cause_wrong_method = Not the method asked for
cause_wrong_heuristic = Not the heuristic asked for
cause_greedy_search = f lacks g
cause_stale_open_node = Open board not updated
cause_missing_move = A move is missing
cause_highest_first = Takes the highest f
cause_parents_heuristic = Uses the parent's h
cause_false_count = False count of nodes

## Oral checks

help_oral = Write questions for an oral check of some students' own programs, with their key
help_oral_results = The --out of `judge grade`
help_oral_out = The page to write, which is HTML to print
help_oral_student = Ask the student with this id. May be repeated
help_oral_random = Ask so many more students, drawn at random
help_oral_flagged = Ask those whose work is like another's [default: unless --student or --random is given]
help_oral_seed = Any text. The same seed gives the same students and the same boards
help_oral_problem = The problem's folder, if it has moved since the grading
oral_not_graded = this folder has no finished grading that can be read
    .advice = Give the --out of `judge grade`. If it is that, run `judge grade` or `judge merge` again first.
oral_problem_gone = the problem is no longer here
    .advice = Give its folder with --problem.
oral_in_the_way = this file is a part of the results
    .advice = Give --out another name, such as oral.html.
oral_unknown_students = no student in these results has the id { $ids }
    .advice = The ids are in the first column of grades.csv: { $class }
oral_nobody_flagged = nobody is flagged, since every pair has been dismissed or there is none
    .advice = Name students with --student ID, or draw some with --random N.
oral_written = Wrote { $file }: the questions for { $students }, and then the keys.
oral_student_line = { $student }: { $own } of { $all } questions on their own program
oral_title = Oral check
oral_introduction = Have your program at hand, and say how you come to each answer. The shaded cell of a board is blank.
oral_key_title = Key, for the examiner only
oral_key_introduction = Keep this page from the student. The seed is { $seed }.
oral_board = Board
oral_start = Start
oral_goal = Goal
oral_step = Step { $number }
oral_from_step = from step { $number }
oral_tile = Tile { $tile }
oral_between_letters = ,{" "}
oral_step_title = The next step of your search
oral_step_title_of_the_reference = The next step of the reference search
oral_taken = Your program was given this start. These are the first { $count } different boards that it took, to expand them.
oral_taken_by_one_half = Your program was given this start, and searches from both ends. This question is about the half that sets out from the start. These are the first { $count } different boards that it took.
oral_taken_by_the_reference = This question is about the reference search, and not your program. It is { $search }. From this start, these are the first { $count } boards that it took, to expand them.
oral_waiting = This is the open list now, in no special order, and without any board that was taken already. g counts the moves so far.
oral_waiting_by_cost = This is the open list now, in no special order, and without any board that was taken already. g is the cost so far.
oral_waiting_with_h = {" "}h is the heuristic's value.
oral_ask_next = Which of these boards does your program take next, and why?
oral_ask_next_of_the_reference = Which of these boards may it take next, and why?
oral_it_takes = The program takes { $next }.
oral_the_reference_takes = The reference search takes { $next }.
oral_rule_lowest = It takes a board with the lowest { $rank }.
oral_rule_weighted = It takes a board with the lowest sum of g and a multiple of h. Several multiples fit what was seen.
oral_rule_highest = It takes a board with the highest g + h, where A* takes the lowest.
oral_rule_parents = It ranks a board by the h of its parent, and not by its own. It takes the lowest g + h(parent). The program's f may differ from that by a constant.
oral_tie = {" "}This is a tie between { $next } and { $others }. The program was seen to take { $next }, so ask what in the code decides a tie.
oral_tie_of_the_reference = {" "}This is a tie between { $next } and { $others }, so any of them is a right answer.
oral_values_are_inferred = {" "}These values of h were not read from the program. They are those of the heuristic that its order fits.
oral_taken_at = The marked line takes the boards.
oral_walked = Your program was given this start, and goes depth first. These are the first { $count } boards that it had just after the marked line. A board that came twice in a row is shown once.
oral_ask_next_of_a_walk = Which board does it have there next, and why?
oral_walk_is_at_the_start = It is at the start again.
oral_walk_comes_again = It has the board of step { $number } again.
oral_walk_slides = It has the board of step { $number }, with tile { $tile } moved.
oral_walk_comes_to_this = It has this board.
oral_rule_ida = It goes deeper while g + h is within its bound, and otherwise goes back to try another move. When none is left, it starts again with a higher bound. The order of the moves is the program's own.
oral_rule_ids = It goes deeper while g is within its bound, and otherwise goes back to try another move. When none is left, it starts again with a higher bound. The order of the moves is the program's own.
oral_rule_dfs = It goes on from the newest board that has a move left to try. The order of the moves is the program's own.
oral_heuristic_title = Your heuristic
oral_heuristic_title_of_the_reference = The reference heuristic
oral_ask_h = What does your heuristic, on the lines below, give for this board?
oral_ask_h_without_lines = Find your heuristic in your program. What does it give for this board?
oral_h_was_read = The program was seen to work this value out for this board.
oral_h_is_scaled = {" "}Further on it also has { $values }, which is the same with a weight or a constant. The lines may give either.
oral_h_was_answered = The program gave this answer when it was run on this board.
oral_h_was_inferred = This number was not read from the program. The order of its search fits { $heuristic }, which gives this. Look in the source for a weight or a constant.
oral_heuristic_of_the_reference = This question is about the reference search, and not your program. Its heuristic is { $heuristic }.
oral_ask_h_of_the_reference = What does that give for this board?
oral_h_of_the_reference = This is { $heuristic }, which leaves the blank out. It is the reference's value, and not the program's.
oral_neighbours_title = The moves of the reference search
oral_ask_neighbours = Which boards does the reference search reach from this one in a single move? How does your program find them?
oral_neighbours = By the rules there are { $count }, one for each move. The program was not asked.
oral_flaw_title = A fault
oral_ask_flaw = What goes wrong, and how would you mend it?
oral_fails = Your program fails on this board. { $fault }
oral_answer_is_not_found = Its output lacks the answer, or a part of it, in the form that was asked for.
oral_board_taken = Taken
oral_exception = {" "}It raised { $name }.
oral_board_waiting = Waiting
oral_departs = From this board, your search takes a board out of turn at step { $step }.
oral_departs_with_boards = From this board, at step { $step }, your search takes one board while a better one is waiting. The numbers are those that a right search would have.
oral_departure_is_secret = Step { $step } takes a board while a better one is waiting. The two are not shown, since one is a secret case.
oral_estimates = Your search counts on h = { $h } for this board.
oral_overestimates = Its h is { $h } for this board, which is { $moves } from the goal.
oral_causes = What the judge has found in the program:
oral_no_cause = The judge has found no cause, so weigh the student's account against the source.
oral_not_built = Your program does not build:
oral_not_built_answer = The program does not build. The message says why:
oral_the_program = The program
oral_graded = { $files }: { $verdict }.
oral_adapted = {" "}It was watched as adapted, and its verdict is then: { $verdict }.
oral_not_run = No program could be run: { $why }
oral_watched = {" "}Watching shows { $search }.
oral_not_watched = {" "}Its search could not be watched or named.
oral_steps_not_seen = {" "}Its first steps could not be shown for certain and without a secret board, so those of the reference are asked about.
oral_h_not_seen = {" "}The values of its heuristic were not seen, so the reference's is asked about.
oral_has_no_h = {" "}No heuristic guides it, so the reference's is asked about.
oral_no_public_failure = {" "}It failed on no public board that was tried. `judge hunt` may find one.

## One check

gradescope_hidden_case = Hidden case { $number }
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
case_hidden = hidden
case_heading = Case { $number } ({ $name }):{" "}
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
summary_search = Search (costs no marks):{" "}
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
hunt_left_one_running = One board had been running for seconds when the time was up, and is not counted. --seconds gives more.

## Submissions that hold no program

submission_give_a_source = Give a .py, .ipynb, .c, .cpp, .java or .rs file, a folder or archive that holds one, or an executable.
submission_give_less = Name the source file itself, or a folder that holds only the program.
submission_make_plain_zip = Make a plain zip of the source files, or name their folder.
submission_not_found = no such file or folder
    .advice = Check the spelling, and which folder you are in.
submission_unreadable = cannot be read: { $cause }
    .advice = Check that it is whole, and that you may read it.
submission_not_a_file = not a regular file or a folder
submission_empty = it is empty (hidden folders and build folders do not count)
submission_no_source = it holds no program, only { $names }
submission_unknown_kind = the name does not end as a source file's does
submission_notebook = the notebook is damaged, or is not in Python
    .advice = Save it again from Jupyter, or send the code as a source file.
submission_windows_executable = a Windows program cannot run here
submission_unsupported_archive = not a zip, rar, 7z or tar archive that can be read
submission_broken_archive = not a readable archive: it may be damaged or cut short ({ $cause })
submission_unsupported_method = the archive is compressed with { $method }, which the judge cannot read
submission_too_much_source = it holds more than { $max_sources } sources, or more than { $limit } of them
submission_encrypted_archive = the archive has a password
submission_escaping_path = the entry { $name } points outside the archive
submission_symlink = { $name } is a symbolic link
    .advice = Put the file itself in its place.
submission_too_many_files = it holds more than { $max_files } files
submission_too_large = it holds more than { $limit }
submission_source_too_large = { $name } is larger than { $limit }
    .advice = Shorten it, or leave it out.
submission_too_deep = { $name } is more than { $max_depth } folders deep
submission_too_many_zips = { $name } is more than { $max_nesting } archives deep
submission_zips_too_large = its archives come to more than { $limit }
submission_unusable_name = the name { $name } is too long, or is both a file's and a folder's
submission_awkward_data = the program uses { $name }, and may be unable to read it here, where archives are unpacked and text is taken for UTF-8
    .advice = Save the data as a plain file, in UTF-8.
submission_name_used_twice = the archive holds two different files named { $name }
submission_no_main = no file has a main, or any other code to start from: { $names }
    .advice = Add a main that reads the board and prints the answer.
submission_shared_id = work under one id bears different names, or lies in different sections: { $names }
    .advice = Name each student's work ID_NAME, or take back a wrong download with --withdraw.
submission_id_beside_another_name = it bears one student's id and another student's name
    .advice = Say whose it is with same_as.
submission_partners_differ = the partners have sent different programs: { $names }
    .advice = Choose one with entry or files, or part them.
submission_nothing_sent = nothing was sent
submission_imports_a_program = it imports { $imported }, which is a program of its own
    .advice = If both are yours, give their folder, with --entry { $entry }
submission_chosen_by_running = Of several programs, { $entry } did best when they were run, and was graded. Not graded: { $others }.
submission_only_a_window = it works only through a window ({ $library }), which the judge cannot use
    .advice = Add a way to run it with no window: read the board, and print the answer.
submission_several_programs = it holds several programs: { $names }
    .advice = Choose one with --entry NAME.
showing_not_run = { $name } was not judged
showing_does_not_build = { $name } does not build
showing_passes = { $name } passes { $passed } of { $total } cases
showing_passes_once_adapted = { $name } passes { $passed } of { $total } cases once its input and output are adapted
showing_works_once_adapted = { $name } works, and passes every case once its input and output are adapted
submission_no_entry_matches = the entry point that was named matches none of its programs
    .advice = Choose among: { $names }.
submission_nothing_to_call = no source that the judge can call defines { $names }
    .advice = This problem calls a function. Hand in the file that has it, in the language that the statement asks for.
submission_no_entry_of_the_problem = there is no { $wanted }, only { $found }
    .advice = Name the file as the statement asks.

## Problems and their files

manifest_toml_unknown_variant = unknown variant `{ $value }`
    .advice = The values that the judge knows here are: { $known }.
manifest_toml_keys_format = The keys format, goal and answer are required.
manifest_toml_use_straight = Use straight quotes (") in this line: { $line }
manifest_toml_correct_spelling = Correct the spelling in this line, or its place: { $line }
manifest_toml_correct_line = Correct this line (text and boards go in double quotes, numbers do not): { $line }
manifest_toml_message = { $message }
manifest_unknown_format = this judge reads format 1, not format { $format }
    .advice = Upgrade the judge, or write format = 1.
manifest_bad_shape = shape is not rows x columns of 2 to 16 cells
    .advice = Write it as shape = "2x4".
manifest_unsupported_shape = shortest paths on a { $shape } board are out of reach
    .advice = Use up to 10 cells, 3x4, 4x3 or 4x4.
manifest_bad_goal = Count the tiles, or add a line such as shape = "2x3".
manifest_no_points = [points] gives no group any points
    .advice = List the groups, or remove the table.
manifest_out_of_range = { $key } is out of range
    .advice = Give a number from { $min } to { $max }.
manifest_empty_unsolvable = unsolvable is empty
    .advice = Give the answer, such as "-1", or remove the key.
manifest_digits_above_ten_cells = style = "digits" cannot write tiles above 9
    .advice = Use style = "spaced".
manifest_call_with_many = the educoder interface takes one board a case
    .advice = Remove many = true, or use interface = "stdio".
manifest_points_for_missing_group = [points] names "{ $group }", which has no cases
    .advice = The groups are: { $groups }.
manifest_many_with_a_convention = many = true cannot go with [program], [output], parts or neighbours
    .advice = Remove many, and put one board in each case.
manifest_heuristic_of_no_method = heuristic: there is no method that uses it
    .advice = Add method = "astar", "ida" or "greedy", or take the heuristic out.
manifest_two_blanks = with two blanks, a direction does not say which of them moves
    .advice = Have the path given as its boards: set moves = "boards" under [output].
manifest_too_large_for_this_puzzle = a { $shape } board is too large for two blanks, or for cost = "tile"
    .advice = Those puzzles can have up to 10 cells.
manifest_no_goal_is_given = each case has its own goal, but a program is never given it
    .advice = Put a placeholder such as {"{"}goal_rows{"}"} in stdin, args, files or call.
manifest_bad_line = this is no line for one board or move
    .advice = Write one line with one of {"{"}tiles{"}"}, {"{"}digits{"}"}, {"{"}spaced{"}"}, {"{"}commas{"}"} or {"{"}grid{"}"} for a board, or with {"{"}move{"}"} or {"{"}tile{"}"} as `moves` says. Beside it may stand {"{"}manhattan{"}"}, {"{"}misplaced{"}"}, {"{"}number{"}"} and {"{"}tile{"}"}. Leave out `find`.
manifest_bad_blank = this cannot stand for the blank
    .advice = Use up to 8 characters, such as _ or -1, that are no tile's number. Leave out double quotes and backslashes, and spaces too where the answer is boards.
manifest_unknown_placeholder = { $text } is no placeholder
    .advice = In braces there may be digits, spaced, commas, rows, tiles, grid, height or width, or one of those after goal_. Write a brace itself twice.
manifest_ambiguous_digits = digits would be ambiguous, since a tile or the blank has more than one character
    .advice = Use spaced or commas.
manifest_no_board_is_given = the program is never given the board
    .advice = Put a placeholder such as {"{rows}"} in stdin, args, files or call.
manifest_broken_call = call is not an expression
    .advice = Check its brackets, commas and quotes. It is one expression of Python or Java, with no semicolon at its end.
manifest_quoted_placeholder = call has a placeholder within quotes
    .advice = Remove the quotes: a placeholder is a string already.
manifest_bad_pattern = the pattern is broken: { $cause }
    .advice = Write it between single quotes, with a backslash before a bracket that stands for itself. Look-around and back-references are not supported.
manifest_pattern_without_group = the pattern has no group
    .advice = Put round brackets around what is to be read, as in 'path: (.*)'.
manifest_bad_moves = moves is not understood
    .advice = Give four words, for up, down, left and right. Or give "boards" or "tiles".
manifest_clashing_word = '{ $word }' could also be read as other moves
    .advice = Letter case does not matter, and words may run together. Choose words that differ, from each other and from unsolvable.
manifest_bad_file_name = '{ $name }' is not the name of a file within the working folder
    .advice = Use a plain name, such as output.txt.
manifest_output_is_an_input = { $name } is both an input file and the output file
    .advice = The output file is deleted before each run. Give it another name.
manifest_bad_due = due is not a date with a time
    .advice = Write it as due = 2026-10-01T23:59:00, or with your offset from UTC as 2026-10-01T23:59:00+08:00.
manifest_unknown_time_zone = '{ $name }' is not the name of a time zone
    .advice = Name a city that keeps your time, as in time_zone = "America/New_York", "Europe/Berlin" or "Asia/Shanghai".
manifest_bad_item_name = '{ $name }' cannot be the name of an item
    .advice = It names a column. Use letters, digits, _ and -, and not the name of a part, another item, or a column such as score, name or reason.
manifest_bad_part_name = '{ $name }' cannot be the name of a part
    .advice = It names a column and a folder. Use letters, digits, _ and -, and not sample, secret or a column that grades.csv has, such as id, name or score.
manifest_part_without_points = the part { $name } has no points
    .advice = Add a line such as points = 20 to it.
manifest_all_cases_too_deep = max_depth leaves no case that is worth points
    .advice = Raise it, or add a board that takes fewer moves.
manifest_part_without_cases = no case is left for the part { $name }
    .advice = Add cases that are shallow enough and worth points, or raise its max_depth. For another goal, judge new --goal makes them.
request_no_such_case = no group or case has this name
    .advice = The groups are: { $groups }.
request_bad_board = Give another board.
request_too_many_boards = this puzzle has too many boards to try them all
    .advice = --max-depth can be up to { $depth }. With neither that nor --all, the hunt tries a sample.
request_which_starter = name one of its starter files
request_no_starter = this problem has no starter file
    .advice = Start from an empty file.
problem_not_found = no problem folder or bundled problem has this name
problem_did_you_mean = Did you mean { $name }?
problem_see_the_list = `judge list` shows the bundled ones. The problem comes first, before any submission.
problem_no_manifest = this folder has no problem.toml
    .advice = Name the folder that holds problem.toml (not problem.toml.txt), or one of the problems in `judge list`.
problem_is_an_archive = a problem is a folder, and this is a zip
    .advice = Unzip it, and name the folder that holds problem.toml.
problem_unreadable = cannot be read: { $cause }
    .advice = Check that it is there, and that you may read it.
problem_file_too_large = larger than the limit of { $limit }
    .advice = Shorten it, or split it into several cases.
problem_too_many_files = holds more than { $max } files
    .advice = Remove some.
problem_no_cases = this problem has no cases
    .advice = Put each board in a file such as sample/01.in or secret/01.in.
problem_misplaced_case = a case in this place would never be run
    .advice = Move it to sample/, secret/ or secret/GROUP/. Groups do not nest.
problem_misnamed_folder = cases under this name would never be run
    .advice = Rename it to { $expected }.
handout_no_case = [sample] shows no case, since sample/ has none
    .advice = Type its board into sample/1.in.
handout_wrong_input = the input under [sample] is not that of any case in sample/. For { $case }, it would need the line `{ $line }`, which a program is given
    .advice = If the handout has another board, type that into a .in file in sample/. If it has another form, describe that under [program].
handout_wrong_output = a program that gave the output under [sample] would fail { $case }. { $mistake }
    .advice = If the handout is right, check its board and the goal, and describe its form under [output].
handout_no_nodes = the pattern `expanded` finds no count of nodes in the output under [sample]
    .advice = Make the two agree, or take the pattern out.
problem_hidden_extension = the name ends in .txt, so it is not a case file
    .advice = Take the .txt off the name.
problem_duplicate_case = another file has the same case name
    .advice = Rename or delete one of them.
problem_answer_without_input = an answer with no .in file of the same name
    .advice = Add the .in file, or delete this one.
problem_no_board = holds no board
    .advice = Type a board into it, or delete it.
problem_wrong_rows = its rows do not fit the shape { $shape } (rows x columns)
    .advice = Retype the rows, or correct shape in problem.toml.
problem_board_in_text_file = holds a board, but would never be run
    .advice = Make its name end in .in.
problem_several_boards = holds several boards
    .advice = Give each a file of its own, or set many = true under [input] in problem.toml.
problem_unsolvable = { $board } cannot reach the goal { $goal }, and this problem has no answer for unsolvable boards
    .advice = Swap two tiles to make it solvable, or set unsolvable = "-1" in problem.toml.
problem_too_deep_to_solve = the reference search cannot solve { $board } within its budget
    .advice = Use a board nearer to the goal.
problem_wrong_answer_file_empty_line = an empty line
problem_wrong_answer_file = not a right answer. { $mistake }
    .advice = Change it to { $right }, or delete the file: the judge computes the answers itself. judge answers rewrites them all.
problem_write_each_tile = Write each tile once, row by row, with 0 or x for the blank.
problem_cases_of_no_part = no part would run this case
    .advice = Only a part with another goal or shape has cases of its own, in parts/NAME/. Move it, or correct the name.
board_not_a_pair = each case has its own goal, so it needs a start and then its goal, of one shape
board_bad_character = { $character } is not a tile; use digits, with 0 or x for the blank
board_wrong_count = { $found ->
     [one] found { $found } tile, but a { $shape } board has { $cells }, counting the blank
    *[other] found { $found } tiles, but a { $shape } board has { $cells }, counting the blank
}
board_not_square = { $found ->
     [one] found { $found } tile, but a square board has 4, 9 or 16; any other, up to 16, needs its shape
    *[other] found { $found } tiles, but a square board has 4, 9 or 16; any other, up to 16, needs its shape
}
board_tile_too_high = tile { $tile } is too high: the tiles go up to { $highest }, and the blank is 0 or x
board_repeated_tile = tile { $tile } appears twice, and { $missing } is missing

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

## What this machine lacks

doctor_ready = ready
doctor_missing = missing
doctor_how_to_install_numpy = If you use it: { $install }
doctor_isolation = Isolation: { $isolation }
isolation_none = Limits only: programs run with your rights.
doctor_inherited_limits_program = Inherited limits. A program that fails under one may get no score:
doctor_jobs = Cases at a time: { $jobs }
doctor_build_cache = Build cache: { $cache }
inherited_may_have_failed_a_run = a run failed, perhaps only because the judge was started with { $limit }
inherited_stack = a stack of at most { $size }
inherited_address_space = an address space of at most { $size }
inherited_data = at most { $size } of data
inherited_cpu = at most { $limit } s of CPU time
inherited_file_size = files of at most { $size }
inherited_open_files = at most { $limit } open files
inherited_processes = at most { $limit } processes
inherited_ulimit = { $what } (ulimit { $flag })
inherited_remedy = Start it from a shell or job without that hard limit. It may be set in a start-up file, such as ~/.bashrc.
inherited_may_be_why = The judge was started with { $limits }, which may be why. { $remedy }
runner_cannot_start = cannot start { $program }: { $cause }
    .advice = It must be made for this system, a script's #! line must name a program in /usr/bin, and TMPDIR must allow programs to run.
runner_unavailable = --isolation { $isolation } does not work on this machine: { $cause }
    .advice = `judge doctor` shows the levels that do.
runner_exposed = it lies within { $within }, which programs must be able to read
    .advice = Move it somewhere else, such as your home folder.
runner_killed_from_outside = something outside the judge ended the program with signal { $signal }, so it has no verdict
    .advice = The machine, or the job or container, may be short of memory. Try again with a lower --jobs.
runner_broken = cannot run programs: { $cause }
    .advice = Nothing was graded. `judge doctor` checks this machine.
runner_interrupted = interrupted
gap_unix_sockets = This kernel cannot confine Unix sockets, so they are refused, and multiprocessing.Manager fails.
toolchain_missing = found no working toolchain for { $name } (looked on PATH for { $tried })
toolchain_other_version = it uses `{ $feature }`, which needs { $needs }, and this machine has { $found }
    .advice = Install such a version, and put it first on PATH. A Python can also be named with --python.
version_at_least = { $version } or newer
version_older_than = a version before { $version }
toolchain_unusable_python = not a usable Python: { $cause }
    .advice = Give the path of a Python 3.7 or newer.
toolchain_broken = cannot build even a trivial program
toolchain_does_not_start = it is there, but does not work: { $output }
    .advice = Fix it, or put a working { $name } before it on PATH.
toolchain_compiler_failed = the compiler was killed or crashed, so there is no verdict ({ $cause })
    .advice = Run the same command again. If memory was short, lower --jobs.
toolchain_vanished = something removed this temporary file while the judge was using it
    .advice = Run the same command again, with TMPDIR set to a folder that nothing cleans.
toolchain_own_module_does_not_load = imports { $module }, and Python cannot load the program's own { $own } under that name
    .advice = There must be just one { $module }.py, or one folder { $module }. Give the folder that holds it with all the other files.
toolchain_missing_java_library = uses { $library }, which this machine's Java does not have
    .advice = Put its jar in the problem's provided/ folder, or name the jar in CLASSPATH. A small class of the program's own can stand in for one such as Pair.
toolchain_workspace = cannot write temporary files: { $cause }
    .advice = Free some disk space, or set TMPDIR to a folder that you can write.
toolchain_missing_module = imports { $module }, which this Python ({ $python }) does not have
toolchain_pick_another_python = Or pick a Python that has it: --python PATH
toolchain_no_windows_are_opened = Remove the import, since the judge opens no windows, or install it: sudo apt install python3-tk
toolchain_exists_only_windows = It exists only on Windows: remove the import.
toolchain_python_3_called = In Python 3 it is called { $name }.
toolchain_if_it_is_an_own_file = If it is a file of the program's own, { $module }.py is missing: give the folder that holds all its files.
toolchain_if_it_is_a_library = If it is a library that you know, install it: { $command }
toolchain_own_file_or_library = { $own } { $library }
toolchain_install_debian_ubuntu = Install it. On Debian or Ubuntu: sudo apt install { $package }
toolchain_problem_at_fault = the problem's own call, or a file in its provided/, does not compile or load: { $said }
    .advice = That is no fault of the program. Correct the problem, and run judge validate on it.

## A class

shard_done = Shard { $shard } is done. Programs: { $programs }. Cases run now: { $cases_run }.
shard_some_not_graded = The judge could not grade { $failed } of them. Fix the cause, and run this shard again.
shard_how_to_merge = When every shard is done: judge merge { $out }
grade_several_attempts = Several attempts
grade_overrides = Overrides
grade_adapted_earn_nothing = Adapted scores count for nothing here. To give, say, 80% of each, put adapted = 80 under [marking] in problem.toml and run this again.
grade_cases_run_now = cases run now: { $run }   isolation: { $isolation }
grade_mean_median_out = Mean { $mean }, median { $median }, out of { $max }.
grade_late_no_penalty = Late, with no penalty: { $late }.
grade_misconceptions = Misconceptions seen in the searches
grade_early_goal_test = Tests for the goal too early
grade_other_goal = Heuristic aims at another goal
grade_repeats = Expands boards again and again
grade_unused_heuristic = Heuristic has no effect
grade_column_search = { $part }: search
grade_column_algorithm = Algorithm
grade_column_heuristic = Heuristic
grade_column_nodes = Nodes
grade_hunted_failing_board = Hunted: { $hunted }. With a failing board, at no cost in marks: { $found }.
grade_title_count = { $title } ({ $count }):
grade_more = {"  "}and { $more } more, in { $results }
grade_how_to_settle =
    These have no score. To settle one, list it in { $file } under the header
      id,entry,files,score,reason
    with the file to run, replacement files or a score. Then run the same command again.
grade_judge_errors = The judge could not grade these. Fix the cause, and run the same command again.
grade_sets_identical_submissions = Sets of identical submissions
grade_none = none
grade_new = new
grade_scores_moved = Scores that moved
grade_no_score_moved = No score has moved since the last run.
grade_no_longer_listed = No longer listed
grade_gradebook = Gradebook:{" "}
grade_gradebook_filled = { $path }, column '{ $column }', out of { $out_of }. Cells filled: { $cells_filled }.
grade_column_added = The sheet had no such column, so it was added.
grade_scale_assumed = The sheet states no maximum, so these marks are out of the problem's { $out_of }. If the column has another, give it with --out-of.
grade_marks_replaced = Marks that were replaced
grade_cells_left_alone = Cells left as they were
grade_sent_nothing = Sent nothing
grade_roster_another_name = Their work has another name for this id
grade_passed_over = Taken to be no student's: { $names }
grade_ignored_columns = Columns of the overrides that were taken for notes, and change nothing: { $names }
grade_kept_from_earlier = Kept from earlier downloads: { $count }. --drop-absent forgets them.
grade_above_maximum_moodle = Above the maximum, which Moodle would ignore: { $names }
grade_hunt_did_not_run = The hunt could not run for these, and `judge hunt` says why: { $names }
grade_override_lapsed = Had an override in the last run, and not in this one: { $names }
grade_maximum_changed = The problem is now out of { $max }, and was out of { $old_max }. Overrides are not rescaled: { $names }
grade_stale_gradebook = { $names } is from an earlier run. --gradebook brings it up to date.
grade_files_set_aside = Files that had been changed were moved, to make way for new ones: { $names }
grade_system = Course system: { $systems }
grade_named_by_hand = none. The files were named by hand
grade_late = Late, at { $percent }% of the maximum a day: { $late }.
grade_how_to_give_days = These have no score. Give the days, or 0 to excuse them, in the page or in { $file } under the header id,days_late
grade_unmarked = Items still to be marked
grade_how_to_mark = These students have no score yet. Mark them in { $page }, or fill in { $sheet } and give it with --overrides.
grade_no_time = No time of handing in is known for { $count }, so they count as on time: { $names }
grade_newer_work = The worksheet shows later work than was graded, so download it: { $names }
grade_older_worksheet = Their work has changed, but its time in the worksheet has not, so it may be later than it seems. Download the worksheet again: { $names }
grade_no_due = [marking] has late_per_day but no due, so the times of handing in are not used. Add, say, due = 2026-10-01T23:59:00.
grade_unused_marks = { $sheet } has been filled in, but was not read. To use it, add --overrides { $sheet }
grade_to_return = To return the marks and the feedback:
grade_upload_the_marks = Upload { $file } where your sheet came from.
grade_send_the_feedback = Give each student their own file from { $folder }
grade_send_the_rest = The zip has nothing for these students, so give each their own file from { $folder }: { $names }
moodle_give_the_worksheet = Download the assignment's grading worksheet, and run this again with --gradebook and that file. Only it says whose each number is.
moodle_upload_the_worksheet = In Moodle's assignment, choose "Upload grading worksheet", and give it { $file }. Tick "Allow updating records that have been modified more recently in Moodle than in the spreadsheet".
moodle_check_the_zeros = Some versions of Moodle skip a mark of 0, so see that these have theirs: { $names }
moodle_upload_the_feedback = Only after the marks, choose "Upload multiple feedback files in a zip", and give it { $file }.
moodle_no_zip_for_teams = Upload no zip for a team, since some versions of Moodle would give its file to a stranger. Each member's comment goes with their mark, if the worksheet has that column.
moodle_nobody_matches = no row is that of a student in the download
    .advice = Moodle's numbers are only in this assignment's grading worksheet, beside the same names or groups. Give that, or a sheet with the students' full names.
moodle_has_a_scale = this assignment is graded on a scale of words, and Moodle takes no number for it
    .advice = In the assignment's settings, set the type of grade to Point, and download the worksheet again. Or leave out --gradebook, and choose each word from grades.xlsx.
canvas_import_the_marks = In Canvas's gradebook, choose "Import", and give it { $file }.
canvas_upload_the_feedback = On the assignment's page, choose "Re-Upload Submissions", and give it { $file }. Each student gets a comment with their feedback, under the name of a file that they sent.
canvas_is_anonymous = the download is anonymous, and no gradebook has its ids
    .advice = Canvas takes no import until an anonymous assignment's grades are posted. Leave out --gradebook, and type each mark from grades.xlsx into SpeedGrader. Or end the anonymous grading, and download the work and the gradebook again into a new --out.
blackboard_upload_the_marks = In Blackboard's gradebook, choose "Upload", and give it { $file }.
brightspace_import_the_marks = In Brightspace's grades, choose "Import", and give it { $file }.
brightspace_add_the_feedback = In Brightspace's assignment, choose "Add Feedback Files", and give it { $file }.
sakai_give_the_grades = To return the marks too, take grades.csv out of the download, and run this again with --gradebook and that file.
sakai_upload_all = In Sakai's assignment, choose "Upload All", and give it { $file }, which has the marks too. Tick "Grade file" with the CSV format, "Feedback comments" and the feedback attachments, and nothing else.
sakai_upload_the_feedback = In Sakai's assignment, choose "Upload All", and give it { $file }. Tick "Feedback comments" and the feedback attachments, and nothing else.
ilias_upload_the_feedback = In the assignment's submissions and grades in ILIAS, give { $file } as the "Multi-Feedback File". Then select every file, and save.
grade_counted = From: { $paths }
grade_cases_fell = on the cases { $from } -> { $to }
grade_matched_otherwise = Matched by more than an id, so check these
grade_how_to_match = These are in no gradebook. To give one's work to a student, list it in { $file } under the header id,same_as with that student's id.
grade_how_to_settle_a_conflict = These have no score. Type the right value in the page, or make the sheets agree.
grade_changed_sheets = Changed since they were given, and counted as they were then. To read one again, give it with --overrides: { $names }
grade_download_is_a_copy = This download has the very same files as { $path }, which was given before. So it adds nothing, and any work that came since still counts.
grade_shared_number = { $id } is the number of a student and of a team. Its row has no name, and was taken for { $name }, not { $other_name }. The name column settles that.
grade_stray_decisions = Have a mark or an override, but are no longer in the class: { $names }
grade_inherited_overrides = Have marks or overrides that an earlier release applied, and that no sheet has given since. They count until you give that sheet, change them in the page, or add --withdraw results.json: { $names }
grade_unequal_teams = Share their work, but have been given different marks for it: { $names }
grade_late_only_by_the_system = Count as on time by due, but the course system calls them late. Check that the two have one deadline and one clock: { $names }
review_conflict = Conflicting decisions
    .advice = Ask the markers, and type the right value. It replaces the others.
review_conflict_tag = conflict
review_unlisted = Not on the roster
    .advice = If this is the work of a student on the roster, type their id under "Same student as".
review_unlisted_tag = not on roster
conflict_side = { $column } is { $value } in { $sheet }
conflict_disagreement = { $sides }.
conflict_no_longer_fits = { $sides }, which no longer fits the rules or the class.
history_handed_in = { $download }: handed in { $sent }
history_handed_in_at = { $download }: handed in { $sent }, at { $time }
history_decided = { $sheet }: { $column } is { $value }
history_changed = { $sheet }: { $column } is { $value }, in place of { $old }
history_cleared = empty
matched_by_name = { $sent } bears their name, and not their id.
matched_by_a_near_id = { $sent } bears their name, and an id that is nearly theirs.
matched_as_a_team = { $sent } is their team's.
matched_by_same_as = { $sent } is theirs by same_as.
student_likeliest_rows = Perhaps: { $rows }
student_no_likely_row = No row is like it.
student_shares_marks = { $columns }: as for their teammate { $id }.
student_works_with = Shares work with { $ids }.
student_note = Private note: { $note }
student_on_time_by_the_system = Handed in at { $time }, which is after due, but the course system calls it on time.
student_late_by_the_zone = Handed in late, at { $time }. The count of days turns on a change of the clocks, so give time_zone under [marking].
grade_comments_written = Comments go into the column '{ $column }'.
grade_matched_by_name = Students were matched by name, since the download's ids are not in the sheet.
grade_comments_left_alone = Comments that a person wrote, left as they were
grade_groups = Perhaps a group's work. Only this member's row was filled, so check that the others get the mark
review_attention = Needs Attention
    .advice = Name the file to run, give replacement files, or type a score. Then save, and run the judge again.
review_attention_tag = to settle
review_error = Judge Error
    .advice = The student is not at fault. Fix the cause on this machine, and run the judge again.
review_error_tag = run again
review_days = Late by an unknown amount
    .advice = Look up the time in the course system, and type the days late. 0 excuses them.
review_days_tag = days late?
review_override = To review: overrides
    .advice = Look at their work. Then clear the override, or change the comment to confirm it.
review_override_tag = check override
review_search = To review: not the search that was asked for
    .advice = Look at the search and the source. If that should cost marks, type an adjustment and say why.
review_search_tag = other search
review_form = To review: the search works, but the input or output is not as asked
    .advice = Decide what that is worth: for everyone with adapted under [marking], or for this student with an adjustment.
review_form_tag = input or output
review_hunted = To review: fail beyond the cases
    .advice = This has cost no marks. Type an adjustment if it should, or add the board as a case with judge add.
review_hunted_tag = fails elsewhere
review_part = To review: a part has no program, and scores 0
    .advice = See whether it is there under another name. If so, give replacement files or an adjustment.
review_part_tag = part missing
review_identical = To review: identical submissions
    .advice = This has cost no marks. Compare them, and ask the students before you change a score.
review_identical_tag = identical
fault_of_no_known_cause = No cause found: { $kind }
feedback_score_being_marked = Score: none yet. The marking is not finished.
sum_whole = The mark: { $terms } = { $score }/{ $max }.
sum_cases = cases { $score }/{ $max }
sum_adapted_cases = cases { $score }/{ $max } (with { $percent }% of the adapted score)
sum_late = { $days ->
     [one] − lateness { $points } (1 day, at { $percent }% of the maximum)
    *[other] − lateness { $points } ({ $days } days, at { $percent }% of the maximum each)
}
sum_late_by_unknown = − lateness ?
sum_adjustment = { $sign } adjustment { $points }
comment_start = Score:{" "}
comment_score = { $score }/{ $max }.
comment_end = (Automatic feedback.)
student_handed_late_at = Handed in late, at { $time }.
student_has_an_extension = Handed in at { $time }, which is after due. They were granted an extension, whose date cannot be read.
class_bad_paperwork = { $name }, which says whose each submission is, cannot be read ({ $cause })
    .advice = Export the submissions again.
class_due_without_offset = due has no offset from UTC, and the download's times have one, as in { $time }
    .advice = Name your time zone under [marking], as in time_zone = "America/New_York".
class_entries_lost = the record is damaged, and has lost what was given as: { $names }
    .advice = Restore the folder from a copy, or give each again, oldest first. To go on without one, add --withdraw and its name or the id in brackets.
class_files_lost = the record is damaged, and has lost files of: { $names }
    .advice = Restore the folder from a copy, or give the download in brackets again. To go on without it, add --withdraw and its name.
class_nothing_to_withdraw = nothing of this name has been given, so it cannot be withdrawn
    .advice = Give one of these paths, or the id in brackets:
class_given_and_withdrawn = this command both reads it and withdraws it
    .advice = Leave it out of the command, or move it away if it is overrides.csv. To withdraw only what it held earlier, give the id in brackets:
class_marking_forgotten = the last run marked by the rules in { $file }, and this one would drop them
    .advice = Add --marking { $file }. To change the rules, give another file; an empty one leaves just the problem's own.
overrides_anothers_name = the id { $id } stands beside { $name }, which is another student's name
    .advice = The rows may have been sorted apart. Check every row, and correct the id or the name.
overrides_not_days = '{ $text }' is not a number of days
    .advice = Give a whole number, such as 0 or 2. A day that has begun counts.
overrides_out_of_range = { $item } is marked { $mark }, and is out of { $max }
    .advice = Give a mark from 0 to { $max }. A bonus or a penalty belongs in the adjustment column.
grade_open_the_report = Open { $report }. Beside it: { $others }
grade_too_slow = In { $name }, { $slow } of the { $right } right programs lose marks only to time. They all pass every case up to depth { $depth }.
grade_limit_the_problem = If your course asks for no more, put max_depth = { $depth } at the top of problem.toml, and run the same command again. The other cases then share the points, and are not run again.
grade_limit_a_part = If your course asks for no more, put max_depth = { $depth } under { $table } in problem.toml, and run the same command again. The part's solvable cases to that depth then share its points, and are not run again.
grade_wrong_ones_would_pass = { $count ->
     [one] But { $count } program gives wrong answers only on deeper boards, and would then get full marks.
    *[other] But { $count } programs give wrong answers only on deeper boards, and would then get full marks.
} judge hunt may find a shallower board on which such a program fails, and judge add makes a case of it.
grade_slow_on_unsolvable = Some also run out of time on unsolvable boards, which max_depth leaves in. Give those no points under [points], or raise cpu_seconds.
grade_copy_it_first = A bundled problem cannot be changed. Make your own, whose cases are new: judge new lab --from { $problem }
grade_all_fail_alike = Warning: every student fails { $name }, all or most of them alike ({ $verdict }). The problem may be at fault: its call, its driver or its patterns. Put a right program in its submissions/accepted/ and run judge validate, before you use these marks.
feedback_score = Score: { $score }/{ $max }
feedback_score_none_yet = Score: none yet. Please see your instructor.
feedback_passed = { $verdict }: { $passed }/{ $all } passed.
feedback_not_graded_judge = Not graded by the judge: { $reason }.
feedback_program = Program: { $files } ({ $language })
feedback_beyond_cases_program = Beyond the cases, the program fails here ({ $verdict }). This costs no marks.
feedback_hidden_case = { $count ->
     [one] { $verdict } on hidden case { $numbers }
    *[other] { $verdict } on hidden cases { $numbers }
}
feedback_case = { $count ->
     [one] { $verdict } on case { $numbers }
    *[other] { $verdict } on cases { $numbers }
}
class_give_a_download = Give the zip from your course system, or a folder with one file, folder or archive a student.
class_not_isolated = this machine offers no isolation, so students' programs would run with your rights
    .advice = `judge doctor` says why. In a throwaway machine or container, add --isolation none.
class_too_many_entries = it holds more than { $max_entries } files
class_empty = it holds no submissions
class_no_students = it holds no submissions, only { $names }
class_unwritable = cannot be written: { $cause }
class_in_the_way = the judge would write over this file
    .advice = Move or rename it, or choose another --out.
class_out_is_the_class = --out is the class itself
    .advice = Give the results a folder of their own.
class_another_problem = it holds the results of another problem, { $earlier }, whose students and overrides must not be mixed with those of { $now }
    .advice = Give each assignment an --out of its own. If this is the same assignment, name its folder { $earlier } again.
class_would_lose_marks = it has marks for { $count } whose files are neither in this download nor stored here: { $ids }
    .advice = Grade the earlier download again first, choose another --out, or add --drop-absent to forget them.
class_stored_copy_damaged = the stored copy of a submission is damaged: grade the download that holds it again
class_public_cases = The cases of { $problem } are public, so a program can simply list their answers. For marks that count, make private ones: judge new DIR --from { $problem }
shard_no_shards_here = there are no shards here
    .advice = Name the --out of `judge grade ... --shard I/N`, once every shard has run.
shard_cause_indices = { $cause }: { $indices }
shard_run_again = Run the latest `judge grade` command again with --shard I/{ $count }, for I = { $all }. Stored runs are reused.
shard_nothing_merged = nothing was merged, since { $bad } of { $count } shards cannot be used
shard_missing = Missing
shard_unfinished = Unfinished, or still running
shard_other_judge = Made by another version of the judge
shard_other_cases = Made from other cases
shard_other_limits = Made with other limits
shard_other_submissions = Made from other submissions
shard_other_options = Made with another --hunt, --method, --isolation, --cold or --python
shard_damaged = Some stored runs are lost
student_shared_id = several submissions bear this id
student_partners_differ = you and your partner have sent different programs
student_no_entry_matches = no file has the name that was asked for
student_unreadable = a file cannot be read
student_missing_module = { $file } imports { $module }, which the grading machine does not have
student_other_version = { $file } uses `{ $feature }`, which needs { $needs }, and the grading machine has another version
student_stopped_on_a_secret_board = a hidden case could not be judged on this machine. Your instructor can see why
student_missing_java_library = { $file } uses { $library }, which the grading machine does not have
student_judge_failed = the judge failed, through no fault of yours
student_handed_late = Handed in late.
student_beyond_cases = Beyond the cases: { $verdict } on { $board }{ $causes }.
student_from_earlier_download = From an earlier download.
likeness_group = Identical to others (set { $number }).
likeness_starter = The starter file, unchanged.
student_accepted_nothing_else = Accepted, so the other files were not tried ({ $cause }).
student_sent_new_work = Has sent new work since you entered a mark or an override, which still counts. Remove it, or change its reason to confirm it.
student_adapted = Adapted { $score }/{ $max }, strict { $strict }: { $changes }
student_window_not_credited = It works through a window ({ $library }), so its strict score says nothing of its search. Type a score.
student_window_adapted_not_credited = It works through a window ({ $library }), and its search scores { $score }/{ $max } once adapted. Type a score, or set adapted under [marking].
student_form_not_confirmed = Not confirmed, since no form was found in which it works: { $cause }
student_override_picks_from = The override picks from work that may be several people's: { $sent }
student_latest_attempt_graded = The latest attempt was graded, not { $earlier }.
student_score_set = score set to { $score }
student_score_set_from = score set to { $score }, from { $earned }
student_adjusted = { $change } on a score of { $earned }
student_to_be_adjusted = { $change }, once there is a score
student_replacement_files_graded = replacement files graded
student_entry_point = entry point { $entry }
student_reason = reason: { $reason }
student_instructor = Instructor: { $all }

## Gradebooks and overrides

sheet_save_csv_xlsx = Save it as CSV, or as xlsx with no password.
sheet_unreadable = cannot be read: { $cause }
    .advice = Give a CSV or xlsx file.
sheet_other_format = not a CSV or a plain xlsx file
sheet_too_large = it is larger than { $limit }, four times that unpacked, or { $max_cells } cells
    .advice = Keep only this class's rows.
sheet_unclosed_quote = a quote on line { $line } is never closed
    .advice = Close it, or remove it.
sheet_formula = the cell { $place } holds a formula
    .advice = Name another column with --column.
overrides_columns = The header has id, and any of score, adjustment, days_late, entry, files, reason, note, same_as, partner, not_a_copy_of, name and the items of [marking.items].
overrides_names_nobody = { $column } has '{ $id }', which is no student's id
    .advice = Copy the id from grades.xlsx or the roster. If this column holds only your own notes, give it another header.
overrides_former_notes = the column { $column } held your own notes under an earlier release, and would now change marks
    .advice = Give it another header, and run this again. After that you may add a column { $column } with its new meaning.
overrides_bad_history = the row's _history cell has been changed or cut short
    .advice = Save the sheet from the page again. To give its rows as if you had written them by hand, delete that column.
overrides_anothers_history = the row of { $id } has the _history of { $of }
    .advice = The rows may have been sorted apart from that hidden column. Check every row, and then delete the column. For a row that you have copied, clear that cell.
overrides_no_header = no row is a header with an id column
overrides_misspelt_column = unknown column '{ $name }'
    .advice = If it is meant to be '{ $like }', spell it so. If it holds notes, give it a name less like that. { $columns }
overrides_repeated_column = the column '{ $name }' is there twice
overrides_stray_cell = '{ $text }' stands under no header
    .advice = Put double quotes round a value that holds a comma.
overrides_no_id = the row has no id
    .advice = Copy the id from grades.xlsx.
overrides_unknown_id = no student has the id '{ $id }'
    .advice = Copy the id from grades.xlsx. To add a student who sent nothing, fill in the name column too.
overrides_repeated_id = { $id } has a row already, on line { $first_line }
    .advice = Give each student one row.
overrides_not_a_number = '{ $text }' is not a number of points
    .advice = Write it as 85, 92.5 or -10.
overrides_signed_score = the score { $text } has a sign
    .advice = A change belongs in the adjustment column.
overrides_score_and_adjustment = the row has both a score and an adjustment
    .advice = Keep one of them.
overrides_bad_glob = Give the name of the file to run.
overrides_no_such_files = there is no file or folder { $path }
    .advice = A relative path starts from this file's folder.
sheet_choose_among = Choose with { $flag }, among: { $names }
gradebook_no_id_column = no column holds the students' ids ({ $ids }) or their names
    .advice = Check that it is this class's. If the names are under a header that the judge does not know, give that with --id-column.
gradebook_another_maximum = '{ $header }' is out of { $stated }, and --out-of says { $given }
    .advice = Leave out --out-of. If the sheet is wrong, correct its maximum.
gradebook_rounded_ids = its ids have been rounded, as in { $example }
    .advice = Export it again, and do not save it from Excel as CSV.
gradebook_several_id_columns = several columns could be the ids
gradebook_several_sheets = the students are on several sheets
gradebook_no_such_sheet = it has no such sheet
gradebook_no_header = it has no header row
    .advice = Add one above the students, such as: id,name,score
gradebook_no_such_column = it has no column '{ $wanted }'
gradebook_no_score_column = it has no column for the scores
    .advice = Name a new one with --column.
gradebook_which_column = it is not clear which column takes the scores
gradebook_not_a_score_column = the column '{ $header }' says who the students are
    .advice = Name another with --column.
gradebook_unclear_maximum = it is not clear what '{ $header }' is out of
    .advice = Give the maximum with --out-of.

## judge list

list_cases = { $count ->
     [one] { $count } case
    *[other] { $count } cases
}
list_any_goal = a goal for each case
list_goal = goal { $goal }
list_what_next = `judge list NAME` shows a statement; `judge check NAME FILE` checks a program.
list_limits_each_case = Limits for each case
list_cpu = { $cpu } of CPU
list_memory = { $memory } of memory
list_output = { $output } of output
list_default = Default
list_groups = Groups
list_group_cases = { $count ->
     [one] { $count } case
    *[other] { $count } cases
}
list_points = { $points ->
     [one] { $points } point
    *[other] { $points } points
}
list_parts = { $count } parts
list_sample_of = { $name }: { $answer }, for { $points } points
list_entry = The program is { $entry }.
answer_steps = fewest moves
answer_path = any legal path
answer_shortest_path = a shortest path
answer_cost = the least cost
answer_cheapest_path = a cheapest path
answer_misplaced = misplaced tiles
answer_manhattan = Manhattan distance
answer_admissible = an admissible heuristic
answer_neighbours = the neighbours

## Progress

progress_building = Building
progress_running = Running
progress_examining = Examining
progress_reading_submissions = Reading submissions
progress_cases = cases
progress_boards = boards
progress_writing_reports = Writing reports
progress_about_left = { $done }/{ $all } { $unit }, about { $left } left

## The class page. Its script fills the variables in, so they cannot select a plural

page_private = For the instructor: this page shows the secret cases.
page_students = Students
page_mean = Mean
page_median = Median
page_no_score = Without a score
page_sent_nothing = Sent nothing
page_distribution = Scores
page_hardest = Cases failed most
page_faults = Commonest faults
page_none = None
page_depth = depth { $depth }
page_unsolvable = unsolvable
page_search = Search the table  ( / )
page_shown = { $shown } of { $all }
page_id = Id
page_name = Name
page_score = Score
page_verdict = Verdict
page_language = Language
page_late = late
page_overridden = override
page_adapted_tag = adapted { $score }
page_method = Search
page_skip = Skip to the students
page_maximum = Out of
page_verdicts = Verdicts
page_verdicts_note = Students, by the first case that they did not pass.
page_hardest_note = Students whose program was built, and failed or skipped it.
page_faults_note = Students with each. One may have several.
page_misconceptions = Misconceptions
page_misconceptions_note = Students whose search was seen to have each, even with full marks.
page_more = Not shown: { $count }.
page_more_tied = Not shown: { $count }, of which { $tied } tie with the last.
page_show_all = Show in the table ({ $count })
page_start_marking = Start marking
page_everyone = Everyone
page_to_mark = To mark
page_not_accepted = Not accepted
page_to_review = To review
page_are_late = Late
page_nobody = No student matches.
page_show_everyone = Show everyone
page_no_such_student = No student has the id { $id }.
page_late_by = late { $days } d
page_typed = typed
page_typed_score = typed: { $score }
page_cases = Cases
page_lateness = Lateness
page_adjusted = Adjustment
page_previous = Previous
page_next = Next
page_place = { $filter }: { $number } of { $all }
page_next_step = Next step:{" "}
page_result = Result
page_reports = Report
page_cases_passed = Passed { $passed } of { $all } cases, for { $score } of { $max } points
page_not_graded = No program was graded
page_passed = Passed
page_points = Points
page_told = The hints, in the words that the student reads:
page_no_report = No PDF, Word file or picture was found.
page_not_kept = Not copied here, so open these from the download: { $names }
page_source_cut = The middle is left out. Whole sources are in { $folder }.
page_either_counts = The expected answer is only one of those that count. Theirs is right too.
page_field_item = { $name }, out of { $points }
page_field_days = Days late
page_field_comment = Comment, which the student reads
page_exceptions = Settle or change the mark
page_field_entry = File to run
page_field_files = Replacement files: a path from the results folder
page_field_adjustment = Points to add, or with - to take off
page_field_score = Whole score, out of { $max }
page_replaced = The score that you typed replaces all else.
page_run_again = The cases will be run when you next run the judge.
page_keys = Enter or N: next. Shift+Enter or P: previous. In the comment: Ctrl+Enter. Esc: the class.
page_out_of_range = Give a number from 0 to { $max }.
page_not_days = Give a whole number of days.
page_not_a_number = Give a number.
page_signed_score = A score has no sign. Use the box above for a change.
page_score_and_adjustment = Give this or a whole score, not both.
page_not_kept_by_browser = This browser does not keep what you type. Save before you leave the page.
page_save = Save marks
page_save_some = Save marks ({ $count })
page_mend_first = Nothing was saved. First correct the entry for { $student }.
page_saved = { $name } is in your downloads, with the rows that were there before. Move it to { $path }, in place of any that is there. Then run this where you ran the judge, and reload the page:
page_saved_by_two = A second marker sends you their sheet. Give it with one more --overrides, in any order.
page_contested = Someone else has decided for these students since you typed. Look at their history, and type your value again to replace theirs. Otherwise the two will conflict: { $names }
page_field_same_as = Same student as: an id. This row then goes
page_field_partner = Partners: ids, separated by ;
page_field_note = Private note, which no student sees
page_similar = Similar work
page_similar_note = These share something that few others have, and the most alike come first. It is evidence for a person to weigh: it changes no mark, and no student sees it.
page_nothing_similar = No pair is alike enough to need a look.
page_all_dismissed = Every pair has been dismissed.
page_group = Group of { $count }:
page_pair = { $a } and { $b }
page_more_groups = More groups ({ $count })
page_more_pairs = More pairs ({ $count })
page_dismissed_pairs = Dismissed pairs ({ $count })
page_unread_reports = Reports whose text could not be read, and that were compared only as whole files ({ $count })
page_no_such_pair = That pair is not listed in these results.
page_likeness = alike
page_pair_note = This is evidence for a person to weigh, and does not show who took from whom. It changes no mark.
page_outside = from --compare
page_open_it_there = This work is not copied into the results. Open it at the path above.
page_dismiss_pair = Dismiss
page_restore_pair = Restore
page_dismissed = Dismissed
page_passage = Passage { $number }: show it on the other side
page_passage_place = Shared passage { $number } of { $all }
page_previous_passage = Previous passage
page_next_passage = Next passage
page_no_passages = There are no passages to mark, so each side's work is shown whole.
page_passage_keys = ← →: passages.
page_pair_keys = N: next pair. P: previous. D: dismiss or restore. Esc: the class.
page_history = History
page_earlier_versions = Earlier versions:
page_dismiss = OK
page_close = Close
page_time = CPU time against depth
page_limit = limit
page_depth_axis = depth
page_input = Input
page_boards = one of { $count } boards
page_expected = Expected
page_actual = Actual
page_empty = (empty)
page_source = Source
page_their_path = Their path
page_cheapest_path = A cheapest path
page_cost = Cost so far: { $cost }
page_shortest_path = A shortest path
page_goal = Goal
page_start = To the start
page_back = Back
page_play = Play
page_pause = Pause
page_forward = Forward
page_end = To the end
page_move = Move { $number } of { $all }
page_reached = At the goal. Moves made: { $count }.
page_missed = The path ends here, short of the goal.
page_off_board = Move { $number }, '{ $letter }', takes the blank off the board.
page_not_a_move = Character { $number }, '{ $letter }', is not a move.
page_cut_short = The rest of this long path was not kept.
page_watched = The search, step by step
page_tree = The search tree
page_tree_help = The arrow keys step. Drag the tree to move it, or press a board to go to its step.
page_tree_is_cut = Only the first { $count } steps are drawn.
page_whole_tree = The whole tree. Press a point to go there.
page_step_slider = Step
page_step = Step { $number } of { $all }
page_step_counts = { $expanded } expanded, { $waiting } waiting
page_node_current = Taken now
page_node_expanded = Expanded
page_node_waiting = Waiting
page_node_target = Goal
page_node_route = Route from the start
page_wrong_step = The first wrong step
page_own_numbers = These are the numbers that should have decided. The tree has the program's own.
page_go_to_wrong_step = Go to step { $number }
page_was_taken = Taken
page_was_waiting = Passed over
page_taken_at = Each board is taken at { $place }
page_effort = Boards expanded against depth
page_effort_point = Depth { $depth }: { $count } expanded
page_their_search = Their search
page_reference_search = Reference A*

## --help

help_new_dir = The folder to make. It must not exist, or be empty
help_new_from = A problem folder, or a name from `judge list`
help_new_seed = The same seed gives the same cases, so keep it from students [default: 128 random bits]
help_new_goal = Another goal, of the same shape
help_add_problem = A problem folder
help_add_boards = Each becomes a case, with its answer
help_add_group = The group to put them in [default: the one for each board's depth]
help_export_problem = A problem folder, or a name from `judge list`
help_export_to = Whom it is for
help_export_out = A new folder, or a new file whose name ends in .zip or, for the web, .html
help_export_page = The self-check page to start from [default: the one that came with the judge]
help_export_to_web = One page in which students check Python, with nothing to install
help_export_judge = For Gradescope, a judge built for x86-64 Linux [default: this one]
help_export_to_student = The statement, the starter and practice cases, with nothing secret
help_export_to_gradescope = An autograder
help_export_to_class = A sample class of the problem's own examples, on which to rehearse grading
help_export_to_kattis = A problem package for Kattis or DOMjudge
help_check_only = Run only this part, group or case; may be repeated
help_check_board = Run this one board, and show the program's own prints
help_check_hide_secret = Show nothing of a secret case but its verdict
help_check_method = Say what the search is [default: if the problem names a method, or the failure looks like the search's]
help_check_no_method = Do not watch the search
help_grade_problem = A problem folder, or a name from `judge list`
help_grade_class = A course system's download, or a folder with a file, folder or archive a student
help_grade_out = The folder for the results. A rerun into it runs only what has changed
help_grade_entry = The file to run, where students hand in several programs; may be repeated
help_grade_overrides = A sheet of marks and overrides, with the column id; may be repeated. Once given, it goes on counting [default: DIR/overrides.csv, if it exists]
help_grade_withdraw = Stop counting a download or a sheet that was given by mistake; may be repeated
help_grade_marking = A TOML file whose [marking] tables are laid over the problem's [default: DIR/marking.toml, if it exists]
help_grade_method = Say what each search is [default: if the problem names a method, or the failure looks like the search's]
help_grade_no_method = Do not examine the searches
help_grade_hunt = Look this long beyond the cases, for each program that passes them. It changes no score
help_grade_fresh = Run everything again, whatever is stored
help_grade_drop_absent = Forget the students of earlier runs who are not in CLASS
help_grade_shard = Do only share I of N, with I from 0, and leave the reports to `judge merge`
help_grade_missing_shards = Run nothing, and print which of N shards are still to be run, one a line
help_gradebook_gradebook = The course system's export, or a CSV or xlsx roster. It says who is who, and a copy of it is filled in
help_gradebook_column = The column for the scores: its header, or its letters as in E:E
help_gradebook_id_column = The column of students' ids, or of their names
help_gradebook_sheet = The sheet of an xlsx workbook
help_gradebook_out_of = The column's maximum, if the sheet states none [default: the problem's]
help_hunt_seconds = How long to look: at boards that break known faults, then shallow ones, then a sample
help_hunt_max_depth = Try every board up to this many moves from the goal
help_hunt_all = Try every solvable board. After an interruption, the same command goes on
help_list_problem = A problem folder, or the name of a bundled problem
help_list_file = Which starter file, if the problem has several
help_list_starter = Print the problem's starter file
help_merge_dir = The --out of `judge grade --shard`. The problem and the class must be where they were
help_check = Run a program on a problem's cases, and print Accepted or what went wrong
help_hunt = Look beyond the cases for a board on which a program fails
help_grade = Grade a course system's download, or a folder of submissions, and fill in the gradebook
help_merge = Join the shards of a grading into the results of one class
help_new = Make a problem with fresh secret cases
help_add = Add boards to a problem, with their answers
help_validate = Check that problems are right, and that their cases catch known faults
help_export = Pack a problem for students, a browser, Gradescope or Kattis
help_list = Show the bundled problems, or one problem's statement and limits
help_doctor = Show which languages this machine can grade
help_completions = Print a script that completes these commands in a shell
help_jobs = Cases to run at a time [default: the number of cores, or those of the Slurm job]
help_format = The form of the report
help_lang = The language of the messages [default: from the locale]
help_color = When to use colour
help_python = The Python to use [default: the first of python3, python and py that works]
help_isolation = How programs are kept from the rest of the machine
help_cold = Start every Python case in a new interpreter. The verdicts are the same
help_no_adapt = Do not look for another form of input or output in which a failing program works
help_format_junit = For check and validate
help_format_gradescope = For check. It hides the secret cases
help_isolation_auto = The strongest that works here
help_isolation_none = Limits only
help_target_problem = A problem folder, or a name from `judge list`
help_target_submission = A source file, a notebook, a folder, an archive or an executable
help_target_entry = The file to run, where a folder or archive holds several programs
help_target_args = Arguments for the program
help_validate_paths = Every problem at or below each is checked
help_validate_strict = Count warnings as errors
help_about = Grades sliding-puzzle solvers
help_shards_heading = Shards
help_gradebook_heading = Gradebook
help_shared_heading = Shared options
help_examples = Examples:
help_exit_status = Exit status: 0 accepted, valid or graded, 1 not accepted or not valid, 2 the judge could not do its job.
help_not_positive = it must be a number above 0
help_not_seconds = it must be a number from 0.1 to 10000000
help_not_a_shard = it must be I/N, with I from 0 to N-1 and N at most { $most }, as in 0/4 to 3/4
help_no_such_format = this command does not have that --format
help_answers = Rewrite the answer files, after a change of goal or answer
help_watch = Print the boards that a program's search expands, and say what the search is
help_watch_board = Watch it on this board [default: the one that shows the most]
help_watch_only = Watch only this part. May be repeated
help_hunt_only = Hunt only in this part. May be repeated

## What clap, the parser of the command line, says by itself. In English its own words are shown

help_usage = Usage:
help_commands_heading = Commands
help_arguments_heading = Arguments
help_options_heading = Options
help_help_command = Print this message or the help of the given subcommand(s)
help_help = Print help
help_help_in_short = Print help (see more with '--help')
help_help_in_full = Print help (see a summary with '-h')
help_version = Print version
help_default = [default: { $value }]
help_possible_values = [possible values: { $values }]
usage_unknown_command = there is no command '{ $name }'
usage_unknown_argument = the argument '{ $arg }' was not expected
usage_missing_arguments = these arguments are required: { $arg }
usage_missing_value = '{ $arg }' needs a value
usage_invalid_value = '{ $value }' is not a value for '{ $arg }'
usage_refused_value = '{ $value }' is not a value for '{ $arg }': { $reason }
usage_repeated = '{ $arg }' can be given only once
usage_conflict = '{ $arg }' cannot be used with '{ $other }'
usage_other = the command line cannot be read. Its parser says:
usage_possible_values = The possible values are: { $values }
usage_did_you_mean = Did you mean { $similar }?
usage_see_help = For the usage and examples, add --help.

## The self-check page

web_language_name = English
web_heading = Check your program
web_stays_here = It runs in this page. Your code does not leave this computer.
web_your_program = Your program
web_pick_files = Open files…
web_pick_folder = Open a folder…
web_restart = Start again
web_replace_with_starter = Replace the code in the page with the starter?
web_paste_here = Paste your Python here, or drop a file, folder, zip or notebook on the page.
web_editor_help = You can drop a file, zip or notebook here. Edits stay in the page, not in your file. Ctrl+Enter checks. Esc, then Tab, leaves the box.
web_unkept = The browser cannot keep these files, so a reload will lose your edits.
web_use_the_folder_button = That could not be read. For a folder, press "Open a folder…".
web_check = Check
web_hunt = Hunt for a failing board
web_stop = Stop
web_try_board = Try this board
web_watch_board = Watch it
web_try_this_board = Run it with my prints
web_their_path = Your path
web_their_search = Your search
web_see_the_search = See your search, step by step
web_results = Results
web_starter = The starter
web_licences = Licences
web_starting = Starting Python…
web_running = Case { $done } of { $all }…
web_still_running = One board has been running for { $seconds } s. If your program is in an endless loop, press Stop.
web_opening = Opening…
web_code_changed = The code has changed since this result.
web_replace_edits = This replaces the code in the page, and your edits to it. Go on? (To use several files, open them all at once.)
web_too_deep = The program's recursion went deeper than a browser allows. If it should not be deep, look for a recursion that does not end.
web_examining = Looking for hints…
web_watching = Watching the search…
web_hunting = Boards tried: { $count }…
web_stopped = Stopped.
web_not_checked = Not checked
web_limits = Each case may take { $cpu } and { $memory }. Python is slower in a browser, so this page allows { $slowdown } times as long, and divides the times that it shows by { $slowdown }. Times and memory here are only a guide.
web_use_the_command = Check it with the command instead: judge check PROBLEM YOUR_FILE. Your instructor can give you the judge.
web_give_one_program = Open just the one that is your answer, with the files that it imports.
web_other_language = This page runs only Python, and this is { $name }. To paste Python instead, press "Start again" first.
web_missing_module = { $file } imports { $module }, which this page does not have. It has Python's own library and numpy.
    .advice = If the search does not need it, remove the import. If it is a file of yours, open all your files at once.
web_no_threads = The program starts a thread or a process, which a browser cannot do.

## Copying

similar_groups = Groups whose work is alike
similar_see_the_page = Read each pair side by side in { $page }. It is evidence for you to weigh, and changes no mark.
similar_unread_reports = These reports have no text that the judge can read, so only an exact copy of one is noticed: { $names }
similar_dismissed = Pairs that you have dismissed: { $count }. They stay so, even if new work has come.
similar_from_elsewhere = Pieces of work that --compare brought in: { $count }.
similar_own_work = These bear a student's id or name, so they are taken for that student's own: { $names }
similar_same_text = The programs have the same text.
similar_structure = The programs share { $percent }% of what is uncommon in the structure of the smaller one. Names, comments, layout and order are left aside.
similar_names = Both use names that few others use: { $names }.
similar_comments = Both have { $count ->
    [one] a comment
   *[other] { $count } comments
} that few others have.
similar_wrong_answers = They give the same wrong answer on { $count ->
    [one] one case
   *[other] { $count } cases
}, and few others give it.
similar_expansion_order = Their searches expand the same boards in the same order, and few others' do.
similar_same_report = Their reports are the same file: { $names }.
similar_report_text = Their reports share { $percent }% of the text of the shorter one, apart from what many reports have: { $names }.
similar_nothing_there = it holds no program and no report
similar_what_to_give = Give --compare an earlier results folder, a download, a folder of programs, or one program.
help_similarity_heading = Copying
help_compare = Also compare the class with an earlier results folder, or any programs; may be repeated
help_no_similarity = Do not look for copying
