//! Rebuilds the binary when a bundled problem changes.

fn main() {
    println!("cargo::rerun-if-changed=../cases");
}
