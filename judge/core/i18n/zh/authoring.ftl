## Making, validating and exporting problems

authoring_made_secret_case = 已生成 { $dir }，含 { $cases } 个隐藏测试集。请勿公开：problem.toml 中有生成它们的种子。
authoring_left_out_for_the_old_goal = 原有的标题、题面、初始代码和示例程序针对的是旧的目标状态，因此没有复制。请添加你自己的。
authoring_points_named_none = 原有的 [points] 不含新的分组，因此已重新分配分值。
authoring_due_left_out = 截止时间 { $due } 没有复制。请在 [marking] 下用 due 写上本学期的截止时间。
authoring_added_limits = 已写入 problem.toml，可在其中修改：{ $limits }
authoring_added_depths = 为使按指定方法写出的朴素解法能得满分，已设置：{ $depths }
authoring_depth_of_a_part = { $part } 的 max_depth = { $depth }
authoring_how_to_change_depths = 要降低要求，请在 problem.toml 中调低 max_depth。要提高要求，请调高它，再运行：judge new OTHER --from { $dir }
authoring_no_method = 没有指定方法，因此测试覆盖所有深度，朴素的解法可能超时。要得到适合课程的深度，请在草稿中写上 method = "astar" 和 heuristic = "manhattan"，或你要求的方法。
authoring_deeper_than_plain = 用线性表逐个查找的正确解法在较深的测试上可能超时。要让它得满分，请在 problem.toml 中设置：{ $depths }
authoring_unrun_samples = 这些样例比 max_depth 更深，不会运行：{ $list }
authoring_how_to_drop_a_part = 各部分及其分值：{ $parts }。要去掉某一部分，请从 problem.toml 中删除它的表，并把它的分值分给其他部分。
authoring_short_seed = 学生也有同样的生成器，这么短的种子可能被猜到。
authoring_students_judge_export = 发给学生的版本：judge export { $dir } --to student --out practice.zip
authoring_not_copied = 未复制：{ $list }
authoring_board_is_there_already = { $board } 已在 { $case } 中。
authoring_added_too_deep = 这个用例的步数超过了 max_depth，调高 max_depth 之后才会运行。
authoring_added_answer = 已添加 { $file }，答案为“{ $answer }”。
authoring_wrote_practice_cases = 已生成 { $out }，其中只有练习用的测试集，不含任何隐藏内容。用法见其中的 README。
authoring_practice_of_another_depth = 有 { $of_another_depth } 个隐藏测试集找不到同样深度的其他状态，练习用的是深度最接近的状态。
authoring_wrote_upload_autograder = 已生成 { $out }。请把它作为自动评测程序上传，并把作业总分设为 { $points }。
authoring_container_too_small = 一个测试集总共可能需要 { $memory } 内存，而 Gradescope 默认的容器只有约 { $default }。请在作业设置中选择更大的容器。
authoring_only_samples_students = 题目只有学生可见的样例。`judge new` 可生成隐藏测试集。
authoring_wrote_pass_fail = 已生成 { $out }。该格式只判定是否通过，不含分值。
authoring_statement_plain_ascii = 导出的题面只含 ASCII 字符，中文等字符已变为 ?。请修改 problem_statement/problem.en.tex。
authoring_no_accepted_example = 题目包中没有正确的示例程序，而 Kattis 要求至少有一个。请在 submissions/accepted 下放入一个。
authoring_python_must_read = 在该平台上 Python 必须从标准输入读取。请修改题面。
validate_valid = 有效
validate_not_valid = 无效
level_error = 错误
level_warning = 警告
level_notice = 注意
validate_valid_problems = 有效的题目：{ $valid }/{ $all }。
finding_flaw = { $cause }。{ $advice }
finding_solvers_disagree = 评测程序的两种求解方法对 { $board } 的结果不一致。这是评测程序的缺陷，请反馈。
finding_wrong_verdict_on = （{ $case }）
finding_wrong_verdict = 所在目录表示应为“{ $expected }”，实际为“{ $found }”{ $place }。
finding_unknown_verdict = 目录名不是评测结果。可用的有 accepted、wrong_answer、time_limit_exceeded、memory_limit_exceeded、output_limit_exceeded、runtime_error、compile_error。
finding_misplaced_example = 放在这里的示例程序不会被运行。请移到对应评测结果的目录下，如 submissions/accepted。
finding_group_without_points = { $group } 没有分值，答错也不扣分。请在 [points] 下为它设置分值。
finding_heavy_case = 这一个简单的测试就占 { $max } 分中的 { $points } 分，一处小错就会失去至少十分之一的成绩。请用 judge add 添加类似的棋盘，或降低其分组的分值。
finding_duplicate = { $board } 与 { $first } 重复。
finding_secret_is_sample = { $board } 已在 { $sample } 中公开。
finding_shallow = 最深的测试集深度只有 { $deepest_case }，而状态的深度可达 { $deepest_board }。`judge new` 可生成各种深度的测试集。
finding_survivor_depth = 深度不超过 { $depth } 的
finding_survivor = { $bug }的程序能通过所有{ $so_far }计分测试集（{ $variants } 种变体）。补充测试集：judge add { $problem } { $boards }
finding_near_limit = 在 { $case } 上用时 { $cpu }（限制为 { $limit }），在较慢的机器上可能超时。
finding_convention_untried = 还没有程序按这种约定运行过。请把一个正确的程序放入 submissions/accepted/。
finding_patterns_find_no_answer = 评测写不出任何能被 find 和 count 读取的正确输出。请检查它们，并把一个正确的程序放入 submissions/accepted/。
bug_counts_the_blank = 启发函数计入空格
bug_never_updates = 不更新 OPEN 表中的结点
bug_index_difference = 以下标之差为启发函数
bug_weighted = 给启发函数加权
bug_greedy = 使用贪心搜索
bug_early_goal_test = 生成结点时就判断目标且启发函数较差
bug_conflicts_by_pairs = 逐对计算线性冲突
bug_ignores_cost = 把每一步的代价都当作 1
bug_ucs_early_goal_test = 在一致代价搜索中生成结点时就判断目标
bug_ucs_never_updates = 在一致代价搜索中不更新 OPEN 表中的结点
bug_forgets_a_blank = 只移动第一个空格
finding_one_goal = 所有计分用例的目标都相同，因此不读目标的程序也能通过。`judge new` 可以生成目标各不相同的用例。
bug_wraps_rows = 允许空格跨行移动
bug_depth_cap = 深度超过 { $cap } 就放弃
authoring_no_check_page = 这个 judge 没有附带自测页面
authoring_not_the_check_page = 这不是自测页面
authoring_how_to_get_the_page = 请从发布页下载 check.html，或在源码目录中用 scripts/build-web.sh 生成，再用 --page 指定。wheel 安装包已自带。
authoring_wrote_no_page = 其中没有 check.html，学生需要自行安装 judge。{ $how }
authoring_wrote_the_page = 已生成 { $out }，其中只有练习用的测试集，不含任何隐藏内容。学生下载后用浏览器打开即可。
readme_start =
    { $title }：练习包

    请先解压。题目说明见 statement 文件，初始代码（如果有）在 starter/ 中。
    这里的测试集（包括 secret/ 中的）仅供练习。正式评分使用深度相同的其他状态。
