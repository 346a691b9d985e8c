## The class page. Its script fills the variables in, so they cannot select a plural

page_private = 仅供教师使用：本页含有隐藏测试集。
page_students = 学生
page_mean = 平均分
page_median = 中位数
page_no_score = 暂无成绩
page_sent_nothing = 未提交
page_distribution = 成绩分布
page_hardest = 未通过人数最多的测试集
page_faults = 最常见的错误
page_none = 无
page_depth = 深度 { $depth }
page_unsolvable = 无解
page_search = 搜索表格（/）
page_shown = { $shown } / { $all }
page_id = 学号
page_name = 姓名
page_score = 成绩
page_verdict = 结果
page_language = 语言
page_late = 迟交
page_overridden = 教师处理
page_adapted_tag = 适配后 { $score }
page_method = 搜索方法
page_skip = 跳到学生列表
page_maximum = 满分
page_verdicts = 评测结果
page_verdicts_note = 按第一个未通过的测试集统计人数。
page_hardest_note = 程序能运行、但未通过或跳过该测试集的人数。
page_faults_note = 有此问题的人数，一人可有多个问题。
page_misconceptions = 常见误解
page_misconceptions_note = 搜索过程中出现此问题的人数，包括得满分的学生。
page_more = 另有 { $count } 项未显示。
page_more_tied = 另有 { $count } 项未显示，其中 { $tied } 项与最后一项并列。
page_show_all = 在表格中显示全部 { $count } 人
page_start_marking = 开始评分
page_everyone = 全部
page_to_mark = 待评分
page_not_accepted = 未通过
page_to_review = 需复核
page_are_late = 迟交
page_nobody = 没有符合条件的学生。
page_show_everyone = 显示全部学生
page_no_such_student = 没有学号为 { $id } 的学生。
page_late_by = 迟交 { $days } 天
page_typed = 已填写
page_typed_score = 已填写：{ $score }
page_cases = 测试
page_lateness = 迟交扣分
page_adjusted = 调整
page_previous = 上一个
page_next = 下一个
page_place = { $filter }：{ $number } / { $all }
page_next_step = 下一步：
page_result = 结果
page_cases_passed = 通过 { $passed } / { $all } 个测试集，得 { $score } / { $max } 分
page_not_graded = 没有评测任何程序
page_passed = 通过
page_points = 得分
page_told = 提示。这里可能引用隐藏测试集的状态，学生的反馈中只会用公开的状态：
page_source_cut = 中间部分已省略，其后各行不显示行号。完整的源代码在 { $folder }。
page_either_counts = 预期输出只是正确答案之一，学生的答案同样正确。
page_field_item = { $name }（满分 { $points }）
page_field_days = 迟交天数
page_field_comment = 评语
page_comment_is_read = 学生会看到
page_exceptions = 人工处理或修改成绩
page_field_entry = 要运行的文件
page_field_files = 替换文件（相对于结果目录的路径）
page_field_adjustment = 加减分（扣分写负数）
page_field_score = 直接给总成绩（满分 { $max }）
page_replaced = 填写的总成绩取代其他各项。
page_run_again = 重新评测后才有测试得分。
page_keys = Enter：下一个。Shift+Enter：上一个。评语中用 Ctrl+Enter。空格：翻页。Esc：返回全班。
page_keys_outside_boxes = 在输入框之外，数字键评分，L 跳到源代码的行号。
page_out_of_range = 请填写 0 到 { $max } 之间的数。
page_not_days = 请填写整数天数。
page_not_a_number = 请填写数字。
page_signed_score = 成绩不能带正负号。加减分请填在上一栏。
page_score_and_adjustment = 加减分与总成绩只能填一项。
page_above_the_maximum = 这超过了满分 { $max }。确定吗？
page_confirm = 确定是 { $number }
page_not_kept_by_browser = 此浏览器不会保留填写的内容。离开页面前请先保存。
page_save = 保存评分
page_save_some = 保存评分（{ $count }）
page_all_saved = ✓ 已保存
page_mend_first = 尚未保存。请先更正 { $student } 的填写内容。
page_saved = { $name } 已下载，其中包含原有的各行。请把它移到 { $path }（替换原文件），在上次运行评测的目录中运行下面的命令，再刷新本页：
page_saved_by_two = 如果你是第二位评阅人，把这个文件发给教师即可。教师可把它拖入批改台，或用 --overrides 提供。
page_contested = 在你填写之后，另有人对以下学生做了决定。请查看其历史记录；再填一次你的值即可取代对方的，否则两者会冲突：{ $names }
page_field_same_as = 与此学号是同一人（本行随后消失）
page_field_partner = 同组成员：学号，用 ; 分隔
page_field_note = 内部备注
page_note_is_private = 仅评阅人可见
page_filter_and_search = { $filter }，含“{ $words }”
page_left_out = 加宽窗口后还会显示：{ $columns }
page_particulars = 各组得分与测量结果
page_void = 已作废
page_void_note = 此测试集已作废：提交了程序的学生都得到它的分数。
page_rubric = 评分细则
page_lines_note = 适用各条细则的人数。
page_lines_of_no_item = 从总分中扣除
page_hinted = 因提示 { $code } 自动勾选
page_lifted = 有提示 { $code }，但已撤销
page_typed_mark_stands = 以填写的分数为准，这些细则不再扣分。
page_unknown_lines = 评分细则中已没有：{ $names }
page_full_marks = 未评分的项目给满分
page_how_to_comment = 点击行号可添加批注
page_comment_on_line = 批注第 { $line } 行
page_line_comment = { $place } · 学生会看到
page_remove = 删除
page_stray_comments = 未显示的行上的批注
page_hide_names = 隐藏姓名
page_stand_in = 学生 { $number }
page_outside_stand_in = 其他作业 { $number }
page_tags = 标记
page_names_are_hidden = 姓名已隐藏。
page_more_with_names = 显示姓名后，才能指定要运行的文件、替换文件或合并学生。
page_similar = 相似的作业
page_similar_note = 这些作业有其他人少有的共同之处，最相似的排在最前。这只是供人判断的线索：不影响成绩，学生也看不到。
page_nothing_similar = 没有相似到需要查看的作业。
page_all_dismissed = 每一对都已排除。
page_group = { $count } 份相似：
page_pair = { $a } 与 { $b }
page_more_groups = 其余各组（{ $count }）
page_more_pairs = 其余各对（{ $count }）
page_dismissed_pairs = 已排除（{ $count } 对）
page_unread_reports = 无法读出文字、只按整个文件比较的报告（{ $count }）
page_no_such_pair = 本次结果中没有列出这一对。
page_likeness = 相似度
page_pair_note = 这只是供人判断的线索，不能说明是谁参考了谁，也不影响成绩。
page_outside = 来自 --compare
page_open_it_there = 这份作业没有复制到结果目录中，请按上面的路径打开。
page_dismiss_pair = 排除
page_restore_pair = 恢复
page_dismissed = 已排除
page_passage = 片段 { $number }：在另一侧显示
page_passage_place = 相似片段 { $number } / { $all }
page_previous_passage = 上一个片段
page_next_passage = 下一个片段
page_no_passages = 没有可标出的片段，下面是双方完整的作业。
page_passage_keys = ← →：切换片段。
page_pair_keys = N：下一对。P：上一对。D：排除或恢复。Esc：返回全班。
page_history = 历史记录
page_dismiss = 知道了
page_close = 关闭
page_time = CPU 时间与深度
page_limit = 时限
page_depth_axis = 深度
page_input = 测试输入
page_boards = { $count } 个状态之一
page_expected = 预期输出
page_actual = 实际输出
page_empty = （空）
page_source = 源代码
page_their_path = 学生的路径
page_cheapest_path = 代价最小的路径之一
page_cost = 累计代价：{ $cost }
page_shortest_path = 最短路径之一
page_goal = 目标状态
page_start = 回到开始
page_back = 上一步
page_play = 播放
page_pause = 暂停
page_forward = 下一步
page_end = 跳到最后
page_move = 第 { $number } 步，共 { $all } 步
page_reached = { $count } 步后到达目标状态。
page_missed = 路径在此结束，没有到达目标状态。
page_off_board = 第 { $number } 步 '{ $letter }' 把空格移出了棋盘。
page_not_a_move = 第 { $number } 个字符 '{ $letter }' 不是合法的移动。
page_cut_short = 路径过长，其余部分未保存。
page_watched = 逐步查看搜索过程
page_tree = 搜索树
page_tree_help = 用方向键逐步查看。拖动可移动搜索树，点击一个状态可跳到扩展它的那一步。
page_tree_is_cut = 只画出了前 { $count } 次扩展。
page_whole_tree = 整棵搜索树。点击可跳到相应位置。
page_step_slider = 扩展次数
page_step = 第 { $number } 次扩展，共 { $all } 次
page_step_counts = 已扩展 { $expanded } 个，等待中 { $waiting } 个
page_node_current = 本次取出
page_node_expanded = 已扩展
page_node_waiting = 等待中
page_node_target = 目标状态
page_node_route = 从初始状态来的路径
page_wrong_step = 第一次出错的扩展
page_own_numbers = 以上是本应依据的数值，搜索树中显示的是程序自己的数值。
page_go_to_wrong_step = 跳到第 { $number } 次扩展
page_was_taken = 被取出
page_was_waiting = 被跳过
page_taken_at = 取出状态的位置：{ $place }
page_effort = 扩展节点数与深度
page_effort_point = 深度 { $depth }：扩展 { $count } 个
page_their_search = 学生的搜索
page_reference_search = 参考 A*

## The table's further columns. Their codes are short English words, which the sheets have too

column_kind_of_search = 搜索类型
column_admissible = 可采纳
column_admissible_in_part = { $part }：可采纳
column_code = { $code ->
     [yes] 是
     [no] 否
     [informed] 启发式
     [uninformed] 盲目
     [precomputed] 预先计算
     [unknown] 未知
     [astar] A*
     [ida] IDA*
     [greedy] 贪心
     [bfs] 广度优先
     [ucs] 一致代价
     [dfs] 深度优先
     [ids] 迭代加深
     [two-way] 双向
     [lookup] 打表
     [zero] 恒为 0
     [manhattan] 曼哈顿
     [manhattan-with-blank] 曼哈顿（计空格）
     [manhattan-by-tile] 曼哈顿（加权）
     [misplaced-tiles] 错位数
     [misplaced-tiles-with-blank] 错位数（计空格）
     [misplaced-by-tile] 错位数（加权）
     [linear-conflict] 线性冲突
     [linear-conflict-by-pairs] 线性冲突（逐对）
     [euclidean] 欧氏距离
     [index-difference] 下标之差
     [index-difference-with-blank] 下标之差（计空格）
     [digit-difference] 数字之差
    *[other] 自己设计
}
