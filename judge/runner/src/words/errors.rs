//! What this machine lacks, and how it has failed.

use npuzzle_core::base::visible;
use npuzzle_core::show::words::{list, quoted};
use npuzzle_core::{Complaint, Explain, Lang, Language, Verdict};

use super::inherited::{
    with_inherited_limits, {self},
};
use crate::RunnerError;
use crate::error::Needs;
use crate::sandbox::SandboxError;

/// Modules whose package has another name.
const PACKAGES: [(&str, &str); 4] = [
    ("cv2", "opencv-python"),
    ("PIL", "pillow"),
    ("sklearn", "scikit-learn"),
    ("yaml", "pyyaml"),
];

impl Explain for RunnerError {
    fn complaints(&self, lang: Lang) -> Vec<Complaint> {
        vec![runner_error(lang, self)]
    }

    fn verdict(&self) -> Verdict {
        match self {
            Self::MissingModule { .. }
            | Self::MissingJavaLibrary { .. }
            | Self::OtherVersion { .. } => Verdict::NeedsAttention,
            Self::OnASecretBoard(error) => error.verdict(),
            _ => Verdict::JudgeError,
        }
    }

    fn is_interrupt(&self) -> bool {
        matches!(self, Self::Sandbox(error) if error.is_interrupt())
    }

    fn for_the_student(&self, lang: Lang) -> String {
        match self {
            Self::MissingModule { module, file, .. } => {
                tr!(lang, student_missing_module, file, module)
            }
            Self::MissingJavaLibrary { library, file } => {
                tr!(lang, student_missing_java_library, file, library)
            }
            Self::OtherVersion {
                file,
                feature,
                needs,
                ..
            } => {
                let (file, needs) = (visible::clipped(file, 60), version(lang, needs));
                tr!(lang, student_other_version, file, feature, needs)
            }
            Self::OnASecretBoard(_) => tr!(lang, student_stopped_on_a_secret_board),
            _ => tr!(lang, student_judge_failed),
        }
    }

    fn may_hold_a_secret(&self) -> bool {
        matches!(self, Self::OnASecretBoard(_))
    }
}

impl Explain for SandboxError {
    fn complaints(&self, lang: Lang) -> Vec<Complaint> {
        vec![match self {
            Self::CannotStart { program, cause } => with_advice!(
                lang,
                runner_cannot_start,
                program = program.display(),
                cause
            )
            .into(),
            Self::Unavailable { isolation, cause } => {
                with_advice!(lang, runner_unavailable, isolation, cause).into()
            }
            Self::Exposed { private, within } => {
                Complaint::from(with_advice!(lang, runner_exposed, within)).about(private.display())
            }
            Self::Limited(limit) => inherited::as_a_cause(lang, limit),
            Self::KilledFromOutside(signal) => {
                with_advice!(lang, runner_killed_from_outside, signal).into()
            }
            Self::Broken(cause) => {
                with_inherited_limits(lang, with_advice!(lang, runner_broken, cause))
            }
            Self::Interrupted | Self::Cancelled => Complaint::bare(tr!(lang, runner_interrupted)),
        }]
    }

    fn is_interrupt(&self) -> bool {
        matches!(self, Self::Interrupted)
    }
}

