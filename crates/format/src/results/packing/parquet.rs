//! Parquet, a row group at a time.

use std::io::{self, BufRead, Seek, Write};
use std::ops::Range;
use std::sync::Arc;

use bytes::Bytes;
use parquet::basic::{Compression, LogicalType, Type as Physical};
use parquet::data_type::{BoolType, ByteArray, ByteArrayType, DataType, DoubleType, Int64Type};
use parquet::errors::Result;
use parquet::file::properties::WriterProperties;
use parquet::file::writer::{SerializedColumnWriter, SerializedFileWriter};
use parquet::schema::types::Type;

use super::rows::{Column, Kind, Rows, Value};

/// A row group ends when its cells take this much memory.
const GROUP_BYTES: usize = 32 << 20;

/// What a cell takes beside its text.
const CELL_BYTES: usize = 18;

/// Statuses and file names fit in a dictionary of this size. Puzzles never repeat, and soon leave it.
const DICTIONARY_BYTES: usize = 64 << 10;

pub(super) fn write(mut rows: Rows<impl BufRead + Seek>, out: impl Write + Send) -> io::Result<()> {
    let fields = rows.columns.iter().map(field).collect::<Result<_>>()?;
    let schema = Type::group_type_builder("schema").with_fields(fields).build()?;
    let properties = WriterProperties::builder()
        .set_compression(Compression::SNAPPY)
        .set_dictionary_page_size_limit(DICTIONARY_BYTES)
        .build();
    let mut file = SerializedFileWriter::new(out, Arc::new(schema), Arc::new(properties))?;
    let mut chunks: Vec<Chunk> = rows.columns.iter().map(|it| Chunk::new(it.kind)).collect();
    let mut held = 0;
    let mut left = rows.count;
    rows.for_each(|cells| {
        for (chunk, &cell) in chunks.iter_mut().zip(cells) {
            held += CELL_BYTES + chunk.push(cell)?;
        }
        left = left.saturating_sub(1);
        if held >= GROUP_BYTES || left == 0 {
            write_group(&mut file, &mut chunks)?;
            held = 0;
        }
        Ok(())
    })?;
    file.close()?;
    Ok(())
}

fn field(column: &Column) -> Result<Arc<Type>> {
    let physical = match column.kind {
        Kind::Boolean => Physical::BOOLEAN,
        Kind::Integer => Physical::INT64,
        Kind::Float => Physical::DOUBLE,
        Kind::Text => Physical::BYTE_ARRAY,
    };
    let logical = (column.kind == Kind::Text).then_some(LogicalType::String);
    let field = Type::primitive_type_builder(column.name, physical).with_logical_type(logical);
    field.build().map(Arc::new)
}

fn write_group(
    file: &mut SerializedFileWriter<impl Write + Send>,
    chunks: &mut [Chunk],
) -> Result<()> {
    let mut group = file.next_row_group()?;
    for chunk in chunks {
        let mut column = group.next_column()?.expect("the schema has a field for each chunk");
        std::mem::replace(chunk, Chunk::new(chunk.kind)).write(&mut column)?;
        column.close()?;
    }
    group.close().map(drop)
}

/// One column's cells in a row group. Only the values of its own kind are used.
struct Chunk {
    kind: Kind,
    /// Parquet's definition levels: 1 for each row that has a value, and 0 for each that has none.
    levels: Vec<i16>,
    booleans: Vec<bool>,
    integers: Vec<i64>,
    floats: Vec<f64>,
    /// Where each text lies in `bytes`.
    texts: Vec<Range<usize>>,
    bytes: Vec<u8>,
}

impl Chunk {
    fn new(kind: Kind) -> Chunk {
        Chunk {
            kind,
            levels: Vec::new(),
            booleans: Vec::new(),
            integers: Vec::new(),
            floats: Vec::new(),
            texts: Vec::new(),
            bytes: Vec::new(),
        }
    }

    /// Adds a cell, and returns the length of its text.
    fn push(&mut self, cell: Option<Value>) -> io::Result<usize> {
        self.levels.push(cell.is_some().into());
        let Some(value) = cell else { return Ok(0) };
        let start = self.bytes.len();
        match self.kind {
            Kind::Boolean => self.booleans.push(value.parse()?),
            Kind::Integer => self.integers.push(value.parse()?),
            Kind::Float => self.floats.push(value.parse()?),
            Kind::Text => {
                self.bytes.extend(value.text()?.as_bytes());
                self.texts.push(start..self.bytes.len());
            }
        }
        Ok(self.bytes.len() - start)
    }

    fn write(self, column: &mut SerializedColumnWriter) -> Result<()> {
        match self.kind {
            Kind::Boolean => write_values::<BoolType>(column, &self.booleans, &self.levels),
            Kind::Integer => write_values::<Int64Type>(column, &self.integers, &self.levels),
            Kind::Float => write_values::<DoubleType>(column, &self.floats, &self.levels),
            Kind::Text => {
                let bytes = Bytes::from(self.bytes);
                let texts: Vec<ByteArray> =
                    self.texts.into_iter().map(|range| bytes.slice(range).into()).collect();
                write_values::<ByteArrayType>(column, &texts, &self.levels)
            }
        }
    }
}

fn write_values<T: DataType>(
    column: &mut SerializedColumnWriter,
    values: &[T::T],
    levels: &[i16],
) -> Result<()> {
    column.typed::<T>().write_batch(values, Some(levels), None).map(drop)
}
