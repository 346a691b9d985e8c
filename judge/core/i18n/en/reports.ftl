## A student's report

page_reports = Report
page_no_report = No PDF, Word file or picture was found.
page_not_kept = Not copied here, so open these from the download: { $names }
page_earlier_versions = Earlier versions:
