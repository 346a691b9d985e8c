//! The `solver` binary.

use assert_cmd::assert::Assert;
use assert_cmd::cargo::cargo_bin_cmd;

fn solver(args: &[&str], input: &str) -> Assert {
    cargo_bin_cmd!("solver").args(args).write_stdin(input).assert()
}

#[test]
fn it_prints_steps_a_path_or_boards() {
    solver(&["150732684", "--goal", "135702684"], "").success().stdout("2\n");
    solver(&["120345678", "--print", "path"], "").success().stdout("ll\n");
    solver(&["1", "x", "2", "3", "--print", "boards"], "").stdout("1 _\n2 3\n\n_ 1\n2 3\n\n");
    solver(&["102345", "--shape", "2x3"], "").success().stdout("1\n");
}

#[test]
fn it_solves_each_line_and_goes_on_past_an_unsolvable_one() {
    let input = "\u{feff}724506831\r\n\r\n021345678\n012345678";
    solver(&[], input).success().stdout("26\nunsolvable\n0\n");
}

#[test]
fn a_bad_line_is_named_and_ends_the_run() {
    solver(&[], "102345678\n\n112345678\n102345678\n")
        .code(2)
        .stdout("1\n")
        .stderr("error: line 3: tile 1 appears twice, and 0 is missing\n");
    solver(&[], &"1".repeat(5000)).code(2).stderr("error: line 1: longer than 4096 bytes\n");
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_solver"));
    let output = command.arg("724506831").stdout(writer).output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}
