### English. A message with `.advice` says what is wrong, and then what to do about it.
### GROUPED writes a number as 181,440. Spaces at the ends of a message are written {" "}.

## Small words

label_notice = notice:{" "}
label_error = error:{" "}
comma = ,{" "}
semicolon = ;{" "}
how_to_resume = The results so far are stored. The same command will go on from there.
error_and_more = and { $more } more
error_output = cannot write the report: { $cause }
notice_no_isolation = This machine offers no isolation: the program runs with your rights. See `judge doctor`.
moves = { $count ->
     [one] { $count } move
    *[other] { $count } moves
}
students = { $count ->
     [one] { $count } student
    *[other] { $count } students
}
