//! What `ulimit` can limit.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resource {
    Stack,
    AddressSpace,
    Data,
    Cpu,
    FileSize,
    OpenFiles,
    Processes,
}
