## A student's report

page_reports = 实验报告
page_no_report = 没有找到 PDF、Word 文件或图片。
page_not_kept = 以下文件没有复制到这里，请从下载文件中打开：{ $names }
page_earlier_versions = 较早的版本：
