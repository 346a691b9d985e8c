//! The build's fingerprint, which keys stored runs.

#[path = "../../build.rs"]
#[expect(dead_code, clippy::print_stdout)]
mod build;

use crate::support::*;

#[test]
fn a_change_to_any_crate_of_the_workspace_changes_it() {
    let workspace: toml::Table = include_str!("../../../Cargo.toml").parse().unwrap();
    let members = workspace["workspace"]["members"].as_array().unwrap();
    let desk = Desk::new();
    let mut files = vec![
        "Cargo.lock".to_owned(),
        "judge/core/i18n/en/words.ftl".to_owned(),
    ];
    for member in members.iter().map(|member| member.as_str().unwrap()) {
        desk.write(&format!("{member}/Cargo.toml"), "");
        files.extend(
            ["src/a/b.rs", "src/c.py", "src/D.java", "src/e.h"]
                .map(|file| format!("{member}/{file}")),
        );
    }
    let fingerprint = || build::fingerprint(&build::parts(&desk.path("judge")));
    for file in files {
        let before = fingerprint();
        desk.write(&file, "changed");
        assert_ne!(fingerprint(), before, "{file}");
    }
}
