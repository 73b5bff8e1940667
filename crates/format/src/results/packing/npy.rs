//! NumPy's format, version 1.0: an array of bytes with the shape (results, size, size). A blank is 0, and
//! a result that has no grid is all blanks, so that results keep their places.

use std::io::{self, BufRead, Seek, Write};

use ninefold_grid::Shape;

use super::lines::for_each_line;

/// The signature, and the version.
const MAGIC: &[u8] = b"\x93NUMPY\x01\x00";

/// The data starts at a multiple of this.
const ALIGNMENT: usize = 64;

pub(super) fn write(mut text: impl BufRead + Seek, mut out: impl Write) -> io::Result<()> {
    let mut values = Vec::new();
    let mut count = 0;
    let mut size = None;
    for_each_line(&mut text, |line| {
        count += 1;
        let found = read_grid(line, count, &mut values)?;
        match found.map(|found| (*size.get_or_insert(found), found)) {
            Some((first, found)) if first != found => Err(io::Error::other(format!(
                "an array's grids have one size, but result {count} is {found}×{found}, after \
                 {first}×{first}"
            ))),
            _ => Ok(()),
        }
    })?;
    let size = match size {
        None if count > 0 => return Err(io::Error::other("no result has a grid")),
        size => size.unwrap_or(Shape::CLASSIC.size()),
    };
    out.write_all(&header(count, size))?;
    for_each_line(&mut text, |line| {
        read_grid(line, count, &mut values)?;
        values.resize(size * size, 0);
        out.write_all(&values)
    })
}

/// Replaces `values` with those of the grid that starts the line of this `result`, and returns its size
/// if there is one.
fn read_grid(line: &str, result: u64, values: &mut Vec<u8>) -> io::Result<Option<usize>> {
    values.clear();
    let grid = line.split('\t').next().unwrap_or_default();
    let is_plain = if grid == "-" {
        return Ok(None);
    } else if grid.contains(',') {
        grid.split(',').all(|number| number.parse().map(|value| values.push(value)).is_ok())
    } else {
        values.extend(grid.bytes().map(|byte| if byte == b'.' { b'0' } else { byte } ^ b'0'));
        // A line with more symbols than a 9×9 grid has cells is one of candidates.
        values.len() <= Shape::CLASSIC.cell_count() && values.iter().max() <= Some(&9)
    };
    if !is_plain {
        return Err(io::Error::other(format!(
            "an array has no place for the candidates, box or rules of result {result}"
        )));
    }
    Ok(Some(values.len().isqrt()))
}

fn header(count: u64, size: usize) -> Vec<u8> {
    let text =
        format!("{{'descr': '|u1', 'fortran_order': False, 'shape': ({count}, {size}, {size}), }}");
    let start = MAGIC.len() + size_of::<u16>();
    let length = (start + text.len() + 1).next_multiple_of(ALIGNMENT) - start;
    let padded = format!("{text:width$}\n", width = length - 1);
    [MAGIC, &(length as u16).to_le_bytes(), padded.as_bytes()].concat()
}
