//! A class's homework, as it has come back.

mod markbook;
mod register;
mod tries;

use games::list_run::reply::Damaged;
use pages::{
    PageState,
    class::{Action, Class, News},
    copy_outcome,
    lists::editor::example_fragment,
    store::Values,
};
use site::Route;
use text::{isolated, quoted};
use yew::prelude::*;

use crate::{
    browser::focus,
    ui::{
        hooks::use_page,
        kit::{LinkProps, Page, StorageNotices, TextBox, UndoList, alert, link_to_page},
    },
};

const COLLECTING: &str = "To collect a whole class at once, ask for the message in a form. Then paste that column of \
    its answers here. A pupil who knows how could forge a reply.";
const MOST_NAMED: usize = 10;

#[component]
pub fn ClassPage(LinkProps { link }: &LinkProps) -> Html {
    let (class, dispatch) = use_page(|world| Class::open(link, world));
    let details = use_node_ref();
    use_effect_with((class.filter.pupil_key.clone(), details.clone()), |(pupil, details)| {
        if pupil.is_some() {
            focus::scroll_to(details);
        }
    });
    html! {
        <Page>
            <StorageNotices prefixes={Class::WATCHED} advice="Export the results to keep them." />
            if class.tries.is_empty() {
                { steps() }
            }
            <TextBox id="replies" label="Replies" text={&class.pasted} on_edit={dispatch.reform(Action::Paste)} />
            if class.tries.is_empty() {
                <p class="note">{ COLLECTING }</p>
            }
            { alert(class.news.as_ref().and_then(refusal)) }
            <p class="status" role="status">{ class.news.as_ref().map(status).unwrap_or_default() }</p>
            <>{ register::to_place(&class, &dispatch) }</>
            <>{ register::class_choice(&class, &dispatch) }</>
            <>{ markbook::markbook(&class, &dispatch) }</>
            if !class.tries.is_empty() {
                <div ref={details} class="stack">
                    { tries::filters(&class, dispatch.reform(Action::Filter)) }
                    if class.filter.pupil_key.is_some() {
                        { tries::pupils_words(&class, &dispatch) }
                    }
                    { tries::tables(&class, &dispatch) }
                </div>
            }
            { register::names(&class, &dispatch) }
            <UndoList<Values> on_undo={dispatch.reform(Action::Restore)} />
        </Page>
    }
}

fn steps() -> Html {
    html! {
        <ol class="card numbered">
            <li>
                <p>{ "Make a list, and send its link to your class." }</p>
                { link_to_page(&Route::WordLists.fragment(), "Make a list") }
            </li>
            <li>
                <p>{ "Each pupil plays it, presses “Hand in”, and sends you the message that it copies." }</p>
                { link_to_page(&example_fragment(), "Try it as a pupil") }
            </li>
            <li><p>{ "Open the link in each message, or paste the messages below." }</p></li>
        </ol>
    }
}

fn status(news: &News) -> String {
    let replies = |count: usize| format!("{count} {}", if count == 1 { "reply" } else { "replies" });
    match news {
        News::Read { new: 0, known: 0, damaged } if damaged.is_empty() => "There is no reply in this text.".into(),
        News::Read { new, known: 0, .. } => format!("Added {}.", replies(*new)),
        News::Read { new, known, .. } => format!("Added {}. Already here: {known}.", replies(*new)),
        News::Copied(succeeded) => copy_outcome(*succeeded).into(),
        News::ListMade(name, _) => format!("Saved in your lists as {}.", quoted(name)),
        News::TooLong => String::new(),
    }
}

fn refusal(news: &News) -> Option<String> {
    let name = |Damaged { line, pupil }: &Damaged| match pupil {
        Some(pupil) => format!("{} (line {line})", isolated(pupil)),
        None => format!("the one on line {line}"),
    };
    match news {
        News::TooLong => Some("This is past the limit of 5 MiB. Paste fewer messages at a time.".into()),
        News::Read { damaged, .. } if !damaged.is_empty() => {
            let names: Vec<String> = damaged.iter().take(MOST_NAMED).map(name).collect();
            let more =
                if damaged.len() > MOST_NAMED { format!(", of {} in all", damaged.len()) } else { String::new() };
            Some(format!("Damaged or cut short: {}{more}. Ask them to hand in again.", names.join(", ")))
        }
        _ => None,
    }
}
