//! gzip, and a zip with one file in it. Neither is believed about its size.

use std::io::{self, BufRead, BufReader, ErrorKind, Read, Seek, SeekFrom};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use flate2::CrcReader;
use flate2::bufread::{DeflateDecoder, GzDecoder};
use zip::{CompressionMethod, ZipArchive};

use super::stream::{Seekable, Stream, refusal};
use crate::error::excerpt;

/// Data that grows more than this many times is no collection: one puzzle repeated for ever grows
/// about 300 times.
pub(super) const GREATEST_GROWTH: u64 = 500;

/// So much may be unpacked, however small it was.
pub(super) const FREE_GROWTH: u64 = 4 << 20;

/// What is read ahead counts as packed data already, so it is kept small.
const BUFFER: usize = 8 << 10;

/// A function as a reader.
struct ReadWith<F>(F);

impl<F: FnMut(&mut [u8]) -> io::Result<usize>> Read for ReadWith<F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (self.0)(buffer)
    }
}

/// What `unpack` makes of `input`, for as long as it does not grow too much.
fn limited<R: Read + Send + 'static>(
    name: &'static str,
    mut input: Stream,
    unpack: impl FnOnce(BufReader<Stream>) -> R,
) -> Stream {
    let packed = Arc::new(AtomicU64::new(0));
    let counter = packed.clone();
    let counted = ReadWith(move |buffer: &mut [u8]| {
        input.read(buffer).inspect(|&length| _ = counter.fetch_add(length as u64, Relaxed))
    });
    let mut output = unpack(BufReader::with_capacity(BUFFER, Box::new(counted)));
    let mut unpacked = 0;
    Box::new(ReadWith(move |buffer: &mut [u8]| {
        if unpacked > FREE_GROWTH + GREATEST_GROWTH * packed.load(Relaxed) {
            return Err(refusal(format!(
                "{name} data that grows over {GREATEST_GROWTH} times is refused"
            )));
        }
        let length = output.read(buffer).map_err(|error| match error.kind() {
            ErrorKind::UnexpectedEof => refusal(format!("the {name} data is cut short")),
            ErrorKind::InvalidInput | ErrorKind::InvalidData => {
                refusal(format!("the {name} data is damaged"))
            }
            _ => error,
        })?;
        unpacked += length as u64;
        Ok(length)
    }))
}

/// Members that were joined are read in turn, and zeros after them are padding, as gzip has it.
pub(super) fn gzip(input: Stream) -> Stream {
    limited("gzip", input, |input| {
        let mut member = Some(GzDecoder::new(input));
        ReadWith(move |buffer: &mut [u8]| {
            while let Some(decoder) = &mut member {
                let length = decoder.read(buffer)?;
                if length > 0 || buffer.is_empty() {
                    return Ok(length);
                }
                let rest = decoder.get_mut().fill_buf()?;
                match rest.iter().take_while(|&&byte| byte == 0).count() {
                    _ if rest.is_empty() => member = None,
                    0 => member = member.take().map(|it| GzDecoder::new(it.into_inner())),
                    zeros => decoder.get_mut().consume(zeros),
                }
            }
            Ok(0)
        })
    })
}

/// What kind of zip file this is, and its content. Inside other packing, it may only be a workbook.
pub(super) fn zip(file: Box<dyn Seekable>, is_packed: bool) -> io::Result<(&'static str, Stream)> {
    let damaged = |_| refusal("a damaged zip file");
    let mut archive = ZipArchive::new(BufReader::new(file)).map_err(damaged)?;
    #[cfg(feature = "workbooks")]
    if let Some(kind) = super::workbook::kind(&archive) {
        return Ok((kind, Box::new(io::Cursor::new(super::workbook::text(archive, kind)?))));
    }
    // macOS adds a folder of its own.
    let is_file = |name: &str| {
        !name.ends_with('/') && !name.starts_with("__MACOSX/") && !name.ends_with(".DS_Store")
    };
    let names = archive.file_names().enumerate();
    let files: Vec<_> = names.filter(|(_, name)| is_file(name)).collect();
    let index = match &files[..] {
        _ if is_packed => return Err(refusal("a zip file inside other packing; unpack it first")),
        [(index, _)] => *index,
        [] => return Err(refusal("a zip file with nothing in it")),
        [(_, first), (_, second), ..] => {
            let [first, second] = [first, second].map(|name| excerpt(name));
            let count = files.len();
            return Err(refusal(format!(
                "a zip file with {count} files, such as {first:?} and {second:?}; unpack it first"
            )));
        }
    };
    // The library's reader borrows the archive, so it is asked only where the data lies.
    let entry = archive.by_index_raw(index).map_err(damaged)?;
    let is_stored = entry.compression() == CompressionMethod::STORE;
    if entry.encrypted() || !is_stored && entry.compression() != CompressionMethod::DEFLATE {
        return Err(refusal(
            "the zip file is encrypted, or not packed with Deflate; unpack it first",
        ));
    }
    let start = entry.data_start().unwrap_or(0);
    let packed_size = entry.compressed_size();
    let expected = (entry.size(), entry.crc32());
    drop(entry);
    let mut file = archive.into_inner();
    file.seek(SeekFrom::Start(start))?;
    let content = limited("zip", Box::new(file.take(packed_size)), |data| {
        let data: Stream =
            if is_stored { Box::new(data) } else { Box::new(DeflateDecoder::new(data)) };
        let mut data = CrcReader::new(data);
        let mut size = 0;
        ReadWith(move |buffer: &mut [u8]| {
            let length = data.read(buffer)?;
            size += length as u64;
            let has_ended = length == 0 && !buffer.is_empty();
            let is_wrong = size > expected.0 || has_ended && (size, data.crc().sum()) != expected;
            if is_wrong { Err(ErrorKind::InvalidData.into()) } else { Ok(length) }
        })
    });
    Ok(("zip", content))
}
