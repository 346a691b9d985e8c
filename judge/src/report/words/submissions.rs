//! Why a submission holds no program to run.

use super::{Complaint, list, quoted, size};
use crate::report::Lang;
use crate::submission::{
    MAX_DEPTH, MAX_FILES, MAX_NESTING, MAX_PACKED_BYTES, MAX_SOURCE_BYTES, MAX_TOTAL_BYTES,
    Obstacle, SubmissionError,
};

pub fn submission_error(lang: Lang, error: &SubmissionError) -> Complaint {
    obstacle(lang, &error.obstacle).about(&error.path.display().to_string())
}

pub fn obstacle(lang: Lang, found: &Obstacle) -> Complaint {
    let give_source = tr!(
        lang,
        "Give a .py, .c, .cpp, .java or .rs file, a folder or zip that holds one, or an executable.",
        "请提供 .py、.c、.cpp、.java 或 .rs 文件，含有这类文件的目录或 zip，或可执行文件。",
    );
    let keep_less = tr!(
        lang,
        "Name the source file itself, or a folder that holds only the program.",
        "请直接指定源文件，或只包含该程序的目录。",
    );
    let zip_again = tr!(
        lang,
        "Make a plain zip of the source files, or name their folder.",
        "请把源文件重新压缩为普通的 zip，或直接指定目录。"
    );
    let (cause, advice) = match found {
        Obstacle::NotFound => (
            tr!(lang, "no such file or folder", "文件或目录不存在"),
            tr!(
                lang,
                "Check the spelling, and which folder you are in.",
                "请检查拼写，以及当前所在的目录。"
            ),
        ),
        Obstacle::Unreadable(cause) => (
            tr!(lang, "cannot be read: {cause}", "无法读取：{cause}"),
            tr!(
                lang,
                "Check that it is whole, and that you may read it.",
                "请确认文件完整且有读取权限。"
            ),
        ),
        Obstacle::NotAFile => {
            (tr!(lang, "not a regular file or a folder", "不是普通文件或目录"), give_source)
        }
        Obstacle::NoSource(names) if names.is_empty() => (
            tr!(
                lang,
                "it is empty, but for any hidden or build folders",
                "除隐藏目录和编译目录外，里面是空的"
            ),
            give_source,
        ),
        Obstacle::NoSource(names) => {
            let names = list(names);
            (
                tr!(lang, "it holds no program, only {names}", "里面没有程序，只有 {names}"),
                give_source,
            )
        }
        Obstacle::UnknownKind => (
            tr!(
                lang,
                "the name does not end as a source file's does",
                "文件的扩展名不是支持的源文件类型"
            ),
            give_source,
        ),
        Obstacle::Notebook => (
            tr!(lang, "a notebook cannot be run as a program", "无法直接运行 Jupyter 笔记本"),
            tr!(lang, "Export it as a .py file.", "请先导出为 .py 文件。"),
        ),
        Obstacle::WindowsExecutable => (
            tr!(lang, "a Windows program cannot run here", "Windows 程序无法在本系统上运行"),
            give_source,
        ),
        Obstacle::UnsupportedArchive => {
            (tr!(lang, "only zip archives are read", "只支持 zip 压缩包"), zip_again)
        }
        Obstacle::BrokenArchive(cause) => {
            (tr!(lang, "not a readable zip ({cause})", "无法作为 zip 读取（{cause}）"), zip_again)
        }
        Obstacle::EncryptedArchive => {
            (tr!(lang, "the zip has a password", "压缩包设有密码"), zip_again)
        }
        Obstacle::EscapingPath(name) => {
            let name = list(std::slice::from_ref(name));
            (
                tr!(
                    lang,
                    "the entry {name} points outside the zip",
                    "其中的 {name} 指向压缩包之外"
                ),
                zip_again,
            )
        }
        Obstacle::Symlink(name) => (
            tr!(lang, "{name} is a symbolic link", "{name} 是符号链接"),
            tr!(lang, "Put the file itself in its place.", "请换成文件本身。"),
        ),
        Obstacle::TooManyFiles => (
            tr!(lang, "it holds more than {MAX_FILES} files", "文件数超过了 {MAX_FILES} 个"),
            keep_less,
        ),
        Obstacle::TooLarge => {
            let limit = size(MAX_TOTAL_BYTES);
            (tr!(lang, "it holds more than {limit}", "总大小超过了 {limit}"), keep_less)
        }
        Obstacle::SourceTooLarge(name) => {
            let limit = size(MAX_SOURCE_BYTES);
            (
                tr!(lang, "{name} is larger than {limit}", "{name} 超过了 {limit}"),
                tr!(lang, "Shorten it, or leave it out.", "请缩短或去掉该文件。"),
            )
        }
        Obstacle::TooDeep(name) => {
            let name = list(std::slice::from_ref(name));
            (
                tr!(
                    lang,
                    "{name} is more than {MAX_DEPTH} folders deep",
                    "{name} 的目录层级超过了 {MAX_DEPTH} 层"
                ),
                keep_less,
            )
        }
        Obstacle::TooManyZips(name) => {
            let name = list(std::slice::from_ref(name));
            (
                tr!(
                    lang,
                    "{name} is more than {MAX_NESTING} zips deep",
                    "{name} 的压缩包嵌套超过了 {MAX_NESTING} 层"
                ),
                zip_again,
            )
        }
        Obstacle::ZipsTooLarge => {
            let limit = size(MAX_PACKED_BYTES);
            (
                tr!(lang, "its zips come to more than {limit}", "压缩包的总大小超过了 {limit}"),
                keep_less,
            )
        }
        Obstacle::UnusableName(name) => {
            let name = list(std::slice::from_ref(name));
            (
                tr!(
                    lang,
                    "the name {name} is too long, or is both a file's and a folder's",
                    "文件名 {name} 过长，或同时是文件名和目录名"
                ),
                zip_again,
            )
        }
        Obstacle::AwkwardData(name) => {
            let name = list(std::slice::from_ref(name));
            (
                tr!(
                    lang,
                    "the program uses {name}, and may be unable to read it here, where zips are unpacked and text is taken for UTF-8",
                    "程序用到了 {name}，但在这里可能读不了：zip 会被解压，文本按 UTF-8 读取"
                ),
                tr!(
                    lang,
                    "Save the data as a plain file, in UTF-8.",
                    "请把数据另存为 UTF-8 编码的普通文件。"
                ),
            )
        }
        Obstacle::NameUsedTwice(name) => {
            let name = list(std::slice::from_ref(name));
            (
                tr!(
                    lang,
                    "the zip holds two different files named {name}",
                    "压缩包中有两个内容不同的 {name}"
                ),
                zip_again,
            )
        }
        Obstacle::NoMain(names) => {
            let names = list(names);
            (
                tr!(
                    lang,
                    "no file has a main, or any other code to start from: {names}",
                    "没有任何文件含有 main 或其他可运行的入口：{names}"
                ),
                tr!(
                    lang,
                    "Add a main that reads the board and prints the answer.",
                    "请添加 main，读入状态并输出答案。"
                ),
            )
        }
        Obstacle::Unopened(archive) => {
            return obstacle(lang, &archive.obstacle)
                .about(&list(std::slice::from_ref(&archive.name)));
        }
        Obstacle::SharedId(names) => {
            let names = list(names);
            (
                tr!(
                    lang,
                    "work under one id bears different names, or lies in different sections: {names}",
                    "同一学号下的提交姓名不同，或来自不同的班级目录：{names}"
                ),
                tr!(
                    lang,
                    "Name each student's work ID_NAME.",
                    "请把每名学生的提交命名为 学号_姓名。"
                ),
            )
        }
        Obstacle::NothingSent => (tr!(lang, "nothing was sent", "没有提交"), give_source),
        Obstacle::ImportsAProgram { entry, imported } => {
            let entry = quoted(entry);
            (
                tr!(
                    lang,
                    "it imports {imported}, which is a program of its own",
                    "它导入了 {imported}，而后者本身也是一个程序"
                ),
                tr!(
                    lang,
                    "If both are yours, give their folder, with --entry {entry}",
                    "如果两个文件都是你的，请指定它们所在的目录，并加上 --entry {entry}"
                ),
            )
        }
        Obstacle::SeveralPrograms(names) => {
            let names = list(names);
            (
                tr!(lang, "it holds several programs: {names}", "里面有多个程序：{names}"),
                tr!(lang, "Choose one with --entry NAME.", "请用 --entry 文件名 指定其中一个。"),
            )
        }
        Obstacle::NoEntryMatches(names) => {
            let names = list(names);
            (
                tr!(
                    lang,
                    "the entry point that was named matches none of its programs",
                    "指定的入口没有匹配到任何程序"
                ),
                tr!(lang, "Choose among: {names}.", "可选的有：{names}。"),
            )
        }
    };
    Complaint::new(cause, advice)
}
