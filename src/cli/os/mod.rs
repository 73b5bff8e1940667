//! Writing that Ctrl-C can break into, where the system allows.

#[cfg(not(unix))]
mod portable;
#[cfg(unix)]
mod unix;

#[cfg(not(unix))]
pub use portable::{Writer, close, is_stdout, read_at, stdin_metadata, wait_for_stderr};
#[cfg(unix)]
pub use unix::{Writer, close, is_stdout, read_at, stdin_metadata, wait_for_stderr};

/// An error's text without its number.
pub fn describe(error: &std::io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or(&text).to_owned()
}
