//! Decides whose results are whose, when new ones join those that are stored.

use std::collections::{HashMap, HashSet};

use marking::StudentResults;

/// New results for a class, and the earlier ones that they replace.
#[derive(Default)]
pub struct Joined {
    pub students: Vec<StudentResults>,
    pub replaced: Vec<StudentResults>,
}

/// A student is known by their ID, or else by their name. Those who have neither, or who share a name within
/// `newcomers`, get a number.
pub fn join(class: &[StudentResults], newcomers: Vec<StudentResults>) -> Joined {
    let identity =
        |student: &StudentResults| (student.id.is_some(), student.id.clone().unwrap_or(student.name.clone()));
    let mut earlier: HashMap<_, &StudentResults> = class.iter().map(|student| (identity(student), student)).collect();
    let mut labels = class.iter().map(StudentResults::label).collect();
    let mut joined = Joined::default();
    for mut student in newcomers {
        match earlier.remove(&identity(&student)) {
            Some(old) => {
                student.name.clone_from(&old.name);
                student.keep_choices(old);
                joined.replaced.extend((student.runs != old.runs).then(|| old.clone()));
            }
            None => name_apart(&mut student, &mut labels),
        }
        joined.students.push(student);
    }
    joined
}

/// Gives a student a label that is not among `labels`, and adds it to them.
pub fn name_apart(student: &mut StudentResults, labels: &mut HashSet<String>) {
    if student.name.is_empty() {
        student.name = "Student".into();
    }
    let name = student.name.clone();
    let mut number = 1;
    while !labels.insert(student.label()) {
        number += 1;
        student.name = format!("{name} ({number})");
    }
}
