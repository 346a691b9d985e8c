## A student's report

page_reports = 实验报告
page_no_report = 没有找到报告或图片。
page_not_kept = 以下文件没有复制到这里，请从下载文件中打开：{ $names }
page_earlier_versions = 较早的版本：
page_open_the_original = 打开原文件
page_document_number = 文件 { $number }
page_report_picture = 报告中的图片
page_name_withheld = 名称已隐藏
page_pdf_not_shown = 这里不显示这份 PDF，请打开原文件阅读。

## What the page does not show of a report

page_left_out_picture = 此处有一张无法显示的图片，请看原文件。
page_left_out_linked_picture = 此处有一张未显示的图片：它在网上、不在提交的文件中，或者格式无法显示。
page_left_out_chart = 此处有一个无法显示的图表，请看原文件。
page_left_out_drawing = 此处有一幅无法显示的绘图，请看原文件。
page_left_out_object = 此处有一个无法显示的对象，请看原文件。
page_left_out_old_word = 这是旧版 Word 文件，格式、公式和脚注没有显示，表格可能错位。能显示的图片都放在末尾。
page_left_out_slides = 这里只显示幻灯片的文字和图片。
page_left_out_the_rest = 其余内容太长，这里没有显示，请看原文件。
page_report_is_empty = 这个文件里没有找到文字或图片。
page_notebook_is_only_code = 这个 notebook 没有说明文字、图片或表格。
page_report_is_damaged = 这个文件无法在这里显示，可能已损坏或设有密码。请试着打开原文件。
page_report_is_too_large = 这个文件太大或太复杂，无法在这里显示。请打开原文件。
page_report_is_of_another_kind = 这种文件无法在这里显示。请打开原文件。
