//! The whole site: the frame, and inside it the page that the address names.

use std::rc::Rc;

use pages::{Link, navigation, visit};
use site::{Program, Route, ways};
use yew::prelude::*;

use super::{
    assignment::AssignmentPage,
    data::DataPage,
    elevator::{ride::ElevatorPage, rush::RushPage},
    frame::{footer, header},
    hangman::{alone::AlonePage, play::HangmanPage, records::RecordsPage, send::SendPage},
    home::{HomePage, not_found},
    hooks::use_page,
    kit::{LinkProps, alert},
    lists::{class::ClassPage, editor::WordListsPage, run::RunPage},
    marking::cases::TestCasesPage,
    matrix::MatrixPage,
    nim::{ladder::LadderPage, play::NimPage},
    practice::PracticePage,
    rle::{picture::PicturePage, text::RlePage},
    scramble::{daily::DailyPage, play::ScramblePage},
    ways::ways_page,
};
use crate::{
    browser::{address, focus, pointer},
    ui::hooks::use_guard,
};

/// The header, the page that the address names, and the footer.
#[component]
pub fn App() -> Html {
    let history = use_history();
    let route = history.link.route();
    let accent = navigation::program(&history.link).map(Program::name);
    let main = use_node_ref();
    use_effect_with((history.visits, main.clone()), move |(visits, main)| {
        address::set_title(&format!("{} · Chalkbox", route.title()));
        if *visits > 0 {
            focus::enter(main);
        }
    });
    html! {
        <>
            { header(&history.link) }
            <main ref={main} class={accent}>
                <Visit key={history.visits} link={history.link.clone()} />
            </main>
            { footer() }
        </>
    }
}

fn switch(link: Link) -> Html {
    match link.route() {
        Route::Home => html! { <HomePage /> },
        Route::Learn => ways_page("Write these six programs yourself.", &ways::LEARN),
        Route::Teach => ways_page("Set work and get it back, with no accounts.", &ways::TEACH),
        Route::Hangman => html! { <HangmanPage {link} /> },
        Route::HangmanAlone => html! { <AlonePage /> },
        Route::HangmanRecords => html! { <RecordsPage /> },
        Route::HangmanList | Route::ScrambleList => html! { <RunPage {link} /> },
        Route::SendAWord => html! { <SendPage /> },
        Route::Scramble => html! { <ScramblePage {link} /> },
        Route::Daily => html! { <DailyPage {link} /> },
        Route::WordLists => html! { <WordListsPage {link} /> },
        Route::Class => html! { <ClassPage {link} /> },
        Route::Nim => html! { <NimPage {link} /> },
        Route::Ladder => html! { <LadderPage {link} /> },
        Route::Elevator => html! { <ElevatorPage {link} /> },
        Route::Rush => html! { <RushPage {link} /> },
        Route::Rle => html! { <RlePage {link} /> },
        Route::Picture => html! { <PicturePage {link} /> },
        Route::Practice => html! { <PracticePage {link} /> },
        Route::Matrix => html! { <MatrixPage {link} /> },
        Route::Assignment => html! { <AssignmentPage {link} /> },
        Route::TestCases => html! { <TestCasesPage {link} /> },
        Route::Data => html! { <DataPage /> },
        Route::NotFound => not_found(&link),
    }
}

struct History {
    link: Link,
    /// How many links have been followed. As the page's key, it makes each start afresh.
    visits: usize,
}

impl Reducible for History {
    type Action = Link;

    fn reduce(self: Rc<Self>, link: Link) -> Rc<Self> {
        Self { link, visits: self.visits + 1 }.into()
    }
}

#[hook]
fn use_history() -> UseReducerHandle<History> {
    use_memo((), |()| address::keep_over_reload());
    let history = use_reducer(|| History { link: address::link(), visits: 0 });
    let dispatcher = history.dispatcher();
    use_guard((), move |()| {
        address::watch(move || {
            // This comes first, as the new page may scroll to what its link names.
            focus::scroll_to_top();
            dispatcher.dispatch(address::link());
        })
    });
    history
}

/// A page, under anything that is wrong with the link that led to it.
#[component]
fn Visit(LinkProps { link }: &LinkProps) -> Html {
    let (problem, _) = use_page(|world| visit::open(link, world));
    use_memo((), |()| pointer::stop_stray_clicks());
    html! { <div class="visit">{ alert(problem.0) }{ switch(link.clone()) }</div> }
}
