## The rubric, void cases and comments on lines

rubric_bad_name = “{ $name }”不能用作评分细则条目的名称
    .advice = 请使用字母、数字、_ 和 -，不超过 60 个字节，并以字母或数字开头。
rubric_bad_text = 评分细则条目“{ $name }”需要 1 到 { $most } 个字符的 text
    .advice = 学生会读到这段文字，请写明问题所在。
rubric_not_one_cost = 评分细则条目“{ $name }”需要 points 或 percent 中的一个
    .advice = 请只写其中一个，表示这一条扣多少，例如 points = 5。
rubric_unknown_hint = 评分细则条目“{ $name }”的 when 是“{ $code }”，没有这个提示代码
    .advice = 可用的代码有：{ $codes }。
rubric_unknown_item = 评分细则条目“{ $name }”属于“{ $item }”，但没有这个评分项
    .advice = 请在 [marking.items] 下添加它；或者去掉 item，从总成绩中扣分。
rubric_no_case_to_void = void 中的“{ $name }”不是任何测试集
    .advice = 请按班级页面上显示的名称填写，例如 "secret/deep/07"。
rubric_unknown_line = rubric 中的“{ $name }”不是评分细则的条目
    .advice = 请填写 [marking.rubric] 下的名称，用 ; 分隔。如果这一列只是你自己的备注，请换一个表头。
rubric_ticked_and_lifted = rubric 中同时有“{ $name }”和“-{ $name }”
    .advice = 前者表示适用这一条，后者表示撤销这一条。请只保留一个。
rubric_bad_line_comment = line_comments 中的“{ $text }”没有指明文件和行号
    .advice = 每条批注单独写一行，例如：main.py:12: 这个变量没有用到。
rubric_heading = 评分细则：
rubric_line_of_an_item = { $text }（{ $item }）
rubric_line_with_its_cost = −{ $points }  { $text }
rubric_in_the_sum = − 评分细则 { $points }
rubric_void_cases = 以下测试集已作废，无论结果如何都给满分：{ $names }。
rubric_comments_heading = 对源代码的批注：
rubric_comment_place = { $file } 第 { $line } 行：
rubric_comment_on_earlier_work = { $file } 第 { $line } 行（批改时的版本）：
rubric_summary = 评分细则条目
