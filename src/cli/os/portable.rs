//! Plain blocking writes. Ctrl-C is seen when they return.

use std::fs::{File, Metadata};
use std::io::{self, Write};
use std::sync::atomic::AtomicBool;

/// The metadata of standard input, where the system has it.
pub fn stdin_metadata() -> Option<Metadata> {
    None
}

/// There is no read that leaves the file's own position as it is.
pub fn read_at(_: &File, _buffer: &mut [u8], _offset: u64) -> io::Result<usize> {
    Err(io::ErrorKind::Unsupported.into())
}

/// A file, pipe or terminal to write, with no buffer.
pub struct Writer(Box<dyn Write + Send>);

impl Writer {
    pub fn stdout() -> io::Result<Writer> {
        Ok(Writer(Box::new(io::stdout())))
    }

    pub fn new(file: File) -> Writer {
        Writer(Box::new(file))
    }

    /// Writes it all.
    pub fn write(&mut self, bytes: &[u8], _cancel: &AtomicBool) -> io::Result<()> {
        self.0.write_all(bytes).and_then(|()| self.0.flush())
    }
}

/// Whether this is known to be the file that standard output goes to.
pub fn is_stdout(_: &Metadata) -> bool {
    false
}

/// Closes a file. There is no way to learn whether that failed.
pub fn close(_: File) -> io::Result<()> {
    Ok(())
}

/// There is no way to ask, so the write itself waits.
pub fn wait_for_stderr(_gives_up: impl Fn() -> bool) -> io::Result<()> {
    Ok(())
}
