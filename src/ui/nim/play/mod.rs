//! Nim: the stones and the console, which drive one game.

mod options;
mod pattern;
mod state;
mod table;
mod variant;

use yew::prelude::*;

use self::{
    options::OptionsForm,
    pattern::Pattern,
    state::{Action, Lost, State},
    table::GameTable,
};
use crate::{
    app::{Link, fits_in_link, parameters, site},
    browser::{address, device, focus, storage},
    rules::nim::{self, Console, Question, Stored},
    teach::lesson::Lesson,
    text::read_list,
    ui::{
        hooks::{use_bookmark, use_offer, use_other_tabs, use_save},
        how::HowItWorks,
        kit::{Alert, Disclosure, Page, Related, StorageNotices, Terminal, UndoList},
    },
};

const ROUTE: &str = site::NIM.page.route;
const KEY: &str = "nim";
const KEYS: &[&str] = &[KEY];

fn saved_console() -> Console {
    storage::load(KEY).as_ref().and_then(Stored::resume).unwrap_or_default()
}

#[component]
pub fn NimPage(link: &Link) -> Html {
    let (given, problems) = &*use_memo((), |()| link.read::<parameters::Nim>());
    let linked = use_memo((), |()| variant::linked_game(given, problems));
    let answers = given.answers.as_deref().filter(|answers| fits_in_link(answers));
    let state = use_reducer(|| {
        let mut state = State::new(saved_console(), device::dice());
        if let Ok(Some(game)) = &*linked {
            state.play(nim::Action::Start(game.clone()));
        }
        answers.into_iter().for_each(|answers| state.replay(&read_list(answers)));
        state
    });
    use_effect_with(matches!(*linked, Ok(Some(_))) || answers.is_some(), |&has_started| {
        if has_started {
            // A reload should resume this game, and not start it again.
            address::replace("/nim");
        }
    });

    let console = &state.console;
    let dispatch = state.dispatcher().to_callback();
    let to_save = console.clone();
    use_save(state.edits, move || storage::save(KEY, &Stored::of(&to_save)));
    let reload = use_callback(dispatch.clone(), |(), dispatch| dispatch.emit(Action::Load(saved_console())));
    use_other_tabs(KEYS, reload.clone());
    use_bookmark(site::NIM.page.title, (console.question() == Question::Move).then(|| "/nim".into()));
    use_offer(ROUTE, state.loss.clone());
    let on_undo = use_callback(dispatch.clone(), |lost, dispatch| dispatch.emit(Action::Restore(lost)));

    let command = use_node_ref();
    let top = use_node_ref();
    use_effect_with((console.question(), command.clone()), |(_, command)| focus::invite_commands(command));
    let on_play = use_callback(dispatch.clone(), |action, dispatch| dispatch.emit(Action::Play(action)));
    let on_hint = use_callback(dispatch.clone(), |(), dispatch| dispatch.emit(Action::Hint));
    let on_start = use_callback((on_play.clone(), command.clone(), top.clone()), |game, (on_play, command, top)| {
        on_play.emit(nim::Action::Start(game));
        focus::scroll_to(top);
        focus::invite_commands(command);
    });

    let transcript = use_memo(console.clone(), |console| console.transcript().clone());
    let lesson = use_callback(console.clone(), |_, console| Lesson::nim(console.answers()));
    let too_many =
        (given.answers.as_deref() != answers).then(|| "The link’s answers are past the limit of 2,000 bytes.".into());
    let link_problem = (*linked).clone().err().or(too_many).filter(|_| state.edits == 0);
    let actions = html! {
        <>
            <p ref={top} class="tally"><span class="spoken">{ "Tally: " }</span>{ console.tally_text() }</p>
            <a class="button" href={format!("#/{}", site::LADDER.route)}>{ "Ladder" }</a>
        </>
    };
    html! {
        <Page title={site::NIM.page.title} {actions}>
            <StorageNotices
                prefixes={KEYS}
                advice="You can play on, but a reload will lose the game."
                on_discard={reload}
            />
            <Alert text={link_problem} />
            <div class="columns wide-first">
                <GameTable {console} shows_hint={state.shows_hint} on_play={&on_play} {on_hint} />
                <Terminal
                    {transcript}
                    prompt={console.prompt()}
                    typed={state.typed.clone()}
                    refusal={state.refusal.as_ref().map(ToString::to_string)}
                    on_input={dispatch.reform(Action::Type)}
                    on_enter={dispatch.reform(|()| Action::Enter)}
                    field_ref={command}
                />
            </div>
            <Disclosure title="Reveal the winning pattern"><Pattern {console} /></Disclosure>
            <Disclosure title="Options and variants"><OptionsForm {console} {on_start} {on_play} /></Disclosure>
            <HowItWorks {lesson} />
            <Related program={site::NIM.page.route} />
            <UndoList<Lost> route={ROUTE} {on_undo} />
        </Page>
    }
}
