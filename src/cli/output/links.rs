//! Following symbolic links to the file that an output names.

use std::fs;
use std::path::{Path, PathBuf};

/// As many links as Linux follows.
const MOST_LINKS: usize = 40;

/// Where `path` leads, through any links.
pub fn target_of(path: &Path) -> PathBuf {
    links(path).last().unwrap_or_default()
}

/// `path`, then each that it leads to, whether or not the last exists yet.
pub fn links(path: &Path) -> impl Iterator<Item = PathBuf> {
    let next = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), next).take(MOST_LINKS + 1)
}
