//! The header's links and the home page as plain HTML, which stands until the program draws the same.
//!
//! Their text is the site's own, so none is escaped.

use site::{
    Program, Route,
    home::{ABOUT_DAILIES, AUDIENCES, Audience, DAILY_RUSH, DAILY_WORD, SENTENCE},
};

pub fn navigation() -> String {
    let link = |&program: &Program| {
        let route = program.name();
        let title = program.title();
        let picture = picture(program);
        let short_title = program.card().short_title;
        let label = title.replace(short_title, &format!("<b>{short_title}</b>"));
        format!(r##"<a class="{route}" href="#/{route}">{picture}<span>{label}</span></a>"##)
    };
    Program::ALL.iter().map(link).collect()
}

pub fn home() -> String {
    let card = |&program: &Program| {
        let route = program.name();
        let title = program.title();
        let picture = picture(program);
        let sentence = program.card().sentence;
        format!(
            r##"<li class="{route}">{picture}<h2><a href="#/{route}">{title}</a></h2><p>{sentence}</p>
<a class="further" href="#/assignment?program={route}">Code and flowchart</a></li>"##
        )
    };
    let cards: String = Program::ALL.iter().map(card).collect();
    let title = Route::Home.title();
    let audiences: String = AUDIENCES.iter().map(audience).collect();
    format!(
        r##"<div class="home">
<div class="heading"><h1 tabindex="-1">{title}</h1></div>
<p class="lead">{SENTENCE}</p>
<div class="dailies"><div class="scramble"><a href="#{DAILY_WORD}">Today’s word</a><p>{ABOUT_DAILIES}</p></div>
<div class="elevator"><a href="#{DAILY_RUSH}">Today’s rush</a><p>{ABOUT_DAILIES}</p></div></div>
<ul>{cards}</ul>
<div class="audiences">{audiences}</div>
</div>"##
    )
}

fn audience(Audience { title, sentence, links }: &Audience) -> String {
    let links =
        links.map(|(route, label)| format!(r##"<a class="link" href="#{}">{label}</a>"##, route.fragment())).concat();
    format!("<section><h2>{title}</h2><p>{sentence}</p>{links}</section>")
}

fn picture(program: Program) -> String {
    let [chalk, accent] = program.card().drawing;
    let paths = format!(r#"<path d="{chalk}"/><path class="accent" d="{accent}"/>"#);
    format!(r#"<svg class="sketch" viewBox="0 0 64 64" aria-hidden="true">{paths}</svg>"#)
}
