//! What the steps of grading prepare for a part. Each tool does its dear work on first use, and
//! then serves every program of a class.

use std::sync::OnceLock;

use super::Look;
use crate::Part;
use crate::adapt::Adapter;
use crate::examine::audit::Auditor;
use crate::examine::hunt::Hunter;
use crate::examine::stand_ins::StandIns;
use crate::examine::timing::Timer;
use crate::examine::watch::Watcher;

pub struct Tools<'a> {
    pub part: &'a Part,
    pub adapter: Adapter<'a>,
    pub stand_ins: StandIns<'a>,
    pub watcher: Watcher<'a>,
    pub timer: Timer<'a>,
    pub hunter: Hunter<'a>,
    full_auditor: OnceLock<Auditor<'a>>,
    swap_auditor: OnceLock<Auditor<'a>>,
}

impl<'a> Tools<'a> {
    pub fn new(part: &'a Part) -> Self {
        Self {
            part,
            adapter: Adapter::new(part),
            stand_ins: StandIns::new(part),
            watcher: Watcher::new(part),
            timer: Timer::new(part),
            hunter: Hunter::new(part),
            full_auditor: OnceLock::new(),
            swap_auditor: OnceLock::new(),
        }
    }

    pub fn auditor(&self, look: Look) -> &Auditor<'a> {
        match look {
            Look::Thorough => self
                .full_auditor
                .get_or_init(|| Auditor::new(self.part, look.audit_scope())),
            Look::OneBoard => self
                .swap_auditor
                .get_or_init(|| Auditor::new(self.part, look.audit_scope())),
        }
    }
}
