//! The words for limits that the judge has inherited, as from `ulimit`.

use npuzzle_core::problem::DEFAULT_LIMITS;
use npuzzle_core::show::words::size;
use npuzzle_core::{Complaint, Lang};

use crate::sandbox::Resource;
use crate::sandbox::inherited::{self, Inherited};

/// Says that a run has failed, and that this limit may be why.
pub fn as_a_cause(lang: Lang, found: &Inherited) -> Complaint {
    let limit = limit(lang, found);
    let cause = tr!(lang, inherited_may_have_failed_a_run, limit);
    Complaint::new(cause, remedy(lang))
}

/// Describes one limit, with the option of `ulimit` that sets it.
pub fn limit(lang: Lang, found: &Inherited) -> String {
    let limit = found.limit;
    let size = size(limit);
    let what = match found.resource {
        Resource::Stack => tr!(lang, inherited_stack, size),
        Resource::AddressSpace => tr!(lang, inherited_address_space, size),
        Resource::Data => tr!(lang, inherited_data, size),
        Resource::Cpu => tr!(lang, inherited_cpu, limit),
        Resource::FileSize => tr!(lang, inherited_file_size, size),
        Resource::OpenFiles => tr!(lang, inherited_open_files, limit),
        Resource::Processes => tr!(lang, inherited_processes, limit),
    };
    tr!(lang, inherited_ulimit, what, flag = found.resource.flag())
}

/// Says how to lift such limits.
pub fn remedy(lang: Lang) -> String {
    tr!(lang, inherited_remedy)
}

/// Makes a complaint about a failure of the machine. If the judge has inherited low limits, they
/// are the likely reason, and the advice is to lift them instead.
pub fn with_inherited_limits(lang: Lang, (cause, advice): (String, String)) -> Complaint {
    let mut low = inherited::too_low(DEFAULT_LIMITS);
    // A small stack explains no failure of the machine.
    low.retain(|found| found.resource != Resource::Stack);
    if low.is_empty() {
        return Complaint::new(cause, advice);
    }
    let described: Vec<String> = low.iter().map(|found| limit(lang, found)).collect();
    let limits = described.join(&tr!(lang, comma));
    let remedy = remedy(lang);
    Complaint::new(cause, tr!(lang, inherited_may_be_why, limits, remedy))
}
