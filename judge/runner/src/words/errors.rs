//! Explains the runner's errors: what this machine lacks or how it has failed, and what to do next.

use std::path::Path;

use npuzzle_core::base::visible;
use npuzzle_core::show::words::{list, quoted};
use npuzzle_core::{Complaint, Explain, Lang, Language, Verdict};

use super::inherited::{self, with_inherited_limits};
use crate::RunnerError;
use crate::error::Needs;
use crate::sandbox::SandboxError;

/// These modules are installed by a package of another name, which comes second.
const PACKAGES: [(&str, &str); 4] = [
    ("cv2", "opencv-python"),
    ("PIL", "pillow"),
    ("sklearn", "scikit-learn"),
    ("yaml", "pyyaml"),
];

/// A complaint quotes this much of what a compiler has said.
const MAX_LINES_QUOTED: usize = 4;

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
                let file = visible::clipped(file, 60);
                let needs = version(lang, needs);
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
        vec![sandbox_error(lang, self)]
    }

    fn is_interrupt(&self) -> bool {
        matches!(self, Self::Interrupted)
    }
}

fn sandbox_error(lang: Lang, error: &SandboxError) -> Complaint {
    match error {
        SandboxError::CannotStart { program, cause } => {
            let program = program.display();
            with_advice!(lang, runner_cannot_start, program, cause).into()
        }
        SandboxError::Unavailable { isolation, cause } => {
            with_advice!(lang, runner_unavailable, isolation, cause).into()
        }
        SandboxError::Exposed { private, within } => {
            Complaint::from(with_advice!(lang, runner_exposed, within)).about(private.display())
        }
        SandboxError::Limited(limit) => inherited::as_a_cause(lang, limit),
        SandboxError::KilledFromOutside(signal) => {
            with_advice!(lang, runner_killed_from_outside, signal).into()
        }
        SandboxError::Broken(cause) => {
            with_inherited_limits(lang, with_advice!(lang, runner_broken, cause))
        }
        SandboxError::Interrupted | SandboxError::Cancelled => {
            Complaint::bare(tr!(lang, runner_interrupted))
        }
    }
}

fn runner_error(lang: Lang, error: &RunnerError) -> Complaint {
    match error {
        RunnerError::Sandbox(error) => sandbox_error(lang, error),
        RunnerError::Missing { language, tried } => missing_toolchain(lang, *language, tried),
        RunnerError::UnusablePython { path, cause } => {
            let words = with_advice!(lang, toolchain_unusable_python, cause);
            Complaint::from(words).about(format!("--python {}", path.display()))
        }
        RunnerError::Broken {
            language,
            path,
            output,
        } => broken_toolchain(lang, *language, output).about(path.display()),
        RunnerError::DoesNotStart {
            language,
            path,
            output,
        } => does_not_start(lang, *language, output).about(path.display()),
        RunnerError::CompilerFailed { path, cause } => {
            let cause = visible::clipped(cause, 200);
            let words = with_advice!(lang, toolchain_compiler_failed, cause);
            Complaint::from(words).about(path.display())
        }
        RunnerError::ProblemAtFault(said) => problem_at_fault(lang, said),
        RunnerError::OtherVersion {
            file,
            feature,
            needs,
            found,
        } => {
            let needs = version(lang, needs);
            let words = with_advice!(lang, toolchain_other_version, feature, needs, found);
            Complaint::from(words).about(file)
        }
        RunnerError::OnASecretBoard(error) => runner_error(lang, error),
        RunnerError::Vanished(path) => {
            Complaint::from(with_advice!(lang, toolchain_vanished)).about(path.display())
        }
        RunnerError::MissingModule {
            module,
            file,
            python,
            namesake,
        } => match namesake {
            Some(own) => own_module_does_not_load(lang, module, own).about(file),
            None => missing_module(lang, module, python).about(file),
        },
        RunnerError::MissingJavaLibrary { library, file } => {
            Complaint::from(with_advice!(lang, toolchain_missing_java_library, library)).about(file)
        }
        RunnerError::Workspace(cause) => {
            with_inherited_limits(lang, with_advice!(lang, toolchain_workspace, cause))
        }
    }
}

fn missing_toolchain(lang: Lang, language: Language, tried: &[String]) -> Complaint {
    let name = language.name();
    let tried = list(tried);
    let cause = tr!(lang, toolchain_missing, name, tried);
    Complaint::new(cause, how_to_install(lang, language))
}