fn runner_error(lang: Lang, error: &RunnerError) -> Complaint {
    match error {
        RunnerError::Sandbox(error) => error.complaints(lang).remove(0),
        RunnerError::Missing { language, tried } => {
            let (name, tried) = (language.name(), list(tried));
            let cause = tr!(lang, toolchain_missing, name, tried);
            Complaint::new(cause, install(lang, *language))
        }
        RunnerError::UnusablePython { path, cause } => {
            Complaint::from(with_advice!(lang, toolchain_unusable_python, cause))
                .about(format!("--python {}", path.display()))
        }
        RunnerError::Broken {
            language,
            path,
            output,
        } => {
            let cause = tr!(lang, toolchain_broken);
            let said = output
                .lines()
                .take(4)
                .map(|line| format!("| {}", visible::clipped(line, 120)));
            let advice = said.chain([install(lang, *language)]).collect();
            Complaint { cause, advice }.about(path.display())
        }
        RunnerError::DoesNotStart {
            language,
            path,
            output,
        } => {
            let (name, output) = (language.name(), visible::clipped(output, 200));
            with_inherited_limits(
                lang,
                with_advice!(lang, toolchain_does_not_start, output, name),
            )
            .about(path.display())
        }
        RunnerError::CompilerFailed { path, cause } => Complaint::from(with_advice!(
            lang,
            toolchain_compiler_failed,
            cause = visible::clipped(cause, 200)
        ))
        .about(path.display()),
        RunnerError::ProblemAtFault(said) => {
            let said = said
                .lines()
                .map(str::trim)
                .filter(|line| line.contains(char::is_alphanumeric))
                .take(4);
            with_advice!(
                lang,
                toolchain_problem_at_fault,
                said = visible::clipped(&said.collect::<Vec<_>>().join(" | "), 300)
            )
            .into()
        }
        RunnerError::OtherVersion {
            file,
            feature,
            needs,
            found,
        } => {
            let needs = version(lang, needs);
            Complaint::from(with_advice!(
                lang,
                toolchain_other_version,
                feature,
                needs,
                found
            ))
            .about(file)
        }
        RunnerError::OnASecretBoard(error) => runner_error(lang, error),
        RunnerError::Vanished(path) => {
            Complaint::from(with_advice!(lang, toolchain_vanished)).about(path.display())
        }
        RunnerError::MissingModule {
            module,
            file,
            namesake: Some(own),
            ..
        } => Complaint::from(with_advice!(
            lang,
            toolchain_own_module_does_not_load,
            module,
            own = visible::clipped(own, 60)
        ))
        .about(file),
        RunnerError::MissingModule {
            module,
            file,
            python,
            namesake: None,
        } => missing_module(lang, module, &python.display().to_string()).about(file),
        RunnerError::MissingJavaLibrary { library, file } => {
            Complaint::from(with_advice!(lang, toolchain_missing_java_library, library)).about(file)
        }
        RunnerError::Workspace(cause) => {
            with_inherited_limits(lang, with_advice!(lang, toolchain_workspace, cause))
        }
    }
}

fn version(lang: Lang, needs: &Needs) -> String {
    match needs {
        Needs::AtLeast(version) => tr!(lang, version_at_least, version),
        Needs::OlderThan(version) => tr!(lang, version_older_than, version),
    }
}

fn missing_module(lang: Lang, module: &str, python: &str) -> Complaint {
    let cause = tr!(lang, toolchain_missing_module, module, python);
    let another = tr!(lang, toolchain_pick_another_python);
    let advice = match module {
        "tkinter" | "turtle" => vec![tr!(lang, toolchain_no_windows_are_opened), another],
        "msvcrt" | "winsound" | "winreg" => {
            vec![tr!(lang, toolchain_exists_only_windows)]
        }
        "Queue" | "Tkinter" => {
            vec![tr!(
                lang,
                toolchain_python_3_called,
                name = module.to_lowercase()
            )]
        }
        _ => {
            let package = PACKAGES
                .iter()
                .find(|(name, _)| *name == module)
                .map_or(module, |pair| pair.1);
            let command = format!("{} -m pip install {package}", quoted(python));
            let own = tr!(lang, toolchain_if_it_is_an_own_file, module);
            let library = tr!(lang, toolchain_if_it_is_a_library, command);
            vec![
                tr!(lang, toolchain_own_file_or_library, own, library),
                another,
            ]
        }
    };
    Complaint { cause, advice }
}

fn install(lang: Lang, language: Language) -> String {
    let [package, on_windows, on_macos] = match language {
        Language::Python => ["python3", "Python.Python.3.13", "brew install python"],
        Language::C | Language::Cpp => [
            "build-essential",
            "BrechtSanders.WinLibs.POSIX.UCRT",
            "xcode-select --install",
        ],
        Language::Java => [
            "default-jdk",
            "Microsoft.OpenJDK.21",
            "brew install --cask temurin",
        ],
        Language::Rust | Language::Executable => ["rustc", "Rustlang.Rustup", "brew install rust"],
    };
    match std::env::consts::OS {
        "windows" => {
            tr!(
                lang,
                toolchain_install_windows,
                command = format!("winget install {on_windows}")
            )
        }
        "macos" => tr!(lang, toolchain_install_macos, command = on_macos),
        _ => tr!(lang, toolchain_install_debian_ubuntu, package),
    }
}
