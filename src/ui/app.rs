//! The shell: the header, the page that the address names, and the footer.

use gloo::events::EventListener;
use yew::prelude::*;

use super::{
    components::{Sender, alert, button},
    pages::{elevator, hangman, home, matrix, nim, records, rle, scramble, words},
    program::PROGRAMS,
    route::Link,
};
use crate::{
    browser::{address, focus, theme},
    games::text::quoted,
};

/// The whole site.
pub struct App {
    link: Link,
    /// Counts the addresses visited. As the page's key, it makes every link start its page afresh.
    visit: usize,
    _address: EventListener,
}

#[derive(Clone)]
pub enum Message {
    Navigated,
    ToggleTheme,
}

impl App {
    /// The page's title and content. There are none for an unknown route.
    fn page(&self) -> Option<(&'static str, Html)> {
        let link = self.link.clone();
        Some(match link.path.as_str() {
            "" => ("Six classic first programs", home::view()),
            "hangman" => ("Hangman", html! { <hangman::Page ..link /> }),
            "hangman/scores" => ("Hangman records", html! { <records::Page /> }),
            "scramble" => ("Word scramble", html! { <scramble::Page ..link /> }),
            "words" => ("Your word lists", html! { <words::Page /> }),
            "nim" => ("Nim", html! { <nim::Page ..link /> }),
            "elevator" => ("Elevator", html! { <elevator::Page ..link /> }),
            "rle" => ("Run-length encoding", html! { <rle::Page ..link /> }),
            "matrix" => ("Matrix rotation", html! { <matrix::Page ..link /> }),
            _ => return None,
        })
    }

    fn navigation(section: &str) -> Html {
        let links = PROGRAMS.iter().map(|program| {
            let current = (program.slug == section).then_some("page");
            html! {
                <a
                    class={program.slug}
                    href={format!("#/{}", program.slug)}
                    title={program.title}
                    aria-current={current}
                >
                    { program.picture() }
                    <span>{ program.title }</span>
                </a>
            }
        });
        html! { <nav aria-label="Programs">{ for links }</nav> }
    }
}

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let navigated = Sender::new(context).on(Message::Navigated);
        Self { link: Link::current(), visit: 0, _address: address::watch(move || navigated.emit(())) }
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Navigated => {
                (self.link, self.visit) = (Link::current(), self.visit + 1);
                // A page with a control that takes typing moves the focus on from here.
                focus::on(focus::TITLE);
            }
            Message::ToggleTheme => theme::toggle(),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let page = self.page();
        let problem = match page {
            None => format!("There is no page called {}. Here is everything that there is.", quoted(&self.link.path)),
            Some(_) if self.link.is_damaged => "Part of the link is damaged, and was left out.".into(),
            Some(_) => String::new(),
        };
        let section = match self.link.path.as_str() {
            _ if page.is_none() => "",
            "hangman/scores" => "hangman",
            "words" => "scramble",
            path => path,
        };
        let (title, content) = page.unwrap_or_else(|| ("Page not found", home::view()));
        address::set_title(&format!("{title} · Chalkbox"));
        let theme = button("Dark theme", Sender::new(context).on(Message::ToggleTheme));
        html! {
            <>
                <header class="masthead">
                    <a class="brand" href="#/"><span>{ "Chalkbox" }</span></a>
                    if !section.is_empty() { { Self::navigation(section) } }
                    { theme.class("theme").pressed(theme::is_dark()).html() }
                </header>
                <main class={section.to_string()}>
                    { alert(&problem) }
                    { for [html! { <div key={self.visit} class="page">{ content }</div> }] }
                </main>
                <footer>
                    { "Everything stays on this device. Hints are model-written. Valid words come from " }
                    <a href="words/SCOWL-NOTICE.txt">{ "SCOWL" }</a>
                    { "." }
                </footer>
            </>
        }
    }
}
