## The self-check page

web_language_name = 中文
web_heading = 检查你的程序
web_stays_here = 程序在本页中运行，代码不会离开这台电脑。
web_your_program = 你的程序
web_pick_files = 打开文件…
web_pick_folder = 打开文件夹…
web_restart = 重新开始
web_paste_here = 把 Python 代码粘贴到这里，或把文件、文件夹、zip、Jupyter 笔记本拖到页面上。
web_use_the_folder_button = 无法读取。若是文件夹，请点击“打开文件夹…”。
web_check = 评测
web_hunt = 查找出错的状态
web_stop = 停止
web_try_board = 试运行这个状态
web_watch_board = 观察搜索过程
web_try_this_board = 试运行并查看我的输出
web_their_path = 你的路径
web_their_search = 你的搜索
web_see_the_search = 逐步查看你的搜索过程
web_results = 测试结果
web_starter = 初始代码
web_licences = 许可证
web_starting = 正在启动 Python……
web_running = 第 { $done } / { $all } 个测试集……
web_still_running = 一个状态已运行 { $seconds } 秒。如果程序陷入了死循环，请点击“停止”。
web_opening = 正在打开……
web_code_changed = 代码已修改，这是之前的结果。
web_examining = 正在分析原因……
web_watching = 正在观察搜索过程……
web_hunting = 已试 { $count } 个状态……
web_stopped = 已停止。
web_stopped_hints = 已停止，提示尚未找全。
web_printed_so_far = 程序在停止前的输出
web_printed_nothing = 程序在停止前没有任何输出。
web_practice_cases = 练习
web_no_more_hints = 分析原因提前结束。{ $cause }
web_go_to_line = 转到 { $file } 第 { $line } 行
web_limits = 每个测试集限时 { $cpu }，内存 { $memory }。Python 在浏览器中较慢，因此显示的用时已除以 { $slowdown }。

## The student's code

web_download = 下载
web_editor_help = Ctrl+Enter 评测。Tab 缩进，Esc 后按 Tab 离开。修改只保存在页面中，提交前请先下载。
web_unkept = 浏览器的存储已满或被禁用，无法保存你的代码。关闭或刷新页面前请先下载。
web_versions = 其他版本（{ $count }）
web_version = { $time } · { $names } · { $lines } 行
web_forget_version = 删除
web_forget_for_good = 永久删除这个版本？
web_set_aside = 你之前输入的代码保留在“其他版本”中。
web_newer_elsewhere = 另一个标签页保存了更新的代码，可在“其他版本”中找到。

## Why there is no verdict

web_no_verdict = 无法判定
web_no_score = 有些测试集无法判定，因此不给出得分。
web_what_happened_here = 在本页中的运行情况
web_cannot_check = 无法评测你打开的内容：{ $cause }。
web_give_python = 请打开 Python 程序本身：.py 文件、Jupyter 笔记本，或装有它的小文件夹、普通 zip。
web_give_one_program = 请只打开作为答案的那个程序，以及它导入的文件。
web_use_the_command = 要得到确切结果，请向教师索取 judge 程序和练习文件夹，然后运行：{ $command }
web_other_language = 本页只能运行 Python，而这是 { $name }。
    .advice = 若要改写 Python，请点击“重新开始”。
web_missing_module = 程序导入了 { $module }，而本页只有大部分 Python 标准库和 numpy。
    .advice = 如果搜索用不到它，请删除这条导入。如果它是你自己的文件，请一次打开所有文件。
web_no_system = 程序用到了浏览器没有的功能，例如线程或进程：{ $said }
web_too_deep = 程序的递归深度超过了浏览器的限制。
    .advice = 如果不应该这么深，请检查是否有无穷递归。
web_narrow_integers = 程序在本页中没有通过，但这可能是本页造成的：numpy 的整数、hash() 和 Python 的下标在浏览器中只有 32 位，正式评测时有 64 位。
    .advice = 如果你的数都不超过 2147483647，也没有用 hash() 区分状态，那么问题就出在程序本身。
web_slow_clock = 有些测试集在本页中的用时超过了时限。Python 在浏览器中最多会慢到 { $slowdown } 倍，所以正式评测时不一定超时，也不一定通过。
    .advice = 请加快搜索，或关闭其他程序后重新评测。
web_small_objects = 有些测试集用掉了一半以上的内存限额。Python 对象在浏览器之外最多会大一倍，所以正式评测时不一定能通过。
    .advice = 每个状态只保存一份，并使用字符串或元组。
