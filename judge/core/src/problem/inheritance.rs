//! What a part takes from the top of problem.toml.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

/// The keys of a part that say what it is worth and which cases it takes. They replace nothing.
const ONLY_OF_A_PART: [&str; 2] = ["points", "max_depth"];

/// Lays the keys of `part` over those of `top`.
pub fn inherit<'t>(mut top: DeTable<'t>, mut part: DeTable<'t>) -> DeTable<'t> {
    // A call is given its board and returns its answer, so it needs no other way to do either.
    if has_a_call(&part) {
        remove_from(&mut top, "program", &["args", "stdin", "files"]);
        remove_from(
            &mut top,
            "output",
            &["file", "find", "line", "count", "cost", "expanded"],
        );
    }
    for key in ONLY_OF_A_PART {
        part.remove(key);
    }
    merge(&mut top, part);
    top
}

fn has_a_call(part: &DeTable) -> bool {
    let Some(program) = part.get("program") else {
        return false;
    };
    let call = program.get_ref().get("call");
    call.is_some_and(|call| call.get_ref().is_str())
}

fn remove_from(top: &mut DeTable, table: &str, keys: &[&str]) {
    if let Some(DeValue::Table(table)) = top.get_mut(table).map(Spanned::get_mut) {
        for &key in keys {
            table.remove(key);
        }
    }
}

/// Tables merge key by key, and `false` takes a key out.
fn merge<'t>(into: &mut DeTable<'t>, own: DeTable<'t>) {
    for (key, value) in own {
        let inherited = into.remove(key.get_ref().as_ref()).map(Spanned::into_inner);
        let span = value.span();
        let value = match value.into_inner() {
            DeValue::Boolean(false) => continue,
            DeValue::Table(own_table) => {
                let mut merged = match inherited {
                    Some(DeValue::Table(table)) => table,
                    _ => DeTable::default(),
                };
                merge(&mut merged, own_table);
                DeValue::Table(merged)
            }
            other => other,
        };
        into.insert(key, Spanned::new(span, value));
    }
}
