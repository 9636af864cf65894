//! A real file on its way through PackBits.

use std::rc::Rc;

use games::rle::packbits;

use crate::{AFTER_PAINT_MS, Effect, Effects, Opened, PageState, World};

const EXTENSION: &str = ".packbits";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Job {
    Pack,
    Unpack,
}

#[derive(Clone)]
pub enum Stage {
    Idle,
    Working,
    Done { job: Job, original_name: String, original_bytes: usize, file: Rc<Opened> },
    Refused(String),
}

pub enum Action {
    Open,
    Opened(Job, Result<Opened, String>),
    /// It comes once the page has shown that it is busy.
    Work(Job, Opened),
}

impl PageState for Stage {
    type Action = Action;

    fn update(&mut self, action: Action, _: &mut World) -> Effects<Action> {
        *self = match action {
            Action::Open => Self::Working,
            Action::Opened(job, Ok(file)) => return vec![Effect::After(AFTER_PAINT_MS, Action::Work(job, file))],
            Action::Opened(_, Err(reason)) => Self::Refused(reason),
            Action::Work(job, original) => match work(job, &original) {
                Ok(file) => Self::Done {
                    job,
                    original_name: original.name,
                    original_bytes: original.bytes.len(),
                    file: file.into(),
                },
                Err(reason) => Self::Refused(reason),
            },
        };
        Vec::new()
    }
}

fn work(job: Job, Opened { name, bytes }: &Opened) -> Result<Opened, String> {
    Ok(match job {
        Job::Pack => Opened {
            name: [name, EXTENSION].concat(),
            bytes: packbits::pack(bytes).map_err(|error| error.to_string())?,
        },
        Job::Unpack => Opened {
            name: name.strip_suffix(EXTENSION).map_or_else(|| format!("{name}.unpacked"), String::from),
            bytes: packbits::unpack(bytes).map_err(|error| error.to_string())?,
        },
    })
}
