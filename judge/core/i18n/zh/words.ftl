### Simplified Chinese. `en/words.ftl` explains the form.

## Small words

label_notice = 注意：
label_error = 错误：
comma = ，
semicolon = ；
how_to_resume = 已完成的结果都已保存，再次运行同一命令即可继续。
error_and_more = 另有 { $more } 处错误
error_output = 无法写出报告：{ $cause }
notice_no_isolation = 本机无法隔离程序：程序将以你的权限运行。详见 `judge doctor`。
moves = { $count } 步
students = { $count } 名学生
