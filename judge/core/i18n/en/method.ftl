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
