## 雷同

similar_groups = 作业相似的分组
similar_see_the_page = 请在 { $page } 中逐对并排查看。这只是供您判断的线索，不影响任何成绩。
similar_unread_reports = 无法读出这些报告的文字，因此只能发现与之完全相同的文件：{ $names }
similar_dismissed = 您已排除 { $count } 对。即使之后有新的提交，它们仍保持排除。
similar_from_elsewhere = --compare 引入了 { $count } 份作业。
similar_own_work = 以下作业带有某位学生的学号或姓名，视为其本人的作业：{ $names }
similar_same_text = 两个程序的文本相同。
similar_structure = 较小程序的结构中不常见的部分，有 { $percent }% 也出现在另一个程序里。命名、注释、排版和顺序不计。
similar_names = 两者都用了别人很少用的名字：{ $names }。
similar_comments = 两者有 { $count } 条相同的注释，别人很少有。
similar_wrong_answers = 两者在 { $count } 个用例上给出相同的错误答案，别人很少给出这些答案。
similar_expansion_order = 两者的搜索按相同的顺序扩展相同的状态，别人很少如此。
similar_same_report = 两份报告是同一个文件：{ $names }。
similar_report_text = 除去许多报告共有的内容，两份报告中较短的一份有 { $percent }% 的文字与另一份相同：{ $names }。
similar_nothing_there = 里面没有程序，也没有报告
similar_what_to_give = --compare 可以是以前的结果目录、下载包、存放程序的目录或单个程序。
help_similarity_heading = 雷同检查
help_compare = 同时与以前的结果目录或任意程序比较；可以重复
help_no_similarity = 不检查雷同
