//! The whole of grading for one program that builds. Each step is in `steps.rs`.

use super::steps::{Halt, Steps};
use crate::run::host::Host;
use crate::{Assessment, CaseResult, Verdict};

pub fn outline<'c, H: Host>(
    steps: &Steps<'_, '_, 'c, H>,
) -> Result<Assessment<'c>, Halt<H::Error>> {
    // The cases alone give the verdict and the strict score.
    let results = steps.run_the_cases()?;
    after_the_cases(steps, results)
}

pub fn after_the_cases<'c, H: Host>(
    steps: &Steps<'_, '_, 'c, H>,
    results: Vec<CaseResult<'c>>,
) -> Result<Assessment<'c>, Halt<H::Error>> {
    let part = steps.tools.part;
    let options = steps.options;

    let findings = steps.examine(&results)?;
    let mut assessment = Assessment::new(&part.terms, results, findings);

    // A right search may only read or print in another way than the problem asks.
    if options.adapts && assessment.is_worth_adapting() {
        let discovery = steps.discover()?;
        let adapted_results = steps.run_the_cases_adapted(&discovery)?;
        assessment.adapt(part, discovery, adapted_results);
    }

    // A hint that came of a secret case could give that case away.
    if options.makes_public_hints && assessment.report.verdict() != Verdict::Accepted {
        assessment.stand_ins = steps.run_stand_ins(&assessment)?;
    }

    // The answers cannot show which search has found them.
    if options.method.covers(part, &assessment)
        && let Some(finding) = steps.examine_the_method(&assessment.discovery)?
    {
        assessment.add_the_method(finding);
    }

    if let Some(time) = options.hunt
        && assessment.best_report().verdict() == Verdict::Accepted
    {
        assessment.hunt = Some(steps.hunt(&assessment.discovery, time)?);
    }
    Ok(assessment)
}
