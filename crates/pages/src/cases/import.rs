//! Reads the results files that were chosen together.

use std::collections::HashSet;

use marking::{Pack, PackName, ResultsFile, ResultsFileError, StudentResults, marker_of};
use text::quoted;

use super::address::pack_in;
use crate::{Link, OpenedText, parameters::TestCases};

pub struct Import {
    /// The pack that the page had, unless none of the files is for it.
    pub pack: PackName,
    pub students: Vec<StudentResults>,
    /// A sentence on each file that was left out.
    pub problems: Vec<String>,
}

pub fn import(files: Vec<Result<OpenedText, String>>, shown: PackName) -> Import {
    let mut problems = Vec::new();
    let mut read = Vec::new();
    for file in files {
        match file.and_then(|file| students_in(&file).map_err(|error| format!("{} {error}.", quoted(&file.name)))) {
            Ok(file) => read.push(file),
            Err(problem) => problems.push(problem),
        }
    }
    let pack = read.iter().map(|file| file.pack).min_by_key(|&pack| pack != shown).unwrap_or(shown);
    let mut students = Vec::new();
    for file in read {
        if file.pack == pack {
            students.extend(file.students);
        } else {
            problems.push(format!("{} is for other cases. Open it by itself.", quoted(&file.name)));
        }
    }
    number_namesakes(&mut students);
    Import { pack, students, problems }
}

struct File {
    name: String,
    pack: PackName,
    students: Vec<StudentResults>,
}

fn students_in(opened: &OpenedText) -> Result<File, ResultsFileError> {
    let file = ResultsFile::read(&opened.text)?;
    let (given, problems) = Link::parse(&format!("?{}", file.cases.trim())).read::<TestCases>();
    let pack = pack_in(&given);
    if given.program.is_none() || !problems.is_empty() || !marker_of(pack.program).has_console_format {
        return Err(ResultsFileError::UnknownCases);
    }
    Ok(File { name: opened.name.clone(), pack, students: file.results(&Pack::of(pack), &opened.name)? })
}

fn number_namesakes(students: &mut [StudentResults]) {
    let mut taken = HashSet::new();
    for student in students {
        let name = student.name.clone();
        let mut number = 1;
        while !taken.insert(student.name.clone()) {
            number += 1;
            student.name = format!("{name} ({number})");
        }
    }
}
