//! Packs and unpacks real files.

use games::rle::{MAX_INPUT_BYTES, TooLarge, compression, packbits};
use pages::rle::packer::{Action, Job, Stage};
use text::counted;
use web_sys::File;
use yew::prelude::*;

use crate::{
    browser::files,
    ui::{
        hooks::use_page,
        kit::{Button, Icon, alert, file_input},
    },
};

const ABOUT: &str = "Squeeze any file of up to 32\u{a0}MiB with PackBits, as TIFF pictures do.";

#[component]
pub fn Packer() -> Html {
    let (stage, dispatch) = use_page(|_| (Stage::Idle, Vec::new()));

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
        <section class="stack packer">
            <p class="note">{ ABOUT }</p>
            <div class="row">
                { file_input("File to pack", open(Job::Pack, MAX_INPUT_BYTES)) }
                { file_input("File to unpack", open(Job::Unpack, packbits::MAX_PACKED_BYTES)) }
                if let Stage::Done { .. } = *stage {
                    <Button label="Download file" icon={Icon::DOWNLOAD} on_press={download} />
                }
            </div>
            if let Stage::Refused(refusal) = &*stage {
                { alert(refusal.clone()) }
            }
            <p class="verdict" aria-live="polite">{ progress(&stage) }</p>
        </section>
    }
}

fn progress(stage: &Stage) -> String {
    match *stage {
        Stage::Idle | Stage::Refused(_) => String::new(),
        Stage::Working => "Working…".into(),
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
