//! The manifest of a problem that is made from another.

use npuzzle_core::{Part, Problem};
use toml_edit::{DocumentMut, TableLike, table, value};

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

/// Gives the table that holds a part's own keys. For a problem without parts, that is the top.
pub fn table_of<'m>(manifest: &'m mut DocumentMut, part: &Part) -> &'m mut dyn TableLike {
    let Some(name) = &part.name else {
        return manifest.as_table_mut();
    };
    let table = manifest["parts"][name].as_table_like_mut();
    table.expect("the problem has been read")
}
