//! Limits that the judge has inherited.

use super::{Complaint, size};
use crate::problem::DEFAULT_LIMITS;
use crate::report::Lang;
use crate::runner::inherited::{self, Inherited, Resource};

pub fn as_a_cause(lang: Lang, found: &Inherited) -> Complaint {
    let limit = limit(lang, found);
    let cause = tr!(
        lang,
        "a run failed, perhaps only because the judge was started with {limit}",
        "运行失败，原因可能只是评测程序启动时带有限制：{limit}"
    );
    Complaint::new(cause, remedy(lang))
}

pub fn limit(lang: Lang, &Inherited { resource, limit, .. }: &Inherited) -> String {
    let (flag, size) = (resource.flag(), size(limit));
    let what = match resource {
        Resource::Stack => tr!(lang, "a stack of at most {size}", "栈最多 {size}"),
        Resource::AddressSpace => {
            tr!(lang, "an address space of at most {size}", "地址空间最多 {size}")
        }
        Resource::Data => tr!(lang, "at most {size} of data", "数据段最多 {size}"),
        Resource::Cpu => tr!(lang, "at most {limit} s of CPU time", "CPU 时间最多 {limit} s"),
        Resource::FileSize => tr!(lang, "files of at most {size}", "文件大小最多 {size}"),
        Resource::OpenFiles => tr!(lang, "at most {limit} open files", "最多打开 {limit} 个文件"),
        Resource::Processes => tr!(lang, "at most {limit} processes", "最多 {limit} 个进程"),
    };
    tr!(lang, "{what} (ulimit {flag})", "{what}（ulimit {flag}）")
}

pub fn remedy(lang: Lang) -> String {
    tr!(
        lang,
        "Start it from a shell or job without that hard limit. It may be set in a start-up file, such as ~/.bashrc.",
        "请在没有该硬限制的终端或作业中运行。限制可能写在 ~/.bashrc 等启动文件中。",
    )
}

impl Complaint {
    /// For a failure of the machine. A small stack explains none of those.
    pub fn with_inherited_limits(mut self, lang: Lang) -> Self {
        let low = inherited::too_low(DEFAULT_LIMITS).into_iter();
        let limits: Vec<_> = low
            .filter(|found| found.resource != Resource::Stack)
            .map(|found| limit(lang, &found))
            .collect();
        if !limits.is_empty() {
            let (limits, remedy) = (limits.join(&tr!(lang, ", ", "，")), remedy(lang));
            self.advice = vec![tr!(
                lang,
                "The judge was started with {limits}, which may be why. {remedy}",
                "评测程序启动时带有限制：{limits}，这可能就是原因。{remedy}"
            )];
        }
        self
    }
}
