## Problems and their files

manifest_toml_unknown_variant = 未知的取值 `{ $value }`
    .advice = 此处可用的取值有：{ $known }。
manifest_toml_keys_format = format、goal 和 answer 三项必须填写。
manifest_toml_use_straight = 这一行应使用英文引号（"）：{ $line }
manifest_toml_correct_spelling = 请更正这一行的拼写或位置：{ $line }
manifest_toml_correct_line = 请更正这一行（文字和棋盘状态要加双引号，数值不加）：{ $line }
manifest_toml_message = 内容有误。TOML 解析器的原文是：{ $message }
manifest_unknown_format = 本程序只支持 format 1，不支持 format { $format }
    .advice = 请升级评测程序，或写 format = 1。
manifest_bad_shape = shape 应为“行数x列数”，共 2 到 16 格
    .advice = 例如 shape = "2x4"。
manifest_unsupported_shape = 无法求出 { $shape } 棋盘的最短路径
    .advice = 请使用不超过 10 格的棋盘，或 3x4、4x3、4x4。
manifest_bad_goal = 请核对数字的个数，或加上 shape = "2x3" 这样的一行。
manifest_no_points = [points] 没有给任何分组分值
    .advice = 请列出各分组的分值，或删除这个表。
manifest_out_of_range = { $key } 超出范围
    .advice = 请填写 { $min } 到 { $max } 之间的数。
manifest_empty_unsolvable = unsolvable 为空
    .advice = 请填写答案（如 "-1"），或删除该项。
manifest_digits_above_ten_cells = style = "digits" 无法表示大于 9 的数字
    .advice = 请改用 style = "spaced"。
manifest_call_with_many = educoder 接口的每个测试集只能有一个状态
    .advice = 请删除 many = true，或改用 interface = "stdio"。
manifest_points_for_missing_group = [points] 中的分组 "{ $group }" 没有测试集
    .advice = 现有分组：{ $groups }。
manifest_many_with_a_convention = many = true 不能与 [program]、[output]、parts 或 neighbours 同时使用
    .advice = 请去掉 many，每个测试集只放一个状态。
manifest_heuristic_of_no_method = heuristic：没有会用到它的 method
    .advice = 请加上 method = "astar"、"ida" 或 "greedy"，或者删去 heuristic。
manifest_two_blanks = 有两个空格时，只写方向无法说明是哪个空格在移动
    .advice = 请让程序逐个给出路径上的棋盘：在 [output] 下设置 moves = "boards"。
manifest_too_large_for_this_puzzle = { $shape } 的棋盘太大，不能有两个空格，也不能用 cost = "tile"
    .advice = 这两种题最多 10 格。
manifest_no_goal_is_given = 每个用例有自己的目标，但程序得不到目标
    .advice = 请在 stdin、args、files 或 call 中写上 {"{"}goal_rows{"}"} 之类的占位符。
manifest_bad_line = 这不是表示一个棋盘或一步移动的行
    .advice = 请只写一行：棋盘用 {"{"}tiles{"}"}、{"{"}digits{"}"}、{"{"}spaced{"}"}、{"{"}commas{"}"}、{"{"}grid{"}"} 之一；移动按 `moves` 的设置用 {"{"}move{"}"} 或 {"{"}tile{"}"}。旁边可以有 {"{"}manhattan{"}"}、{"{"}misplaced{"}"}、{"{"}number{"}"} 和 {"{"}tile{"}"}。不要同时写 `find`。
manifest_bad_blank = 它不能用来表示空格
    .advice = 请使用不超过 8 个字符（如 _ 或 -1），且不能是某个数字块的编号。不要含双引号和反斜杠；答案是状态列表时也不要含空白。
manifest_unknown_placeholder = { $text } 不是占位符
    .advice = 花括号中可以写 digits、spaced、commas、rows、tiles、grid、height、width，或在它们前面加 goal_。花括号本身请连写两次。
manifest_ambiguous_digits = 某个数字或空格不止一个字符，digits 会有歧义
    .advice = 请改用 spaced 或 commas。
