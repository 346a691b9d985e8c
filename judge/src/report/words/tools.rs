//! What this machine lacks.

use super::{Complaint, list, quoted};
use crate::language::Language;
use crate::report::{Lang, visible};
use crate::toolchain::ToolchainError;

/// Modules whose package has another name.
const PACKAGES: [(&str, &str); 4] =
    [("cv2", "opencv-python"), ("PIL", "pillow"), ("sklearn", "scikit-learn"), ("yaml", "pyyaml")];

pub fn toolchain_error(lang: Lang, error: &ToolchainError) -> Complaint {
    match error {
        ToolchainError::Missing { language, tried } => {
            let (name, tried) = (language.name(), list(tried));
            let cause = tr!(lang, toolchain_missing, name, tried);
            Complaint::new(cause, install(lang, *language))
        }
        ToolchainError::UnusablePython { path, cause } => {
            Complaint::from(with_advice!(lang, toolchain_unusable_python, cause))
                .about(&format!("--python {}", path.display()))
        }
        ToolchainError::Broken { language, path, output } => {
            let cause = tr!(lang, toolchain_broken);
            let said =
                output.lines().take(4).map(|line| format!("| {}", visible::clipped(line, 120)));
            let advice = said.chain([install(lang, *language)]).collect();
            Complaint { cause, advice }.about(&path.display().to_string())
        }
        ToolchainError::DoesNotStart { language, path, output } => {
            let (name, output) = (language.name(), visible::clipped(output, 200));
            Complaint::from(with_advice!(lang, toolchain_does_not_start, output, name))
                .with_inherited_limits(lang)
                .about(&path.display().to_string())
        }
        ToolchainError::CompilerFailed { path, cause } => Complaint::from(with_advice!(
            lang,
            toolchain_compiler_failed,
            cause = visible::clipped(cause, 200)
        ))
        .about(&path.display().to_string()),
        ToolchainError::Vanished(path) => Complaint::from(with_advice!(lang, toolchain_vanished))
            .about(&path.display().to_string()),
        ToolchainError::MissingModule { module, file, namesake: Some(own), .. } => {
            Complaint::from(with_advice!(
                lang,
                toolchain_own_module_does_not_load,
                module,
                own = visible::clipped(own, 60)
            ))
            .about(file)
        }
        ToolchainError::MissingModule { module, file, python, namesake: None } => {
            missing_module(lang, module, &python.display().to_string()).about(file)
        }
        ToolchainError::MissingJavaLibrary { library, file } => {
            Complaint::from(with_advice!(lang, toolchain_missing_java_library, library)).about(file)
        }
        ToolchainError::Workspace(cause) => {
            Complaint::from(with_advice!(lang, toolchain_workspace, cause))
                .with_inherited_limits(lang)
        }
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
            vec![tr!(lang, toolchain_python_3_called, name = module.to_lowercase())]
        }
        _ => {
            let package =
                PACKAGES.iter().find(|(name, _)| *name == module).map_or(module, |pair| pair.1);
            let command = format!("{} -m pip install {package}", quoted(python));
            let own = tr!(lang, toolchain_if_it_is_an_own_file, module);
            let library = tr!(lang, toolchain_if_it_is_a_library, command);
            vec![tr!(lang, toolchain_own_file_or_library, own, library), another]
        }
    };
    Complaint { cause, advice }
}

fn install(lang: Lang, language: Language) -> String {
    let package = match language {
        Language::Python => "python3",
        Language::C | Language::Cpp => "build-essential",
        Language::Java => "default-jdk",
        Language::Rust | Language::Executable => "rustc",
    };
    tr!(lang, toolchain_install_debian_ubuntu, package)
}
