//! Packs and unpacks real files.

use gloo::timers::callback::Timeout;
use web_sys::File;
use yew::prelude::*;

use crate::{
    browser::files::{self, Opened},
    games::{
        number::counted,
        rle::{MAX_INPUT_BYTES, TooLarge, compression, packbits},
    },
    ui::components::{Sender, after_paint, alert, button, card, file_input, note, row},
};

const ABOUT: &str = "PackBits is the run-length encoding inside TIFF pictures. It takes any file of up to 32\u{a0}MiB.";
const EXTENSION: &str = ".packbits";

pub enum Packer {
    Idle,
    Reading,
    /// The file has been read, and the work waits for the page to show that it is busy.
    Waiting {
        file: Opened,
        _work: Timeout,
    },
    Done {
        file: Opened,
        summary: String,
    },
    Refused(String),
}

#[derive(Clone, Copy)]
pub enum Job {
    Pack,
    Unpack,
}

#[derive(Clone)]
pub enum Message {
    Open(Job, File),
    Opened(Job, Result<Opened, String>),
    Work(Job),
    Download,
}

impl Packer {
    pub fn update(&mut self, message: Message, send: &Sender<Message>) {
        match (message, &*self) {
            (Message::Open(job, file), _) => {
                *self = Self::Reading;
                let (most, opened) = match job {
                    Job::Pack => (MAX_INPUT_BYTES, send.with(|file| Message::Opened(Job::Pack, file))),
                    Job::Unpack => (packbits::MAX_PACKED_BYTES, send.with(|file| Message::Opened(Job::Unpack, file))),
                };
                files::open(&file, most, &TooLarge::Input, opened);
            }
            (Message::Opened(job, Ok(file)), _) => {
                *self = Self::Waiting { file, _work: after_paint(send.on(Message::Work(job))) };
            }
            (Message::Opened(_, Err(refusal)), _) => *self = Self::Refused(refusal),
            (Message::Work(job), Self::Waiting { file, .. }) => *self = work(job, file).unwrap_or_else(Self::Refused),
            (Message::Download, Self::Done { file, .. }) => files::save(&file.name, &file.bytes),
            (Message::Work(_) | Message::Download, _) => {}
        }
    }

    pub fn view(&self, send: &Sender<Message>) -> Html {
        let progress = match self {
            Self::Idle | Self::Refused(_) => "",
            Self::Reading | Self::Waiting { .. } => "Working…",
            Self::Done { summary, .. } => summary,
        };
        let mut controls = vec![
            file_input("File to pack", send.with(|file| Message::Open(Job::Pack, file))),
            file_input("File to unpack", send.with(|file| Message::Open(Job::Unpack, file))),
        ];
        let download = button("Download file", send.on(Message::Download)).primary();
        controls.push(if matches!(self, Self::Done { .. }) { download.html() } else { Html::default() });
        card(
            "Real files",
            html! {
                <>
                    { note(ABOUT) }
                    { row(controls) }
                    if let Self::Refused(refusal) = self { { alert(refusal) } }
                    <p class="verdict" aria-live="polite">{ progress }</p>
                </>
            },
        )
    }
}

fn work(job: Job, original: &Opened) -> Result<Packer, String> {
    let Opened { name, bytes } = original;
    let file = match job {
        Job::Pack => Opened {
            name: [name, EXTENSION].concat(),
            bytes: packbits::pack(bytes).map_err(|error| error.to_string())?,
        },
        Job::Unpack => Opened {
            name: name.strip_suffix(EXTENSION).map_or_else(|| format!("{name}.unpacked"), String::from),
            bytes: packbits::unpack(bytes).map_err(|error| error.to_string())?,
        },
    };
    let (before, after) = (bytes.len(), file.bytes.len());
    let saving = if let Job::Pack = job { compression(before, after) } else { compression(after, before) };
    let saving = saving.map(|percent| format!(" Packing saves {percent}.")).unwrap_or_default();
    let summary = format!("{name} ({}) → {} ({}).{saving}", counted(before, "byte"), file.name, counted(after, "byte"));
    Ok(Packer::Done { file, summary })
}
