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
            let cause = tr!(
                lang,
                "found no working toolchain for {name} (looked on PATH for {tried})",
                "没有找到可用的 {name} 编译器或解释器（已在 PATH 中查找 {tried}）",
            );
            Complaint::new(cause, install(lang, *language))
        }
        ToolchainError::UnusablePython { path, cause } => Complaint::new(
            tr!(lang, "not a usable Python: {cause}", "不是可用的 Python：{cause}"),
            tr!(
                lang,
                "Give the path of a Python 3.7 or newer.",
                "请指定 Python 3.7 或更高版本的路径。"
            ),
        )
        .about(&format!("--python {}", path.display())),
        ToolchainError::Broken { language, path, output } => {
            let cause =
                tr!(lang, "cannot build even a trivial program", "连最简单的程序也无法编译");
            let said =
                output.lines().take(4).map(|line| format!("| {}", visible::clipped(line, 120)));
            let advice = said.chain([install(lang, *language)]).collect();
            Complaint { cause, advice }.about(&path.display().to_string())
        }
        ToolchainError::MissingModule { module, file, python } => {
            missing_module(lang, module, &python.display().to_string()).about(file)
        }
        ToolchainError::Workspace(cause) => Complaint::new(
            tr!(lang, "cannot write temporary files: {cause}", "无法写入临时文件：{cause}"),
            tr!(
                lang,
                "Free some disk space, or set TMPDIR to a folder that you can write.",
                "请清理磁盘空间，或把 TMPDIR 设为可写的目录。",
            ),
        ),
    }
}

fn missing_module(lang: Lang, module: &str, python: &str) -> Complaint {
    let cause = tr!(
        lang,
        "imports {module}, which this Python ({python}) does not have",
        "导入了 {module}，但当前的 Python（{python}）没有这个模块",
    );
    let another = tr!(
        lang,
        "Or pick a Python that has it: --python PATH",
        "或改用已装有该模块的 Python：--python 路径",
    );
    let advice = match module {
        "tkinter" | "turtle" => vec![
            tr!(
                lang,
                "Remove the import, since the judge opens no windows, or install it: sudo apt install python3-tk",
                "评测时不会打开窗口，请删除这条导入；或安装它：sudo apt install python3-tk",
            ),
            another,
        ],
        "msvcrt" | "winsound" | "winreg" => {
            vec![tr!(
                lang,
                "It exists only on Windows: remove the import.",
                "该模块只存在于 Windows，请删除这条导入。"
            )]
        }
        "Queue" | "Tkinter" => {
            let name = module.to_lowercase();
            vec![tr!(lang, "In Python 3 it is called {name}.", "在 Python 3 中它叫 {name}。")]
        }
        _ => {
            let package =
                PACKAGES.iter().find(|(name, _)| *name == module).map_or(module, |pair| pair.1);
            let command = format!("{} -m pip install {package}", quoted(python));
            let own = tr!(
                lang,
                "If it is a file of your own, name it exactly {module}.py, and give the folder that holds all your files.",
                "如果它是你自己写的文件，请确认文件名正是 {module}.py（区分大小写），并指定包含所有文件的目录。",
            );
            vec![
                tr!(
                    lang,
                    "Check the spelling, then install it: {command}",
                    "确认拼写无误后安装它：{command}"
                ),
                another,
                own,
            ]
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
    tr!(
        lang,
        "Install it. On Debian or Ubuntu: sudo apt install {package}",
        "请先安装。Debian 或 Ubuntu 上：sudo apt install {package}",
    )
}
