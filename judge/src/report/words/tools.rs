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
        ToolchainError::DoesNotStart { language, path, output } => {
            let (name, output) = (language.name(), visible::clipped(output, 200));
            Complaint::new(
                tr!(lang, "it is there, but does not work: {output}", "已安装，但无法使用：{output}"),
                tr!(lang, "Mend it, or put a working {name} before it on PATH.", "请修复它，或把可用的 {name} 放到 PATH 的前面。"),
            )
            .with_inherited_limits(lang)
            .about(&path.display().to_string())
        }
        ToolchainError::CompilerFailed { path, cause } => {
            let cause = visible::clipped(cause, 200);
            Complaint::new(
                tr!(lang, "the compiler was killed or crashed, so there is no verdict ({cause})", "编译器被终止或崩溃，因此没有评测结果（{cause}）"),
                tr!(lang, "Run the same command again. If memory was short, lower --jobs.", "请再次运行同一命令。若是内存不足，请调低 --jobs。"),
            )
            .about(&path.display().to_string())
        }
        ToolchainError::Vanished(path) => Complaint::new(
            tr!(lang, "something removed this temporary file while the judge was using it", "评测过程中，这个临时文件被删除了"),
            tr!(lang, "Run the same command again, with TMPDIR set to a folder that nothing cleans.", "请把 TMPDIR 设为不会被自动清理的目录，然后再次运行同一命令。"),
        )
        .about(&path.display().to_string()),
        ToolchainError::MissingModule { module, file, namesake: Some(own), .. } => {
            let own = visible::clipped(own, 60);
            Complaint::new(
                tr!(lang, "imports {module}, and Python cannot load the program's own {own} under that name", "导入了 {module}，但 Python 无法以这个名字加载程序自带的 {own}"),
                tr!(
                    lang,
                    "There must be just one {module}.py, or one folder {module}. Give the folder that holds it with all the other files.",
                    "应当有且只有一个 {module}.py 或 {module} 目录。请指定包含它和其他所有文件的目录。"
                ),
            )
            .about(file)
        }
        ToolchainError::MissingModule { module, file, python, namesake: None } => {
            missing_module(lang, module, &python.display().to_string()).about(file)
        }
        ToolchainError::MissingJavaLibrary { library, file } => Complaint::new(
            tr!(lang, "uses {library}, which this machine's Java does not have", "使用了 {library}，但本机的 Java 没有这个库"),
            tr!(
                lang,
                "Only the JDK's own classes are there. A small class of the program's own can stand in for one such as Pair.",
                "只能使用 JDK 自带的类。Pair 之类的工具类可以自己写一个来代替。"
            ),
        )
        .about(file),
        ToolchainError::Workspace(cause) => Complaint::new(
            tr!(lang, "cannot write temporary files: {cause}", "无法写入临时文件：{cause}"),
            tr!(
                lang,
                "Free some disk space, or set TMPDIR to a folder that you can write.",
                "请清理磁盘空间，或把 TMPDIR 设为可写的目录。",
            ),
        ).with_inherited_limits(lang),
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
                "If it is a file of the program's own, {module}.py is missing: give the folder that holds all its files.",
                "如果它是程序自带的文件，那么缺少 {module}.py：请指定包含所有文件的目录。",
            );
            let library = tr!(
                lang,
                "If it is a library that you know, install it: {command}",
                "如果确认它是第三方库，请安装：{command}"
            );
            vec![tr!(lang, "{own} {library}", "{own}{library}"), another]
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
