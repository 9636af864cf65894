//! Nim: the stones and the console, which drive one game.

mod options;
mod pattern;
mod table;

use games::nim;
use lessons::Lesson;
use pages::{
    PageState,
    nim::game::{Action, Lost, State},
};
use site::Route;
use yew::prelude::*;

use self::{options::OptionsForm, pattern::pattern, table::GameTable};
use crate::{
    browser::focus,
    ui::{
        hooks::{use_page, use_reform},
        how::HowItWorks,
        kit::{Disclosure, LinkProps, Page, StorageNotices, Terminal, UndoList, alert, how_to_play},
    },
};

#[component]
pub fn NimPage(LinkProps { link }: &LinkProps) -> Html {
    let (state, dispatch) = use_page(|world| State::open(link, world));
    let console = &state.console;
    let on_play = use_reform(&dispatch, Action::Play);
    let on_hint = use_reform(&dispatch, |()| Action::Hint);
    let on_undo = use_reform(&dispatch, Action::Restore);

    let command = use_node_ref();
    let top = use_node_ref();
    use_effect_with((console.question(), command.clone()), |(_, command)| focus::invite_commands(command));
    let on_start = use_callback((on_play.clone(), command.clone(), top.clone()), |game, (on_play, command, top)| {
        on_play.emit(nim::Action::Start(game));
        focus::scroll_to(top);
        focus::invite_commands(command);
    });

    let transcript = use_memo(console.clone(), |console| console.transcript().clone());
    let lesson = use_callback(console.clone(), |_, console| Lesson::nim(console.answers()));
    html! {
        <Page>
            <StorageNotices prefixes={State::WATCHED} advice="You can play on, but a reload will lose the game." />
            { alert(state.link_problem.clone()) }
            <div ref={top} class="columns wide-first">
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
            { how_to_play(Route::Nim) }
            <Disclosure title="Reveal the winning pattern">{ pattern(console) }</Disclosure>
            <Disclosure title="Options and variants"><OptionsForm {console} {on_start} {on_play} /></Disclosure>
            <HowItWorks {lesson} />
            <UndoList<Lost> {on_undo} />
        </Page>
    }
}
