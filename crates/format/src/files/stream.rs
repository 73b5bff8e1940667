//! The streams that the readers of files take and give.

use std::io::{self, Cursor, ErrorKind, Read, Seek};

/// The most bytes that are held of a file that cannot be read from start to end.
pub(super) const MOST_HELD: usize = 128 << 20;

pub(super) type Stream = Box<dyn Read + Send>;

/// A file that can be read in any order.
pub(super) trait Seekable: Read + Seek + Send {}

impl<T: Read + Seek + Send> Seekable for T {}

pub(super) fn refusal(cause: impl Into<String>) -> io::Error {
    io::Error::new(ErrorKind::InvalidData, cause.into())
}

/// Text that `more` makes a piece at a time, by appending it. Appending nothing ends it.
pub(super) fn generated(
    more: impl FnMut(&mut Vec<u8>) -> io::Result<()> + Send + 'static,
) -> Stream {
    struct Generated<F>(F, Cursor<Vec<u8>>);

    impl<F: FnMut(&mut Vec<u8>) -> io::Result<()>> Read for Generated<F> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            let Generated(more, piece) = self;
            if piece.position() == piece.get_ref().len() as u64 {
                piece.set_position(0);
                piece.get_mut().clear();
                more(piece.get_mut()).inspect_err(|_| piece.get_mut().clear())?;
            }
            piece.read(buffer)
        }
    }
    Box::new(Generated(more, Cursor::default()))
}
