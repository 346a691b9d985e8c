//! The manifest of a problem that is made from another.

use npuzzle_core::Problem;
use toml_edit::{DocumentMut, table, value};

use super::Seed;
use crate::Error;

/// Gives the manifest of `source`, with its comments, and with `seed` in place of its own.
pub fn with_seed(source: &Problem, seed: &Seed) -> Result<DocumentMut, Error> {
    let text = source.manifest_text().map_err(|error| vec![error])?;
    let mut manifest: DocumentMut = text.parse().expect("the problem has been read");
    manifest.remove("generator");
    manifest["generator"] = table();
    manifest["generator"]["seed"] = value(&seed.0);
    Ok(manifest)
}
