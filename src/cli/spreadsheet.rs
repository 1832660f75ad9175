//! CSV as a spreadsheet should be given it.

use anyhow::Result;

/// Keeps a spreadsheet from running someone's text as a formula.
pub fn inert(text: &str) -> String {
    format!("{}{text}", if text.starts_with(['=', '+', '-', '@', '\t', '\r']) { "'" } else { "" })
}

pub fn text(table: csv::Writer<Vec<u8>>) -> Result<String> {
    let text = String::from_utf8(table.into_inner()?)?;
    // Without a byte order mark, Excel garbles what is not ASCII.
    Ok(if text.is_ascii() { text } else { format!("\u{feff}{text}") })
}
