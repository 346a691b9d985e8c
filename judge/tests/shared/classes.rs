//! What the tests of `grade` share.

use serde_json::Value;

use crate::support::Desk;

pub const RIGHT: &str = "input(); print(2)";
pub const WRONG: &str = "input(); print(3)";

impl Desk {
    /// The next `grade` starts a new record.
    pub fn forget_the_results(&self) -> &Self {
        std::fs::remove_dir_all(self.path("out")).unwrap();
        self
    }

    pub fn results(&self) -> Value {
        serde_json::from_str(&self.read("out/results.json")).unwrap()
    }

    pub fn student(&self, id: &str) -> Value {
        let students = self.results()["students"].as_array().unwrap().clone();
        students
            .into_iter()
            .find(|student| student["id"] == id)
            .unwrap()
    }

    /// Each student as `id:name:score`, with `-` for no score.
    pub fn marks(&self) -> Vec<String> {
        let mark = |student: &Value| {
            let score = student["score"]
                .as_f64()
                .map_or("-".into(), |score| score.to_string());
            let [id, name] = ["id", "name"].map(|key| student[key].as_str().unwrap());
            format!("{id}:{name}:{score}")
        };
        self.results()["students"]
            .as_array()
            .unwrap()
            .iter()
            .map(mark)
            .collect()
    }

    /// The files under `folder`, sorted.
    pub fn files(&self, folder: &str) -> Vec<String> {
        let walk = walkdir::WalkDir::new(self.path(folder))
            .sort_by_file_name()
            .into_iter();
        let files = walk.flatten().filter(|entry| entry.file_type().is_file());
        files
            .map(|file| {
                file.path()
                    .strip_prefix(self.path(""))
                    .unwrap()
                    .display()
                    .to_string()
            })
            .collect()
    }
}
