//! The whole site: the frame, and inside it the page that the address names.

use std::rc::Rc;

use pages::{
    Link, Word, navigation,
    parameters::{Code, Step},
    store::{first_release, preferences},
};
use site::Route;
use yew::prelude::*;

use super::{
    assignment::AssignmentPage,
    data::DataPage,
    elevator::{ride::ElevatorPage, rush::RushPage},
    frame::{Footer, Header},
    hangman::{alone::AlonePage, play::HangmanPage, records::RecordsPage, send::SendPage},
    home::{HomePage, not_found},
    kit::Alert,
    lists::{class::ClassPage, editor::WordListsPage, run::RunPage},
    marking::{by_hand::ByHandPage, cases::TestCasesPage},
    matrix::MatrixPage,
    nim::{ladder::LadderPage, play::NimPage},
    rle::{picture::PicturePage, text::RlePage},
    scramble::play::ScramblePage,
};
use crate::browser::{address, clock, device, focus, pointer, web_storage};

/// The header, the page that the address names, and the footer.
#[component]
pub fn App() -> Html {
    let history = use_history();
    let route = history.link.route();
    let section = navigation::section(&history.link);
    let main = use_node_ref();
    use_effect_with((history.visits, main.clone()), move |(visits, main)| {
        address::set_title(&format!("{} · Chalkbox", route.title()));
        if *visits > 0 {
            focus::enter(main);
        }
    });
    html! {
        <>
            <Header {section} />
            <main ref={main} class={section}>
                <Visit key={history.visits} is_link_damaged={history.link.is_damaged && route != Route::NotFound}>
                    { switch(route, history.link.clone()) }
                </Visit>
            </main>
            <Footer />
        </>
    }
}

fn switch(route: Route, link: Link) -> Html {
    match route {
        Route::Home => html! { <HomePage /> },
        Route::Hangman => html! { <HangmanPage {link} /> },
        Route::HangmanAlone => html! { <AlonePage /> },
        Route::HangmanRecords => html! { <RecordsPage /> },
        Route::HangmanList | Route::ScrambleList => html! { <RunPage {link} /> },
        Route::SendAWord => html! { <SendPage /> },
        Route::Scramble => html! { <ScramblePage {link} /> },
        Route::WordLists => html! { <WordListsPage /> },
        Route::Class => html! { <ClassPage {link} /> },
        Route::Nim => html! { <NimPage {link} /> },
        Route::Ladder => html! { <LadderPage {link} /> },
        Route::Elevator => html! { <ElevatorPage {link} /> },
        Route::Rush => html! { <RushPage {link} /> },
        Route::Rle => html! { <RlePage {link} /> },
        Route::Picture => html! { <PicturePage {link} /> },
        Route::RlePractice | Route::MatrixPractice => html! { <ByHandPage {link} /> },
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
    let history = use_reducer(|| History { link: arrive(), visits: 0 });
    let dispatcher = history.dispatcher();
    use_effect_with((), move |()| {
        let listener = address::watch(move || dispatcher.dispatch(arrive()));
        move || drop(listener)
    });
    history
}

/// The present link. What it says about showing code is noted first, as that holds for every later page too.
fn arrive() -> Link {
    let link = address::link();
    if let (Step { code: Some(Word(code)), .. }, _) = link.read() {
        web_storage::apply(vec![preferences::set_hides_code(code == Code::Off)]);
    }
    link
}

#[derive(PartialEq, Properties)]
pub struct VisitProps {
    pub is_link_damaged: bool,
    pub children: Html,
}

/// A page, under anything that is wrong with the link that led to it.
#[component]
pub fn Visit(VisitProps { is_link_damaged, children }: &VisitProps) -> Html {
    use_memo((), |()| first_release::convert(&web_storage::store(), clock::now(), &mut device::dice()));
    use_memo((), |()| pointer::stop_stray_clicks());
    html! {
        <div class="visit">
            <Alert text={is_link_damaged.then_some("Part of the link is damaged, and was left out.")} />
            { children.clone() }
        </div>
    }
}
