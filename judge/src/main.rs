//! The `judge` command.

fn main() -> std::process::ExitCode {
    npuzzle_judge::run()
}
