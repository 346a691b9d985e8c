use serde::{Deserialize, Serialize};

/// What a submission is written in. The names are those of `[limits.NAME]` and of the JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    Python,
    C,
    Cpp,
    Java,
    Rust,
    Executable,
}

impl Language {
    pub const WITH_SOURCE: [Self; 5] = [Self::Python, Self::C, Self::Cpp, Self::Java, Self::Rust];

    pub fn all() -> impl Iterator<Item = Self> {
        Self::WITH_SOURCE.into_iter().chain([Self::Executable])
    }

    /// The language of a file that can be a program's entry point. A header is not one.
    pub fn of_file(name: &str) -> Option<Self> {
        match extension(name).as_str() {
            "py" | "pyw" => Some(Self::Python),
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" | "c++" => Some(Self::Cpp),
            "java" => Some(Self::Java),
            "rs" => Some(Self::Rust),
            _ => None,
        }
    }

    pub fn is_c_family(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }

    /// Whether files of both languages can be parts of one program.
    pub fn links_with(self, other: Self) -> bool {
        self == other || (self.is_c_family() && other.is_c_family())
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Python => "Python",
            Self::C => "C",
            Self::Cpp => "C++",
            Self::Java => "Java",
            Self::Rust => "Rust",
            Self::Executable => "executable",
        }
    }
}

pub fn is_header(name: &str) -> bool {
    ["h", "hpp", "hh", "hxx", "inl", "tpp"].contains(&extension(name).as_str())
}

/// In lower case, and empty if there is none.
pub fn extension(name: &str) -> String {
    let extension = std::path::Path::new(name).extension().unwrap_or_default();
    extension.to_string_lossy().to_ascii_lowercase()
}