manifest_no_board_is_given = 程序得不到初始状态
    .advice = 请在 stdin、args、files 或 call 中加入 {"{rows}"} 等占位符。
manifest_broken_call = call 不是一个表达式
    .advice = 请检查括号、逗号和引号。它应是一个 Python 或 Java 表达式，末尾不加分号。
manifest_quoted_placeholder = call 中的占位符写在了引号里
    .advice = 请去掉引号：占位符本身就是字符串。
manifest_bad_pattern = 模式有误：{ $cause }
    .advice = 请把它写在单引号中；括号本身要在前面加反斜杠。不支持环视和反向引用。
manifest_pattern_without_group = 模式中没有分组
    .advice = 请用圆括号括住要读取的内容，例如 'path: (.*)'。
manifest_bad_moves = 无法理解 moves
    .advice = 请依次给出上、下、左、右四个词，或者写 "boards" 或 "tiles"。
manifest_clashing_word = '{ $word }' 也可以读作其他移动
    .advice = 匹配不区分大小写，且词可以连写。请使各个词互不混淆，也不与 unsolvable 混淆。
manifest_bad_file_name = '{ $name }' 不是工作目录内的文件名
    .advice = 请使用 output.txt 这样的普通文件名。
manifest_output_is_an_input = { $name } 既是输入文件又是输出文件
    .advice = 输出文件在每次运行前会被删除。请换一个名字。
manifest_bad_due = due 不是带时间的日期
    .advice = 请写成 due = 2026-10-01T23:59:00，或带上时区：2026-10-01T23:59:00+08:00。
manifest_unknown_time_zone = '{ $name }' 不是时区的名称
    .advice = 请写与你同一时区的城市，如 time_zone = "Asia/Shanghai"、"Europe/Berlin" 或 "America/New_York"。
manifest_bad_item_name = '{ $name }' 不能用作评分项的名称
    .advice = 它会用作列名。请使用文字、数字、_ 和 -，且不能与某个部分、其他评分项或 score、name、成绩 等已有的列同名。
manifest_bad_part_name = '{ $name }' 不能用作部分的名称
    .advice = 它会用作列名和文件夹名。请使用字母、数字、_ 和 -，且不能是 sample、secret，或 id、name、score 等 grades.csv 已有的列名。
manifest_part_without_points = 部分 { $name } 没有分值
    .advice = 请为它加上 points = 20 这样的一行。
manifest_all_cases_too_deep = max_depth 使得没有任何有分值的测试留下
    .advice = 请提高它，或添加一个步数更少的棋盘。
manifest_part_without_cases = 部分 { $name } 没有可用的测试集
    .advice = 请添加足够浅且有分值的测试集，或调大它的 max_depth。更换目标状态时，可用 judge new --goal 重新生成测试集。
request_no_such_case = 没有这个名称的分组或测试集
    .advice = 现有分组：{ $groups }。
request_bad_board = 请换一个状态。
request_too_many_boards = 本题的状态太多，无法逐一尝试
    .advice = --max-depth 最大为 { $depth }。不加该选项和 --all 时，将抽样尝试。
request_which_starter = 请指定要显示哪个初始代码文件
request_no_starter = 这道题没有初始代码
    .advice = 请从空文件开始编写。
problem_not_found = 没有这个题目目录，也没有同名的内置题目
problem_did_you_mean = 你是不是想输入 { $name }？
problem_see_the_list = `judge list` 可列出内置题目。题目应写在程序的前面。
problem_no_manifest = 该目录中没有 problem.toml
    .advice = 请指定含有 problem.toml（不是 problem.toml.txt）的目录，或 `judge list` 列出的题目。
problem_is_an_archive = 题目应是目录，而这是 zip 文件
    .advice = 请先解压，再指定含有 problem.toml 的目录。
problem_unreadable = 无法读取：{ $cause }
    .advice = 请确认文件存在且有读取权限。
