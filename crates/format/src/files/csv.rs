//! Writing the CSV that a workbook or a typed table becomes.

/// Appends a cell of CSV and the comma after it.
pub(super) fn write_cell(csv: &mut Vec<u8>, text: &[u8]) {
    // A fold with no early exit is vectorised.
    if text.iter().fold(false, |any, &byte| any | (byte == b',') | (byte <= b'#')) {
        csv.push(b'"');
        for part in text.split_inclusive(|&byte| byte == b'"') {
            csv.extend_from_slice(part);
            csv.extend(part.ends_with(b"\"").then_some(b'"'));
        }
        csv.push(b'"');
    } else {
        csv.extend_from_slice(text);
    }
    csv.push(b',');
}

/// Ends a row that has at least one cell.
pub(super) fn end_row(csv: &mut [u8]) {
    if let Some(comma) = csv.last_mut() {
        *comma = b'\n';
    }
}

/// The start of a typed table.
pub(super) fn header(names: impl IntoIterator<Item: AsRef<str>>) -> Vec<u8> {
    let mut csv = vec![crate::container::marks::TABLE_MARK];
    names.into_iter().for_each(|name| write_cell(&mut csv, name.as_ref().as_bytes()));
    end_row(&mut csv);
    csv
}
