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
