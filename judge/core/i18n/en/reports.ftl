## A student's report

page_reports = Report
page_no_report = No report or picture was found.
page_not_kept = Not copied here, so open these from the download: { $names }
page_earlier_versions = Earlier versions:
page_open_the_original = Open the original
page_document_number = File { $number }
page_report_picture = A picture from the report
page_name_withheld = name hidden
page_pdf_not_shown = This PDF is not shown here. Open the original to read it.

## What the page does not show of a report

page_left_out_picture = A picture that cannot be shown here. It is in the original.
page_left_out_linked_picture = A picture that is not shown: it is on the web, was not found among their files, or is of a kind that cannot be shown.
page_left_out_chart = A chart that cannot be shown here. It is in the original.
page_left_out_drawing = A drawing that cannot be shown here. It is in the original.
page_left_out_object = An object that cannot be shown here. It is in the original.
page_left_out_old_word = This is an old Word file, so its formatting, formulas and footnotes are left out, and its tables may be out of shape. Any pictures that can be shown are at the end.
page_left_out_slides = Only the text and the pictures of these slides are shown.
page_left_out_the_rest = The rest is too long to show here. It is in the original.
page_report_is_empty = No text or picture was found in this file.
page_notebook_is_only_code = This notebook has no text, pictures or tables of its own.
page_report_is_damaged = This file cannot be shown here. It may be damaged, or have a password. Try the original.
page_report_is_too_large = This file is too large or too complex to show here. Open the original.
page_report_is_of_another_kind = A file of this kind cannot be shown here. Open the original.
