## Copying

similar_groups = Groups whose work is alike
similar_see_the_page = Read each pair side by side in { $page }. It is evidence for you to weigh, and changes no mark.
similar_unread_reports = These reports have no text that the judge can read, so only an exact copy of one is noticed: { $names }
similar_dismissed = Pairs that you have dismissed: { $count }. They stay so, even if new work has come.
similar_from_elsewhere = Pieces of work that --compare brought in: { $count }.
similar_own_work = These bear a student's id or name, so they are taken for that student's own: { $names }
similar_same_text = The programs have the same text.
similar_structure = The programs share { $percent }% of what is uncommon in the structure of the smaller one. Names, comments, layout and order are left aside.
similar_names = Both use names that few others use: { $names }.
similar_comments = Both have { $count ->
    [one] a comment
   *[other] { $count } comments
} that few others have.
similar_wrong_answers = They give the same wrong answer on { $count ->
    [one] one case
   *[other] { $count } cases
}, and few others give it.
similar_expansion_order = Their searches expand the same boards in the same order, and few others' do.
similar_same_report = Their reports are the same file: { $names }.
similar_report_text = Their reports share { $percent }% of the text of the shorter one, apart from what many reports have: { $names }.
similar_nothing_there = it holds no program and no report
similar_what_to_give = Give --compare an earlier results folder, a download, a folder of programs, or one program.
help_similarity_heading = Copying
help_compare = Also compare the class with an earlier results folder, or any programs; may be repeated
help_no_similarity = Do not look for copying
