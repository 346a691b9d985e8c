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
