## The self-check page

web_language_name = English
web_heading = Check your program
web_stays_here = It runs in this page. Your code does not leave this computer.
web_your_program = Your program
web_pick_files = Open files…
web_pick_folder = Open a folder…
web_restart = Start again
web_paste_here = Paste your Python here, or drop a file, folder, zip or notebook on the page.
web_use_the_folder_button = That could not be read. For a folder, press "Open a folder…".
web_check = Check
web_hunt = Hunt for a failing board
web_stop = Stop
web_try_board = Try this board
web_watch_board = Watch it
web_try_this_board = Run it with my prints
web_their_path = Your path
web_their_search = Your search
web_see_the_search = See your search, step by step
web_results = Results
web_starter = The starter
web_licences = Licences
web_starting = Starting Python…
web_running = Case { $done } of { $all }…
web_still_running = One board has been running for { $seconds } s. If your program is in an endless loop, press Stop.
web_opening = Opening…
web_code_changed = The code has changed since this result.
web_examining = Looking for hints…
web_watching = Watching the search…
web_hunting = Boards tried: { $count }…
web_stopped = Stopped.
web_stopped_hints = Stopped before all the hints were found.
web_printed_so_far = What the program had printed when it was stopped
web_printed_nothing = The program had printed nothing when it was stopped.
web_practice_cases = practice
web_no_more_hints = The search for hints ended early. { $cause }
web_go_to_line = Go to line { $line } of { $file }
web_limits = Each case may take { $cpu } and { $memory }. Python is slower in a browser, so the times shown are divided by { $slowdown }.

## The student's code

web_download = Download
web_editor_help = Ctrl+Enter checks. Tab indents; press Esc first to leave the editor. Edits stay in the page, so download your code to hand it in.
web_unkept = This browser cannot keep your code: its storage is full or turned off. Download it before you close or reload the page.
web_versions = Other versions ({ $count })
web_version = { $time } · { $names } · lines: { $lines }
web_forget_version = Delete
web_forget_for_good = Delete this version for good?
web_set_aside = The code that you had typed is kept under "Other versions".
web_newer_elsewhere = Another tab has saved newer code. It is under "Other versions".

## Why there is no verdict

web_no_verdict = No verdict
web_no_score = There is no score, since some cases are in doubt.
web_what_happened_here = What happened in this page
web_cannot_check = What you opened cannot be checked: { $cause }.
web_give_python = Open your Python program itself: a .py file or a notebook, or a small folder or plain zip that holds it.
web_give_one_program = Open just the one that is your answer, with the files that it imports.
web_use_the_command = To be sure, ask your instructor for the judge and the practice folder, and run: { $command }
web_other_language = This page runs only Python, and this is { $name }.
    .advice = To write Python instead, press "Start again".
web_missing_module = The program imports { $module }, which this page does not have. It has most of Python's own library, and numpy.
    .advice = If the search does not need it, remove the import. If it is a file of yours, open all your files at once.
web_no_system = The program needs what a browser does not have, such as a thread or a process: { $said }
web_too_deep = The program's recursion went deeper than a browser allows.
    .advice = If it should not be deep, look for a recursion that does not end.
web_narrow_integers = The program fails here, but that may be the page's fault: numpy's integers, hash() and Python's indices have 32 bits in a browser, and 64 when it is graded.
    .advice = If none of your numbers passes 2,147,483,647 and you do not tell boards apart by hash(), the failure is your program's own.
web_slow_clock = Some cases took longer here than the time limit. Python is up to { $slowdown } times slower in a browser, so they may or may not pass when it is graded.
    .advice = Make the search faster, or close other programs and check again.
web_small_objects = Some cases took over half of the memory limit. Python's objects are up to twice as large outside a browser, so they may or may not pass when it is graded.
    .advice = Store each board once, as a string or a tuple.
