//! Reads the results files that were chosen together.

use std::rc::Rc;

use marking::{Pack, PackName, Recording, ResultsFile, ResultsFileError, StudentResults, marker_of};
use text::{counted, quoted};

use super::address::{added_in, pack_in};
use crate::{Link, OpenedText, parameters::TestCases};

const MOST_NAMED_FILES: usize = 5;

#[derive(Clone)]
pub struct Import {
    /// The pack that the page had, unless none of the files is for it.
    pub pack: PackName,
    /// The lecturer's own cases that the files were run on.
    pub added: Vec<String>,
    /// The students whose dialogues have yet to be found, from the last, and then those who are ready.
    pub waiting: Vec<Rc<Recording>>,
    pub ready: Vec<Rc<StudentResults>>,
    /// Whether it is one run of one program, which may be the user's own.
    pub is_single: bool,
    /// Whether a file was renamed, as it is when a student hands it in.
    pub is_renamed: bool,
    /// A sentence on each file that was left out, or is not whole.
    problems: Vec<String>,
}

impl Import {
    pub fn of(files: Vec<Result<OpenedText, String>>, shown: PackName) -> Self {
        let mut problems = Vec::new();
        let mut read = Vec::new();
        for file in files {
            match file.and_then(|file| read_file(&file).map_err(|error| format!("{} {error}.", quoted(&file.name)))) {
                Ok(file) => read.push(file),
                Err(problem) => problems.push(problem),
            }
        }
        let pack = read.iter().map(|file| file.pack).min_by_key(|&pack| pack != shown).unwrap_or(shown);
        let is_single = matches!(&read[..], [file] if !file.is_of_a_class);
        let is_renamed = read.iter().any(|file| !file.name.starts_with("results"));
        let mut import =
            Self { pack, added: Vec::new(), waiting: Vec::new(), ready: Vec::new(), is_single, is_renamed, problems };
        for file in read {
            import.take(file);
        }
        import.waiting.reverse();
        import
    }

    fn take(&mut self, File { name, pack, added, students, total, .. }: File) {
        if pack != self.pack {
            return self.problems.push(format!("{} is for other cases. Open it by itself.", quoted(&name)));
        }
        if students.len() < total {
            let share = format!("{} of {}", students.len(), counted(total, "student"));
            self.problems.push(format!("{} has only {share}. Run the same command again to go on.", quoted(&name)));
        }
        self.added.extend(added);
        self.waiting.extend(students.into_iter().map(Rc::new));
    }

    pub fn refusal(&self) -> Option<String> {
        let mut named: Vec<String> = self.problems.iter().take(MOST_NAMED_FILES).cloned().collect();
        let more = self.problems.len() - named.len();
        named.extend((more > 0).then(|| format!("{} could not be used either.", counted(more, "other file"))));
        (!named.is_empty()).then(|| named.join(" "))
    }
}

struct File {
    name: String,
    pack: PackName,
    added: Vec<String>,
    students: Vec<Recording>,
    total: usize,
    is_of_a_class: bool,
}

fn read_file(opened: &OpenedText) -> Result<File, ResultsFileError> {
    let file = ResultsFile::read(&opened.text)?;
    let (given, problems) = Link::parse(&format!("?{}", file.cases.trim())).read::<TestCases>();
    let pack = pack_in(&given);
    if given.program.is_none() || !problems.is_empty() || marker_of(pack.program).console.is_none() {
        return Err(ResultsFileError::UnknownCases);
    }
    Ok(File {
        name: opened.name.clone(),
        pack,
        added: added_in(&given).map(String::from).collect(),
        total: file.total.unwrap_or_default(),
        is_of_a_class: file.is_of_a_class(),
        students: file.recordings(&Pack::of(pack), &opened.name)?,
    })
}
