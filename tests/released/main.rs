//! What the release 4d6f117 gave, which later versions must still give. See README.md here.

#[cfg(all(feature = "cli", unix))]
mod command;
mod library;
#[cfg(all(feature = "cli", unix))]
#[path = "../shell/mod.rs"]
mod shell;
