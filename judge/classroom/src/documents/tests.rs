use std::io::{Cursor, Read, Seek, SeekFrom, Write};
use std::path::Path;

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::tree::{self, Kind, Node};
use super::{Document, MAX_UNPACKED_BYTES, Unreadable, read};

const REPORTS: [&str; 10] = [
    "en.pdf",
    "en.xelatex.pdf",
    "en.docx",
    "en.doc",
    "zh.pdf",
    "zh.cid.pdf",
    "zh.xelatex.pdf",
    "zh.docx",
    "zh.doc",
    "zh.odt",
];

fn report(name: &str) -> Vec<u8> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/reports");
    std::fs::read(folder.join(name)).unwrap()
}

fn text_of(bytes: &[u8]) -> Option<String> {
    let text = tree::plain_text(&read("docx", bytes).ok()?.document.nodes);
    if text.is_empty() {
        return None;
    }
    Some(text)
}

/// Writes what is read on one line, as in `Paragraph(Strong(text))`.
fn outline(extension: &str, bytes: impl AsRef<[u8]>) -> String {
    outline_of(&read(extension, bytes.as_ref()).unwrap().document.nodes)
}

fn outline_of(nodes: &[Node]) -> String {
    let of_one = |node: &Node| match node {
        Node::Text(text) => text.clone(),
        Node::Picture(_) => "[picture]".to_owned(),
        Node::LinkedPicture(address) => format!("[at {address}]"),
        Node::LeftOut { what, name } => format!("[no {what:?} {name}]"),
        Node::Element(element) => {
            let kind = match &element.kind {
                Kind::Heading { level } => format!("H{level}"),
                Kind::Paragraph => "P".to_owned(),
                Kind::Item { marker, .. } => marker.clone(),
                Kind::Cell { columns, .. } => format!("Cell{columns}"),
                other => format!("{other:?}"),
            };
            format!("{kind}({})", outline_of(&element.children))
        }
    };
    nodes.iter().map(of_one).collect()
}

#[track_caller]
fn assert_in_order(outline: &str, parts: &[&str]) {
    let mut rest = outline;
    for part in parts {
        let found = rest.split_once(part);
        (_, rest) = found.unwrap_or_else(|| panic!("{part} is not in its place in {outline}"));
    }
}

/// Gives the text from which a report was made, which is `zh.txt` for `zh.pdf`.
fn source_of(name: &str) -> String {
    let (language, _) = name.split_once('.').unwrap();
    String::from_utf8(report(&format!("{language}.txt"))).unwrap()
}

fn without_white_space(text: &str) -> String {
    text.split_whitespace().collect()
}

