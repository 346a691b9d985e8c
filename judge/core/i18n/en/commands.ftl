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
