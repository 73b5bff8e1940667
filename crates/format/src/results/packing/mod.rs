//! Binary files, each made from a text of results once that is complete.
//!
//! None of these formats can be cut short and continued, and three must know something of every result
//! before their first byte: how many there are, or each column's type. So a run writes text, which can
//! be, and packs it at the end. Packing holds only a few rows at a time, and the same text always gives
//! the same bytes.

mod lines;
mod npy;
mod parquet;
mod rows;
mod xlsx;

use std::io::{self, BufRead, Seek, Write};
use std::path::Path;

use flate2::Compression;
use flate2::write::GzEncoder;

use rows::Rows;

/// Grids have few repeats to find, so the higher levels take far longer and save little.
const GZIP_LEVEL: u32 = 2;

/// A binary format, and the text that it is made from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Packing {
    /// Any text, compressed.
    Gzip,
    /// From the rows of a [flat](super::Table::into_flat) table.
    Parquet,
    /// From the rows of a [flat](super::Table::into_flat) table.
    Xlsx,
    /// From lines that each start with a grid in the default notation, or with `-` for none.
    Npy,
}

impl Packing {
    /// Fails if it cannot hold so many results.
    pub fn admit(self, results: u64) -> io::Result<()> {
        if self == Packing::Xlsx { xlsx::admit(results) } else { Ok(()) }
    }

    /// Writes the whole of `text` to `out`. A table has the columns with these `names`, and may need a
    /// temporary file in the folder `scratch`.
    pub fn pack(
        self,
        mut text: impl BufRead + Seek,
        names: &[String],
        scratch: &Path,
        mut out: impl Write + Send,
    ) -> io::Result<()> {
        text.rewind()?;
        match self {
            Packing::Gzip => {
                let mut encoder = GzEncoder::new(&mut out, Compression::new(GZIP_LEVEL));
                io::copy(&mut text, &mut encoder)?;
                encoder.finish()?;
            }
            Packing::Parquet => parquet::write(Rows::survey(text, names)?, &mut out)?,
            Packing::Xlsx => xlsx::write(Rows::survey(text, names)?, scratch, &mut out)?,
            Packing::Npy => npy::write(text, &mut out)?,
        }
        out.flush()
    }
}