fn zip_of(files: &[(&str, &str)]) -> Vec<u8> {
    let options = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        writer.start_file(*name, options).unwrap();
        writer.write_all(content.as_bytes()).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

/// Makes a PDF of one page, whose font `/F` is Chinese and has the given encoding.
fn pdf_of(encoding: &str, ordering: &str, drawing: &str) -> Vec<u8> {
    let length = drawing.len();
    let pdf = format!(
        "%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 99 99]/Contents 4 0 R
  /Resources<</Font<</F 5 0 R>>>>>> endobj
4 0 obj <</Length {length}>> stream
{drawing}
endstream endobj
5 0 obj <</Type/Font/Subtype/Type0/BaseFont/SimSun/Encoding/{encoding}/DescendantFonts[<<
  /Type/Font/Subtype/CIDFontType2/BaseFont/SimSun
  /CIDSystemInfo<</Registry(Adobe)/Ordering({ordering})/Supplement 2>>>>]>> endobj
trailer <</Root 1 0 R>>"
    );
    pdf.into_bytes()
}

#[test]
fn each_report_gives_the_text_that_it_was_made_from() {
    for name in REPORTS {
        let text = text_of(&report(name)).expect(name);
        let source = source_of(name);
        assert_eq!(
            without_white_space(&text),
            without_white_space(&source),
            "{name}"
        );
    }
}

#[test]
fn each_paragraph_is_a_line() {
    for name in ["en.docx", "en.doc", "zh.docx", "zh.doc", "zh.odt"] {
        assert_eq!(text_of(&report(name)), Some(source_of(name)), "{name}");
    }
}

#[test]
fn a_pdf_keeps_its_words_and_lines_apart() {
    let text = text_of(&report("en.pdf")).unwrap();
    let source = source_of("en.pdf");
    assert!(text.split_whitespace().eq(source.split_whitespace()));
    assert_eq!(text.lines().next(), source.lines().next());
}

#[test]
fn a_pdf_in_gbk_is_read() {
    let pdf = pdf_of("GBK-EUC-H", "GB1", "BT /F 9 Tf <CBD1CBF7> Tj ET");
    assert_eq!(text_of(&pdf).unwrap(), "搜索\n");
}

#[test]
fn text_that_is_made_bold_by_drawing_it_twice_is_read_once() {
    let pdf = pdf_of("GBK-EUC-H", "GB1", "BT /F 9 Tf 2 Tr <CBD1> Tj <CBD1> Tj ET");
    assert_eq!(text_of(&pdf).unwrap(), "搜搜\n");
}

#[test]
fn the_text_that_a_pdf_gives_for_a_span_replaces_its_glyphs() {
    let drawing = "BT /F 9 Tf /Span <</ActualText <FEFF957F>>> BDC <CBD1CBD1> Tj EMC <CBF7> Tj ET";
    let pdf = pdf_of("GBK-EUC-H", "GB1", drawing);
    assert_eq!(text_of(&pdf).unwrap(), "长索\n");
}

#[test]
fn glyphs_of_unknown_meaning_give_nothing() {
    let pdf = pdf_of("Identity-H", "Identity", "BT /F 9 Tf <00410042> Tj ET");
    assert_eq!(text_of(&pdf), None);
}

#[test]
fn a_docx_gives_text_boxes_once_and_no_deleted_text_or_field_codes() {
    let xml = "<document><p>
        <r><t>Kept </t></r>
        <del><r><delText>deleted</delText></r></del>
        <moveFrom><r><t>moved</t></r></moveFrom>
        <r><instrText>PAGE</instrText></r>
        <AlternateContent>
            <Choice><txbxContent><p><r><t>Box</t></r></p></txbxContent></Choice>
            <Fallback><txbxContent><p><r><t>Box</t></r></p></txbxContent></Fallback>
        </AlternateContent>
        <ins><r><t>and added</t></r></ins>
    </p></document>";
    let docx = zip_of(&[("word/document.xml", xml)]);
    assert_eq!(text_of(&docx).unwrap(), "Kept and added\nBox\n");
}

#[test]
fn slides_come_in_the_order_of_their_numbers() {
    let pptx = zip_of(&[
        ("ppt/slides/slide10.xml", "<p><t>Ten</t></p>"),
        ("ppt/slides/slide2.xml", "<p><t>Two</t></p>"),
    ]);
    assert_eq!(text_of(&pptx).unwrap(), "Two\nTen\n");
}

#[test]
fn a_document_that_unpacks_to_too_much_is_refused() {
    let xml = format!("<p><t>Text</t></p>{}", " ".repeat(MAX_UNPACKED_BYTES));
    let docx = zip_of(&[("word/document.xml", &xml)]);
    assert_eq!(text_of(&docx), None);
}

#[test]
fn a_doc_that_is_marked_as_encrypted_is_refused() {
    let mut file = cfb::CompoundFile::open(Cursor::new(report("zh.doc"))).unwrap();
    let mut stream = file.open_stream("WordDocument").unwrap();
    let mut header = [0; 12];
    stream.read_exact(&mut header).unwrap();
    header[11] |= 1;
    stream.seek(SeekFrom::Start(0)).unwrap();
    stream.write_all(&header).unwrap();
    drop(stream);
    assert_eq!(text_of(file.into_inner().get_ref()), None);
}

#[test]
fn empty_and_damaged_files_give_nothing() {
    assert_eq!(text_of(b""), None);
    assert_eq!(text_of(b"This is no document."), None);
    assert_eq!(text_of(&zip_of(&[("main.py", "pass")])), None);
    assert_eq!(
        text_of(&zip_of(&[("word/document.xml", "<p><t>Cut")])),
        None
    );
    for name in REPORTS {
        assert_eq!(text_of(&report(name)[..600]), None, "{name}");
    }
}

/// Pandoc made `rich.docx` and `rich.odt` from `rich.md`, and LibreOffice made `rich.doc`.
#[test]
fn a_report_keeps_its_structure_in_reading_order() {
    for extension in ["docx", "odt", "md"] {
        let parts = [
            "H1(实验报告 Report)",
            "H2(Method)",
            "1.(",
            "2.(",
            "•(",
            "Formula(",
            "Table(Row(Cell1(",
            "900",
            if extension == "md" {
                "[at plot.png]"
            } else {
                "[picture]"
            },
            "The end.",
        ];
        assert_in_order(
            &outline(extension, report(&format!("rich.{extension}"))),
            &parts,
        );
    }
    let parts = [
        "Strong(Manhattan)",
        "∑_(i=1)^8 (|x_i−y_i|)/2",
        "    return 0",
        "never overestimates",
    ];
    assert_in_order(&outline("docx", report("rich.docx")), &parts);
}

#[test]
fn an_old_word_file_says_what_is_left_out_and_has_its_pictures_last() {
    let parts = [
        "[no OldWordFormatting ]",
        "Table(Row(Cell1(P(Depth))Cell1(P(Nodes)))Row(",
        "[no Picture ]",
        "The end.",
        "[picture]",
    ];
    assert_in_order(&outline("doc", report("rich.doc")), &parts);
}

#[test]
fn what_a_browser_cannot_show_is_named_in_its_place() {
    let body = r#"<document><p><t>a</t><object><imagedata id="1"/></object><t>b</t>
        <blip embed="2"/><graphicData><chart/></graphicData>
        <graphicData><wsp/></graphicData><graphicData><wsp/></graphicData></p></document>"#;
    let paths = r#"<all><Relationship Id="1" Target="media/a.emf"/>
        <Relationship Id="2" Target="media/b.png"/></all>"#;
    let docx = zip_of(&[
        ("word/document.xml", body),
        ("word/_rels/document.xml.rels", paths),
        ("word/media/a.emf", "EMF"),
        ("word/media/b.png", "<svg onload='alert(1)'/>"),
    ]);
    assert_eq!(
        outline("docx", docx),
        "P(a[no Picture a.emf]b[no Picture b.png][no Chart ][no Drawing ])"
    );
}

#[test]
fn html_in_markdown_gives_only_text_pictures_and_structure() {
    let markdown = "<center><img src='a%20b.png' onerror='x()'></center>\n\n\
        <script>x()</script>\n\n[link](javascript:x) vector<int> x<sup>2</sup> A*和IDA*";
    assert_eq!(
        outline("md", markdown),
        "P([at a b.png])[no Object <script>]P(link (javascript:x) vector<int> xSuperscript(2) A*和IDA*)"
    );
}

#[test]
fn a_notebook_gives_its_text_pictures_and_tables_but_no_code() {
    let notebook = r##"{"cells": [
        {"cell_type": "markdown", "source": ["# Title\n", "![](attachment:a.gif)"],
         "attachments": {"a.gif": {"image/gif": "R0lGODlh"}}},
        {"cell_type": "code", "source": "secret()", "outputs": [
            {"text": ["1 2\n"]},
            {"data": {"image/gif": "R0lG\nODlh", "text/plain": "<Figure>"}},
            {"data": {"image/svg+xml": "<svg/>"}},
            {"data": {"text/html": "<style>a{}</style><table>\n<tr><th colspan=2>a &lt; b<tr><td>1</table>"}}
        ]}]}"##;
    assert_eq!(
        outline("ipynb", notebook),
        "H1(Title)P([picture])CodeBlock(1 2)P([picture])[no Picture SVG]Table(Row(Cell2(a < b))Row(Cell1(1)))"
    );
    let only_code =
        r#"{"cells": [{"cell_type": "code", "source": "x", "outputs": [{"text": "1"}]}]}"#;
    assert_eq!(outline("ipynb", only_code), "");
}

#[test]
fn deep_nesting_is_flattened_or_refused() {
    let deep = read("md", format!("{} deep", ">".repeat(5000)).as_bytes()).unwrap();
    let stored: Document =
        serde_json::from_str(&serde_json::to_string(&deep.document).unwrap()).unwrap();
    assert_eq!(tree::plain_text(&stored.nodes), "deep\n");

    let xml = format!("{}{}", "<tbl>".repeat(5000), "</tbl>".repeat(5000));
    let docx = zip_of(&[("word/document.xml", &xml)]);
    assert_eq!(read("docx", &docx).unwrap_err(), Unreadable::TooLarge);
}

#[test]
fn a_report_that_is_cut_says_so() {
    let mut nodes = read("txt", "长".repeat(100).as_bytes())
        .unwrap()
        .document
        .nodes;
    tree::cut_to_fit(&mut nodes, &mut 71);
    assert_eq!(outline_of(&nodes), "Plain(长长)[no TheRest ]");
}
