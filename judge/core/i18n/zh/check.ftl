## One check

gradescope_autograder_time_ran = 自动评测的总时间已用完，最后的测试集没有运行。请告知教师。
gradescope_window =
    未能评测：程序通过窗口（{ $library }）使用，评测无法操作窗口。
    这个分数不是成绩。请重新提交，或告知教师。
gradescope_not_graded =
    未能评测：{ $reason }。
    这个 0 分不是成绩。请重新提交，或告知教师。
check_give_the_folder = 如果程序还有其他文件，请指定包含所有文件的目录。
check_rerun_one_board = 单独重跑并查看程序的全部输出：{ $command }
check_isolation = 隔离：{ $isolation }
diff_empty = {"  "}（空）
case_heading = 测试集 { $name }：
case_board_in_group_name = 学生能看到分组 { $group } 的名字，而这个名字可能写出了一个隐藏状态
    .advice = 请给这个目录改名；如果 [points] 中有它，也请一并修改。
case_standard_output = 标准输出：
case_standard_error = 标准错误：
case_boards = { $count } 个状态
case_input = 测试输入：
case_one_shortest_path = {"   "}（最短路径之一）
case_one_cheapest_path = {"   "}（一条代价最小的路径）
case_expected = 预期输出：
case_actual = 实际输出：
case_before_move = 第 { $number } 步之前
case_ended_at = 最终状态
case_start = 初始状态
case_goal = 目标状态
case_call = 调用：
case_arguments = 命令行参数：
case_file = 文件 { $file }：
case_written_to = 写入 { $file }：
case_returns = 返回：
case_handout = 题面样例：
case_prints = 输出：
text_more_lines = …（已省略若干行）
summary_search = 搜索方法：
summary_search_at_no_cost = 搜索方法（不扣分）：
summary_skipped = 连续 { $count } 个测试集超时，已跳过更深的测试集。
summary_skipped_after_limits = 连续 { $count } 个测试集因超出限制而被终止，已跳过更深的测试集。
summary_heuristic_at_no_cost = 启发函数（不扣分）：
summary_heuristic = 启发函数：
summary_advice_at_no_cost = 建议（不扣分）：
summary_hint = 提示：
summary_adapted = 适配：
summary_adapted_right = 搜索是对的，只是输入输出不符合题目要求。按下面的提示修改后，{ $total } 个测试集全部可以通过。
summary_adapted_right_so_far = 按下面的提示改好输入输出后，这 { $total } 个测试集可以通过。本题的其他测试集没有运行。
summary_adapted_partly = 按下面的提示改好输入输出后，可通过 { $total } 个测试集中的 { $passed } 个。
summary_adapted_for_nothing = { $finding }这样可得 { $score }/{ $max } 分，但要改好之后才计分。
summary_adapted_for_credit = { $finding }这样可得 { $score }/{ $max } 分，本题按 { $percent }% 计：目前计 { $earned } 分。
summary_points = { $score }/{ $max_score } 分
summary_passed = { $passed }/{ $total } 通过。
summary_all_passed = { $passed }/{ $total } 全部通过。
summary_some_failed = { $passed }/{ $total } 通过。共有{ $total }组测试集，其中有{ $failed }组测试结果不匹配。
summary_score = 得分：{ $score }/{ $max }
summary_last_line = { $english }（{ $local }）
summary_of_parts = [{ $parts }]{" "}

## Hunts

hunt_shallowest_failure_found = 找到的最简单的出错状态（距目标 { $moves }）：
hunt_failure_unsolvable_board = 在无解状态上出错：
hunt_fails_only_together = 只有这些状态一起输入时才会出错。测试文件的内容如下：
hunt_correct_every_solvable = 在所有可解状态上都正确。
hunt_many_goals = 每个棋盘配了各自的目标。
hunt_no_failing_board = 没有找到出错的状态。
hunt_adapted = 程序按题目要求的方式运行时不能通过，因此改用它能工作的形式来查错。
hunt_boards_tried = 已尝试 { GROUPED($tried) } 个状态（可解状态共 { GROUPED($all) } 个）。
hunt_boards_tried_sample = 已抽样尝试 { GROUPED($tried) } 个状态（本题状态太多，无法全部尝试）。
hunt_boards_resumed = 其中 { GROUPED($resumed) } 个是中断之前运行的。
hunt_right_to_depth = 距目标 { $moves }以内的状态已全部尝试。
hunt_left_one_running = 时间用完时，有一个状态已运行了数秒，未计入结果。
hunt_give_more_seconds = 可用 --seconds 延长时间。