problem_file_too_large = 超过了 { $limit } 的大小限制
    .advice = 请缩短文件，或拆成多个测试集。
problem_too_many_files = 文件数超过了 { $max } 个
    .advice = 请删除一部分。
problem_no_cases = 这道题没有任何测试集
    .advice = 请把每个状态写入 sample/01.in 或 secret/01.in 这样的文件。
problem_misplaced_case = 放在这里的测试集不会被运行
    .advice = 请移到 sample/、secret/ 或 secret/分组/ 下。分组不能再嵌套。
problem_misnamed_folder = 这个目录下的测试集不会被运行
    .advice = 请改名为 { $expected }。
handout_no_case = sample/ 中没有测试，[sample] 无从对应
    .advice = 请把它的棋盘写入 sample/1.in。
handout_wrong_input = [sample] 的 input 与 sample/ 中的任何测试都不符。在 { $case } 中程序会得到 `{ $line }` 这一行，而其中没有
    .advice = 如果题面用的是另一个棋盘，请把它写入 sample/ 中的 .in 文件。如果是另一种格式，请在 [program] 下描述。
handout_wrong_output = 程序若给出 [sample] 的 output，将无法通过 { $case }。{ $mistake }
    .advice = 如果题面无误，请核对其棋盘和目标状态，并在 [output] 下描述其格式。
handout_no_nodes = 模式 `expanded` 在 [sample] 的 output 中找不到结点数
    .advice = 请使两者一致，或去掉该模式。
problem_hidden_extension = 文件名以 .txt 结尾，不会被当作测试文件
    .advice = 请去掉文件名末尾的 .txt。
problem_duplicate_case = 已有另一个同名的测试集
    .advice = 请重命名或删除其中一个。
problem_answer_without_input = 这个答案文件没有同名的 .in 文件
    .advice = 请补上 .in 文件，或删除此文件。
problem_no_board = 文件中没有棋盘状态
    .advice = 请写入一个状态，或删除此文件。
problem_wrong_rows = 各行的长度与棋盘形状 { $shape }（行数x列数）不符
    .advice = 请重新排列各行，或更正 problem.toml 中的 shape。
problem_board_in_text_file = 文件中是一个棋盘状态，但不会被运行
    .advice = 请把扩展名改为 .in。
problem_several_boards = 文件中有多个棋盘状态
    .advice = 请每个状态单独一个文件，或在 problem.toml 的 [input] 下设置 many = true。
problem_unsolvable = { $board } 无法到达目标 { $goal }，而这道题没有规定无解时的答案
    .advice = 交换任意两个数字即可使其有解；或在 problem.toml 中设置 unsolvable = "-1"。
problem_too_deep_to_solve = 参考搜索无法在预算内求解 { $board }
    .advice = 请换一个离目标更近的状态。
problem_wrong_answer_file_empty_line = 空行
problem_wrong_answer_file = 不是正确答案。{ $mistake }
    .advice = 请改为 { $right }，或删除此文件：评测程序会自行算出答案。judge answers 可以重写全部答案文件。
problem_write_each_tile = 请逐行写出每个数字（各一次），空格用 0 或 x 表示。
problem_cases_of_no_part = 没有任何部分会运行这个测试集
    .advice = 只有目标或形状不同的部分才有自己的测试集，放在 parts/名称/ 下。请移动它，或改正名称。
board_not_a_pair = 每个用例有自己的目标，因此要先写初始状态再写目标，且两者形状相同
board_bad_character = { $character } 不是合法的数字
board_wrong_count = 找到 { $found } 个数字，但 { $shape } 的棋盘（含空格）应有 { $cells } 个
board_not_square = 找到 { $found } 个数字，但正方形棋盘应有 4、9 或 16 个；其他棋盘（至多 16 格）需指定 shape
board_tile_too_high = 数字 { $tile } 太大：最大为 { $highest }，空格用 0 或 x 表示
board_repeated_tile = 数字 { $tile } 重复出现，而 { $missing } 没有出现
