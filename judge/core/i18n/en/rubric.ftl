## The rubric, void cases and comments on lines

rubric_bad_name = '{ $name }' cannot be the name of a line of the rubric
    .advice = Use up to 60 letters, digits, _ and -, and start with a letter or a digit.
rubric_bad_text = the rubric's line '{ $name }' needs a text of 1 to { $most } characters
    .advice = The student reads it, so say what is wrong.
rubric_not_one_cost = the rubric's line '{ $name }' needs either points or percent
    .advice = Give one of the two, as what the line takes off: points = 5.
rubric_unknown_hint = the rubric's line '{ $name }' follows '{ $code }', which is no hint's code
    .advice = The codes are: { $codes }.
rubric_unknown_item = the rubric's line '{ $name }' is for '{ $item }', which is no item
    .advice = Add it under [marking.items], or leave item out to take the points off the whole mark.
rubric_no_case_to_void = void names '{ $name }', which is no case
    .advice = Give the case's name as the class page shows it, such as "secret/deep/07".
rubric_unknown_line = rubric has '{ $name }', which is no line of the rubric
    .advice = Give the names under [marking.rubric], separated by ;. If this column holds only your own notes, give it another header.
rubric_ticked_and_lifted = rubric has both '{ $name }' and '-{ $name }'
    .advice = The first applies the line, and the second lifts it. Keep one.
rubric_bad_line_comment = line_comments has '{ $text }', which names no line of a file
    .advice = Write each comment on a line of its own, as in: main.py:12: This is never used.
rubric_heading = Rubric:
rubric_line_of_an_item = { $text } ({ $item })
rubric_line_with_its_cost = −{ $points }  { $text }
rubric_in_the_sum = − rubric { $points }
rubric_void_cases = Void, and so given in full whatever the verdict: { $names }.
rubric_comments_heading = Comments on your source:
rubric_comment_place = { $file }, line { $line }:
rubric_comment_on_earlier_work = { $file }, line { $line } of the version that was marked:
rubric_summary = Lines of the rubric