fn broken_toolchain(lang: Lang, language: Language, output: &str) -> Complaint {
    let mut advice = Vec::new();
    for line in output.lines().take(MAX_LINES_QUOTED) {
        advice.push(format!("| {}", visible::clipped(line, 120)));
    }
    advice.push(how_to_install(lang, language));
    let cause = tr!(lang, toolchain_broken);
    Complaint { cause, advice }
}

fn does_not_start(lang: Lang, language: Language, output: &str) -> Complaint {
    let name = language.name();
    let output = visible::clipped(output, 200);
    let words = with_advice!(lang, toolchain_does_not_start, output, name);
    with_inherited_limits(lang, words)
}

fn problem_at_fault(lang: Lang, said: &str) -> Complaint {
    // A line without a letter or a digit only points at the line above it.
    let lines: Vec<&str> = said
        .lines()
        .map(str::trim)
        .filter(|line| line.contains(char::is_alphanumeric))
        .take(MAX_LINES_QUOTED)
        .collect();
    let joined = lines.join(" | ");
    let said = visible::clipped(&joined, 300);
    with_advice!(lang, toolchain_problem_at_fault, said).into()
}

fn version(lang: Lang, needs: &Needs) -> String {
    match needs {
        Needs::AtLeast(version) => tr!(lang, version_at_least, version),
        Needs::OlderThan(version) => tr!(lang, version_older_than, version),
    }
}

fn own_module_does_not_load(lang: Lang, module: &str, own: &str) -> Complaint {
    let own = visible::clipped(own, 60);
    with_advice!(lang, toolchain_own_module_does_not_load, module, own).into()
}

fn missing_module(lang: Lang, module: &str, python: &Path) -> Complaint {
    let python = python.display().to_string();
    let another_python = tr!(lang, toolchain_pick_another_python);
    let advice = match module {
        "tkinter" | "turtle" => vec![tr!(lang, toolchain_no_windows_are_opened), another_python],
        "msvcrt" | "winsound" | "winreg" => vec![tr!(lang, toolchain_exists_only_windows)],
        "Queue" | "Tkinter" => {
            let name = module.to_lowercase();
            vec![tr!(lang, toolchain_python_3_called, name)]
        }
        _ => vec![own_file_or_library(lang, module, &python), another_python],
    };
    let cause = tr!(lang, toolchain_missing_module, module, python);
    Complaint { cause, advice }
}

/// An unknown module may be a file that the student left out, or a library to be installed.
fn own_file_or_library(lang: Lang, module: &str, python: &str) -> String {
    let package = match PACKAGES.iter().find(|(name, _)| *name == module) {
        Some((_, package)) => package,
        None => module,
    };
    let command = format!("{} -m pip install {package}", quoted(python));
    let own = tr!(lang, toolchain_if_it_is_an_own_file, module);
    let library = tr!(lang, toolchain_if_it_is_a_library, command);
    tr!(lang, toolchain_own_file_or_library, own, library)
}

/// Where each system gets the toolchain of one language.
struct WaysToInstall {
    debian_package: &'static str,
    winget_package: &'static str,
    macos_command: &'static str,
}

fn installation(language: Language) -> WaysToInstall {
    match language {
        Language::Python => WaysToInstall {
            debian_package: "python3",
            winget_package: "Python.Python.3.13",
            macos_command: "brew install python",
        },
        Language::C | Language::Cpp => WaysToInstall {
            debian_package: "build-essential",
            winget_package: "BrechtSanders.WinLibs.POSIX.UCRT",
            macos_command: "xcode-select --install",
        },
        Language::Java => WaysToInstall {
            debian_package: "default-jdk",
            winget_package: "Microsoft.OpenJDK.21",
            macos_command: "brew install --cask temurin",
        },
        Language::Rust | Language::Executable => WaysToInstall {
            debian_package: "rustc",
            winget_package: "Rustlang.Rustup",
            macos_command: "brew install rust",
        },
    }
}

fn how_to_install(lang: Lang, language: Language) -> String {
    let installation = installation(language);
    match std::env::consts::OS {
        "windows" => {
            let command = format!("winget install {}", installation.winget_package);
            tr!(lang, toolchain_install_windows, command)
        }
        "macos" => {
            let command = installation.macos_command;
            tr!(lang, toolchain_install_macos, command)
        }
        _ => {
            let package = installation.debian_package;
            tr!(lang, toolchain_install_debian_ubuntu, package)
        }
    }
}
