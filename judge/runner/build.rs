//! Sets the `linux_runner` option on the platforms that get the Linux sandbox.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(linux_runner)");
    let os = std::env::var("CARGO_CFG_TARGET_OS").unwrap_or_default();
    let architecture = std::env::var("CARGO_CFG_TARGET_ARCH").unwrap_or_default();
    // Cargo.toml has the same condition. The system call filter knows only these two architectures.
    if os == "linux" && matches!(architecture.as_str(), "x86_64" | "aarch64") {
        println!("cargo::rustc-cfg=linux_runner");
    }
}
