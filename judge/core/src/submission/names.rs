//! Names of files within a submission. They are relative, with `/` between folders.

/// The folder that holds a file. It is empty for a file in the root.
pub fn folder(name: &str) -> &str {
    name.rsplit_once('/').map_or("", |(folder, _)| folder)
}

/// Every folder that holds a file, the outermost first: `a` and `a/b` for `a/b/c.py`.
pub fn folders_above(name: &str) -> impl DoubleEndedIterator<Item = &str> {
    name.match_indices('/').map(|(at, _)| &name[..at])
}

/// The name without its folders.
pub fn base(name: &str) -> &str {
    name.rsplit_once('/').map_or(name, |(_, base)| base)
}

/// The base name without its extension, or without both of a notebook's script.
pub fn stem(name: &str) -> &str {
    let base = base(name);
    if let Some(of_a_notebook) = base.strip_suffix(".ipynb.py") {
        return of_a_notebook;
    }
    base.rsplit_once('.').map_or(base, |(stem, _)| stem)
}

/// Follows `relative`, which may have backslashes and `..`, from `folder`. `None` if it leaves the
/// root.
pub fn join(folder: &str, relative: &str) -> Option<String> {
    if relative.starts_with(['/', '\\']) {
        return None;
    }
    let mut parts = Vec::new();
    for part in folder.split('/').chain(relative.split(['/', '\\'])) {
        match part {
            "" | "." => {}
            ".." => {
                parts.pop()?;
            }
            _ => parts.push(part),
        }
    }
    Some(parts.join("/"))
}

/// The file among `names` that a file in the folder `from` means by `#include "wanted"`, as Windows
/// would find it, with every folder of the submission on the include path.
pub fn resolve_include<'a>(
    mut names: impl Iterator<Item = &'a String> + Clone,
    from: &str,
    wanted: &str,
) -> Option<&'a String> {
    if let Some(beside) = join(from, wanted) {
        if let Some(exact) = names.clone().find(|name| **name == beside) {
            return Some(exact);
        }
        if let Some(alike) = names
            .clone()
            .find(|name| name.eq_ignore_ascii_case(&beside))
        {
            return Some(alike);
        }
    }
    let ending = format!("/{}", join("", wanted)?.to_lowercase());
    names.find(|name| format!("/{}", name.to_lowercase()).ends_with(&ending))
}

/// Whether some system would take it for a path of its own, as Windows takes `a/C:/b`.
pub fn is_unsafe(name: &str) -> bool {
    let has_a_drive =
        |part: &str| matches!(part.as_bytes(), [letter, b':', ..] if letter.is_ascii_alphabetic());
    name.contains('\0') || name.split(['/', '\\']).any(has_a_drive)
}
