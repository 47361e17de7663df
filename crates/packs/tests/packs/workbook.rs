//! Writes xlsx files the way Excel does, with shared strings.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub fn zip(members: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in members {
        archive.start_file(name.as_ref(), SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        archive.write_all(bytes.as_ref()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// Each sheet is its name and its rows, with tabs between cells. A cell that starts with `<` is the rest
/// of its own tag: style 1 is a percentage, 2 a date and 3 a time. Every sheet claims the largest size.
pub fn workbook(sheets: &[(&str, &str)]) -> Vec<u8> {
    const SCHEMA: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let (mut members, mut strings) = (Vec::new(), Vec::new());
    let (mut listed, mut links) = (String::new(), String::new());
    for (id, (name, text)) in (1..).zip(sheets) {
        let mut rows = String::new();
        for (row, line) in (1..).zip(text.lines()) {
            rows += &format!(r#"<row r="{row}">"#);
            for (column, cell) in ('A'..).zip(line.split('\t')).filter(|(_, cell)| !cell.is_empty()) {
                let rest = match cell.strip_prefix('<') {
                    Some(rest) => rest.to_owned(),
                    None if cell.parse::<f64>().is_ok() => format!("><v>{cell}</v>"),
                    None => {
                        strings.push(format!("<si><t>{}</t></si>", cell.replace('&', "&amp;")));
                        format!(r#"t="s"><v>{}</v>"#, strings.len() - 1)
                    }
                };
                rows += &format!(r#"<c r="{column}{row}" {rest}</c>"#);
            }
            rows += "</row>";
        }
        let sheet = format!(
            r#"<worksheet><dimension ref="A1:XFD1048576"/><sheetData>{rows}</sheetData></worksheet>"#
        );
        members.push((format!("xl/worksheets/sheet{id}.xml"), sheet));
        let state = if *name == "hidden" { "hidden" } else { "visible" };
        listed += &format!(r#"<sheet name="{name}" sheetId="{id}" state="{state}" r:id="r{id}"/>"#);
        links += &format!(
            r#"<Relationship Id="r{id}" Type="{SCHEMA}/worksheet" Target="worksheets/sheet{id}.xml"/>"#
        );
    }
    let root = format!(r#"<Relationship Id="r" Type="{SCHEMA}/officeDocument" Target="xl/workbook.xml"/>"#);
    let styles = [0, 10, 14, 20].map(|format| format!(r#"<xf numFmtId="{format}"/>"#)).concat();
    let parts = [
        ("_rels/.rels", format!("<Relationships>{root}</Relationships>")),
        ("xl/workbook.xml", format!(r#"<workbook xmlns:r="{SCHEMA}"><sheets>{listed}</sheets></workbook>"#)),
        ("xl/_rels/workbook.xml.rels", format!("<Relationships>{links}</Relationships>")),
        ("xl/sharedStrings.xml", format!("<sst>{}</sst>", strings.concat())),
        ("xl/styles.xml", format!("<styleSheet><cellXfs>{styles}</cellXfs></styleSheet>")),
    ];
    members.extend(parts.map(|(name, xml)| (name.to_owned(), xml)));
    zip(&members)
}