readme_in_a_browser =
    检查 Python 程序（无需安装）：
    用 Chrome、Edge 或 Firefox 打开 check.html，把你的文件拖到页面上。不需要联网。
readme_with_the_command =
    用 judge 检查 Python、C、C++、Java 或 Rust 程序：
    1. 向教师索取适合你的系统的 .whl 文件，并安装：pip install 文件名.whl
    2. 在 { $folder } 所在的目录中打开终端，把 my.py 换成你的文件名：

       judge doctor                     查看本机能运行哪些语言
       judge check { $folder } my.py    通过则显示 Accepted，否则说明错在哪里
       judge hunt { $folder } my.py     在测试集之外查错
toolchain_install_windows = 请先安装，再打开一个新的终端：{ $command }
toolchain_install_macos = 请先安装：{ $command }
class_not_isolated_on_windows =
    建议在 WSL 中评测，那里可以隔离程序：运行 wsl --install，再在其中的 Ubuntu 里安装 judge。
    也可以使用 Linux 电脑或虚拟机。
    只有在不存有任何重要文件的电脑上，才可以加上 --isolation none。
authoring_exists = 已经存在
    .advice = 请换一个名称，或先删除它。
authoring_io = 请检查路径、权限和剩余空间。
authoring_no_problems = 该路径及其下没有题目
    .advice = 题目是含有 problem.toml 的目录。
authoring_is_bundled = 内置题目不能修改
    .advice = 请先用 `judge new` 生成自己的题目。
authoring_not_a_folder_name = 生成的是目录，不能是 zip
    .advice = 请去掉 .zip。
authoring_no_such_group = 没有该分组
    .advice = 现有分组：{ $groups }。
authoring_no_boards_for = { $group } 所在深度的状态都已被使用
    .advice = 请把该分组并入其他分组。
authoring_not_a_linux_judge = Gradescope 需要为 x86-64 Linux 编译的 judge
    .advice = 请用 --judge 路径 指定。
authoring_not_a_kattis_name = Kattis 题目包的名称只能包含小写字母和数字
    .advice = 请另选 --out。
authoring_not_for_kattis = Kattis 无法表达 { $keys }
    .advice = 它只能运行一个使用标准输入输出的程序。请导出到 Gradescope，或使用 judge grade。
authoring_no_examples = 题目中没有可用来生成示例班级的程序
    .advice = 请把你的参考解放入它的 submissions/accepted/ 目录，有错的程序可放入 submissions/wrong_answer/。
authoring_wrote_a_class = 已生成示例班级。评测它：judge grade { $problem } { $download } --gradebook { $gradebook } --out rehearsal
sample_class_letters = 甲乙丙丁戊己庚辛壬癸
sample_class_name = 学生{ $letter }
sample_class_folder = { $id }-{ $name }
sample_class_header = 学号,姓名,成绩（满分100）,评语
sample_class_row = { $id },{ $name },,
sample_class_report = 这里是实验报告。
authoring_rewrote_answers = 已重写 { $count } 个答案文件。
