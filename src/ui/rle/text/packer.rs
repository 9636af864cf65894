//! Packs and unpacks real files.

use std::rc::Rc;

use web_sys::File;
use yew::prelude::*;

use crate::{
    browser::{
        clock::AFTER_PAINT_MS,
        files::{self, Opened},
    },
    rules::rle::{MAX_INPUT_BYTES, TooLarge, compression, packbits},
    text::number::counted,
    ui::{
        hooks::use_timeout,
        kit::{Alert, Button, FileInput},
    },
};

const ABOUT: &str = "PackBits is the run-length encoding inside TIFF pictures. It takes any file of up to 32\u{a0}MiB.";
const EXTENSION: &str = ".packbits";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Job {
    Pack,
    Unpack,
}

enum Stage {
    Idle,
    Reading,
    /// The file has been read, and the work waits for the page to show that it is busy.
    Waiting(Job, Opened),
    Done {
        job: Job,
        original_name: String,
        original_bytes: usize,
        file: Opened,
    },
    Refused(String),
}

enum Action {
    Open,
    Opened(Job, Result<Opened, String>),
    Work,
}

impl Reducible for Stage {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        Rc::new(match (action, &*self) {
            (Action::Open, _) => Self::Reading,
            (Action::Opened(job, file), _) => file.map_or_else(Self::Refused, |file| Self::Waiting(job, file)),
            (Action::Work, &Self::Waiting(job, ref original)) => {
                work(job, original).map_or_else(Self::Refused, |file| Self::Done {
                    job,
                    original_name: original.name.clone(),
                    original_bytes: original.bytes.len(),
                    file,
                })
            }
            (Action::Work, _) => return self,
        })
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

#[component]
pub fn Packer() -> Html {
    let stage = use_reducer(|| Stage::Idle);
    let dispatch = stage.dispatcher().to_callback();
    let is_waiting = matches!(*stage, Stage::Waiting(..));
    use_timeout(is_waiting.then_some(AFTER_PAINT_MS), (), dispatch.reform(|()| Action::Work));

    let open = |job: Job, most_bytes: usize| {
        let dispatch = dispatch.clone();
        move |file: File| {
            dispatch.emit(Action::Open);
            files::open(&file, most_bytes, &TooLarge::Input, dispatch.reform(move |file| Action::Opened(job, file)));
        }
    };
    let download = {
        let stage = stage.clone();
        move |()| {
            if let Stage::Done { file, .. } = &*stage {
                files::save(&file.name, &file.bytes);
            }
        }
    };
    html! {
        <section class="card">
            <h2>{ "Real files" }</h2>
            <p class="note">{ ABOUT }</p>
            <div class="row">
                <FileInput label="File to pack" on_file={open(Job::Pack, MAX_INPUT_BYTES)} />
                <FileInput label="File to unpack" on_file={open(Job::Unpack, packbits::MAX_PACKED_BYTES)} />
                if let Stage::Done { .. } = *stage {
                    <Button label="Download file" class="primary" on_press={download} />
                }
            </div>
            if let Stage::Refused(refusal) = &*stage {
                <Alert text={refusal.clone()} />
            }
            <p class="verdict" aria-live="polite">{ progress(&stage) }</p>
        </section>
    }
}

fn progress(stage: &Stage) -> String {
    match *stage {
        Stage::Idle | Stage::Refused(_) => String::new(),
        Stage::Reading | Stage::Waiting(..) => "Working…".into(),
        Stage::Done { job, original_name: ref name, original_bytes: before, ref file } => {
            let after = file.bytes.len();
            let (plain, packed) = if job == Job::Pack { (before, after) } else { (after, before) };
            let saving = compression(plain, packed).map(|percent| match (job, packed > plain) {
                (Job::Pack, false) => format!(" Packing saves {percent}."),
                (Job::Pack, true) => format!(" Packing makes it {} larger.", percent.trim_start_matches('-')),
                (Job::Unpack, false) => format!(" Packing had saved {percent}."),
                (Job::Unpack, true) => format!(" Packing had made it {} larger.", percent.trim_start_matches('-')),
            });
            let saving = saving.unwrap_or_default();
            format!("{name} ({}) → {} ({}).{saving}", counted(before, "byte"), file.name, counted(after, "byte"))
        }
    }
}
