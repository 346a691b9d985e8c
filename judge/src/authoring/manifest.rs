//! The manifest of a problem that is made from another.

use npuzzle_core::{Part, Problem};
use toml_edit::{DocumentMut, Item, Table, TableLike, table, value};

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

/// Sets the key at the end of `path`, and makes the tables on the way to it.
pub fn set(manifest: &mut DocumentMut, path: &[&str], number: i64) {
    let (key, tables) = path.split_last().expect("a path has a key");
    let mut table: &mut dyn TableLike = manifest.as_table_mut();
    for name in tables {
        table = table_in(table, name);
    }
    table.insert(key, value(number));
}

/// Gives the table under `key`, which is made if there is none.
pub fn table_in<'t>(outer: &'t mut dyn TableLike, key: &str) -> &'t mut dyn TableLike {
    // A part may have `false` here, to take a table out.
    if !outer.get(key).is_some_and(Item::is_table_like) {
        // Such a table gets no header unless it has keys of its own.
        let mut inner = Table::new();
        inner.set_implicit(true);
        outer.insert(key, inner.into());
    }
    let inner = outer.get_mut(key).and_then(Item::as_table_like_mut);
    inner.expect("it has just been made")
}

/// Takes the deadline out, and gives it as it was written.
pub fn remove_due(manifest: &mut DocumentMut) -> Option<String> {
    let marking = manifest.get_mut("marking")?.as_table_like_mut()?;
    let mut due = marking.remove("due")?.into_value().ok()?;
    due.decor_mut().clear();
    Some(due.to_string())
}

/// The cases that a problem has voided are its own, and not those of one that is made from it.
pub fn remove_void(manifest: &mut DocumentMut) {
    if let Some(marking) = manifest
        .get_mut("marking")
        .and_then(Item::as_table_like_mut)
    {
        marking.remove("void");
    }
}

/// A person who edits the file has no need of the seed, so it follows any tables that were added.
pub fn put_the_seed_last(manifest: &mut DocumentMut) {
    if let Some(Item::Table(mut generator)) = manifest.remove("generator") {
        generator.set_position(Some(isize::MAX));
        manifest.insert("generator", generator.into());
    }
}
