//! Limits that the judge has inherited.

use npuzzle_core::problem::DEFAULT_LIMITS;
use npuzzle_core::show::words::size;
use npuzzle_core::{Complaint, Lang};

use crate::sandbox::Resource;
use crate::sandbox::inherited::{
    Inherited, {self},
};

pub fn as_a_cause(lang: Lang, found: &Inherited) -> Complaint {
    let limit = limit(lang, found);
    let cause = tr!(lang, inherited_may_have_failed_a_run, limit);
    Complaint::new(cause, remedy(lang))
}

pub fn limit(
    lang: Lang,
    &Inherited {
        resource, limit, ..
    }: &Inherited,
) -> String {
    let (flag, size) = (resource.flag(), size(limit));
    let what = match resource {
        Resource::Stack => tr!(lang, inherited_stack, size),
        Resource::AddressSpace => tr!(lang, inherited_address_space, size),
        Resource::Data => tr!(lang, inherited_data, size),
        Resource::Cpu => tr!(lang, inherited_cpu, limit),
        Resource::FileSize => tr!(lang, inherited_file_size, size),
        Resource::OpenFiles => tr!(lang, inherited_open_files, limit),
        Resource::Processes => tr!(lang, inherited_processes, limit),
    };
    tr!(lang, inherited_ulimit, what, flag)
}

pub fn remedy(lang: Lang) -> String {
    tr!(lang, inherited_remedy)
}

/// For a failure of the machine. A small stack explains none of those.
pub fn with_inherited_limits(lang: Lang, (cause, mut advice): (String, String)) -> Complaint {
    let low = inherited::too_low(DEFAULT_LIMITS).into_iter();
    let limits: Vec<_> = low
        .filter(|found| found.resource != Resource::Stack)
        .map(|found| limit(lang, &found))
        .collect();
    if !limits.is_empty() {
        let (limits, remedy) = (limits.join(&tr!(lang, comma)), remedy(lang));
        advice = tr!(lang, inherited_may_be_why, limits, remedy);
    }
    Complaint::new(cause, advice)
}
