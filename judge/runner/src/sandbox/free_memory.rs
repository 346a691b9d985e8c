//! Gives the judge's own freed memory back to the system.

/// Each entry of a zip is inflated in an aligned block, and glibc 2.36 seldom uses such a
/// block again. So reading a download can leave 47 KB for each file, free but still resident.
#[cfg(all(linux_runner, target_env = "gnu"))]
#[allow(unsafe_code)]
pub fn release_free_memory() {
    // SAFETY: This touches only memory that is free, and takes the allocator's own locks.
    unsafe { libc::malloc_trim(0) };
}

/// Other allocators need no such help.
#[cfg(not(all(linux_runner, target_env = "gnu")))]
pub fn release_free_memory() {}
