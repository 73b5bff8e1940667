//! Going through a text of results again.

use std::io::{self, BufRead, Seek};

/// Calls `visit` with each line of `text`, from the first, without its end.
pub(super) fn for_each_line(
    text: &mut (impl BufRead + Seek),
    mut visit: impl FnMut(&str) -> io::Result<()>,
) -> io::Result<()> {
    text.rewind()?;
    let mut line = String::new();
    while text.read_line(&mut line)? > 0 {
        visit(line.trim_end_matches('\n'))?;
        line.clear();
    }
    Ok(())
}
