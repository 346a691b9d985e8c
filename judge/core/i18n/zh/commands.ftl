## judge list

list_cases = { $count } 组测试集
list_any_goal = 每个用例各有目标
list_goal = 目标 { $goal }
list_what_next = `judge list 题目` 查看题面；`judge check 题目 文件` 评测程序。
list_limits_each_case = 每个测试集的限制
list_cpu = CPU 时间 { $cpu }
list_memory = 内存 { $memory }
list_output = 输出 { $output }
list_default = 默认
list_groups = 分组
list_group_cases = { $count } 组
list_points = { $points } 分
list_parts = { $count } 个部分
list_sample_of = { $name }：{ $answer }，{ $points } 分
list_entry = 程序文件为 { $entry }。
answer_steps = 最少步数
answer_path = 任一合法路径
answer_shortest_path = 最短路径
answer_cost = 最小代价
answer_cheapest_path = 一条代价最小的路径
answer_misplaced = 错位数
answer_manhattan = 曼哈顿距离
answer_admissible = 可采纳的启发函数
answer_neighbours = 相邻状态

## Progress

progress_building = 正在编译
progress_running = 正在评测
progress_examining = 正在分析
progress_reading_submissions = 正在读取提交
progress_cases = 个测试集
progress_boards = 个状态
progress_writing_reports = 正在生成报告
progress_about_left = { $done }/{ $all } { $unit }，约剩 { $left }
