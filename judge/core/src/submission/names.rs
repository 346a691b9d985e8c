//! Names of files within a submission: relative, with `/` between folders.

/// Empty for a file in the root.
pub fn folder(name: &str) -> &str {
    name.rsplit_once('/').map_or("", |(folder, _)| folder)
}

pub fn base(name: &str) -> &str {
    name.rsplit_once('/').map_or(name, |(_, base)| base)
}

/// The base name without its extension, or without both of a notebook's script.
pub fn stem(name: &str) -> &str {
    let name = name
        .strip_suffix(".py")
        .filter(|rest| rest.ends_with(".ipynb"))
        .unwrap_or(name);
    base(name)
        .rsplit_once('.')
        .map_or(base(name), |(stem, _)| stem)
}

/// `relative`, which may have backslashes and `..`, from `folder`. `None` if it leaves the root.
pub fn join(folder: &str, relative: &str) -> Option<String> {
    if relative.starts_with(['/', '\\']) {
        return None;
    }
    let mut parts = Vec::new();
    for part in folder.split('/').chain(relative.split(['/', '\\'])) {
        match part {
            "" | "." => {}
            ".." => _ = parts.pop()?,
            _ => parts.push(part),
        }
    }
    Some(parts.join("/"))
}

/// The file among `names` that a file in `from` means by `#include "wanted"`, as Windows would
/// find it, with every folder of the submission on the include path.
pub fn resolve_include<'a>(
    names: impl Iterator<Item = &'a String> + Clone,
    from: &str,
    wanted: &str,
) -> Option<&'a String> {
    let beside = join(from, wanted);
    let is_beside = |name: &&String| {
        beside
            .as_ref()
            .is_some_and(|b| b.eq_ignore_ascii_case(name))
    };
    let ending = join("", wanted).map(|wanted| format!("/{}", wanted.to_lowercase()));
    let ends_so = |name: &&String| {
        ending
            .as_ref()
            .is_some_and(|ending| format!("/{}", name.to_lowercase()).ends_with(ending))
    };
    (names.clone().find(|name| beside.as_ref() == Some(name)))
        .or_else(|| names.clone().find(is_beside))
        .or_else(|| names.clone().find(ends_so))
}

/// Whether some system would take it for a path of its own, as Windows takes `a/C:/b`.
pub fn is_unsafe(name: &str) -> bool {
    let has_a_drive =
        |part: &str| matches!(part.as_bytes(), [letter, b':', ..] if letter.is_ascii_alphabetic());
    name.contains('\0') || name.split(['/', '\\']).any(has_a_drive)
}
