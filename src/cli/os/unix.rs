//! A write to a pipe or a terminal waits in `poll`, with a short time-out, and then writes only the whole
//! lines that fit. A blocking write could not be stopped by Ctrl-C, or would be stopped in mid-line.

use std::fs::{File, Metadata};
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::os::fd::AsFd;
use std::os::unix::fs::{FileExt, FileTypeExt, MetadataExt};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;

/// How long a blocked write waits before it looks at the cancel flag again.
const TICK: Timespec = Timespec { tv_sec: 0, tv_nsec: 25_000_000 };

/// What a pipe that is ready for writing takes without blocking.
const PIPE_BUF: usize = rustix::pipe::PIPE_BUF;

/// The metadata of standard input, where the system has it.
pub fn stdin_metadata() -> Option<Metadata> {
    duplicate(io::stdin()).ok()?.metadata().ok()
}

/// Reads at `offset`, and leaves the file's own position as it is.
pub fn read_at(file: &File, buffer: &mut [u8], offset: u64) -> io::Result<usize> {
    file.read_at(buffer, offset)
}

/// A file, pipe or terminal to write, with no buffer.
pub struct Writer {
    file: File,
    /// Set if a write could block: a pipe's capacity, or 0 where that is not known.
    capacity: Option<usize>,
}

impl Writer {
    pub fn stdout() -> io::Result<Writer> {
        Ok(Writer::new(duplicate(io::stdout())?))
    }

    pub fn new(file: File) -> Writer {
        let kind = file.metadata().map(|metadata| metadata.file_type());
        let may_block =
            kind.is_ok_and(|kind| kind.is_fifo() || kind.is_socket()) || file.is_terminal();
        Writer { capacity: may_block.then(|| grow_pipe(&file).unwrap_or(0)), file }
    }

    /// Writes it all, unless `cancel` is set while the output is full: then it stops after a line.
    pub fn write(&mut self, mut bytes: &[u8], cancel: &AtomicBool) -> io::Result<()> {
        while !bytes.is_empty() {
            let mut part = bytes;
            if let Some(capacity) = self.capacity {
                self.wait_for_room(cancel)?;
                // A pipe stores its bytes in pages that may be only half full, so what is queued is
                // counted twice, with a page to spare at each end.
                let queued =
                    rustix::io::ioctl_fionread(&self.file).map_or(capacity, |n| n as usize);
                let room = capacity.saturating_sub(2 * (queued + PIPE_BUF)).max(PIPE_BUF);
                if let Some(fitting) = bytes.get(..room) {
                    part = &bytes[..memchr::memrchr(b'\n', fitting).map_or(room, |end| end + 1)];
                }
            }
            match self.file.write(part) {
                Ok(0) => return Err(ErrorKind::WriteZero.into()),
                Ok(written) => bytes = &bytes[written..],
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) if error.kind() == ErrorKind::WouldBlock => {
                    self.wait_for_room(cancel)?
                }
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    fn wait_for_room(&self, cancel: &AtomicBool) -> io::Result<()> {
        wait_to_write(&self.file, || cancel.load(Relaxed))
    }
}

/// Waits until standard error can take a message, unless it `gives_up` first.
pub fn wait_for_stderr(gives_up: impl Fn() -> bool) -> io::Result<()> {
    wait_to_write(&io::stderr(), gives_up)
}

fn wait_to_write(stream: &impl AsFd, gives_up: impl Fn() -> bool) -> io::Result<()> {
    // Any other failure counts as ready, so that the write that follows reports it.
    while let Ok(0) | Err(Errno::INTR) =
        poll(&mut [PollFd::new(stream, PollFlags::OUT)], Some(&TICK))
    {
        if gives_up() {
            return Err(ErrorKind::Interrupted.into());
        }
    }
    Ok(())
}

/// Whether this is the file that standard output goes to.
pub fn is_stdout(file: &Metadata) -> bool {
    let stdout = duplicate(io::stdout()).and_then(|stdout| stdout.metadata());
    stdout.is_ok_and(|stdout| (stdout.dev(), stdout.ino()) == (file.dev(), file.ino()))
}

/// Closes a file, and reports the failure that dropping it would hide.
pub fn close(file: File) -> io::Result<()> {
    Ok(nix::unistd::close(file)?)
}

fn duplicate(stream: impl AsFd) -> io::Result<File> {
    Ok(stream.as_fd().try_clone_to_owned()?.into())
}

/// Makes a pipe hold a whole chunk if it can, and returns its capacity.
#[cfg(target_os = "linux")]
fn grow_pipe(file: &File) -> Option<usize> {
    let _ = rustix::pipe::fcntl_setpipe_size(file, 1 << 20);
    rustix::pipe::fcntl_getpipe_size(file).ok()
}

#[cfg(not(target_os = "linux"))]
fn grow_pipe(_: &File) -> Option<usize> {
    None
}
