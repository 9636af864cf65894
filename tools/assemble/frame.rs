//! The header's links and the home page as plain HTML, which stands until the program draws the same.
//!
//! Their text is the site's own, so none is escaped.

use chalkbox::site::{
    ABOUT_DAILIES, AUDIENCES, Audience, DAILY_RUSH, DAILY_WORD, Entry, HOME_SENTENCE, HOME_TITLE, Page, programs,
};

pub fn navigation() -> String {
    let link = |program: &Entry| {
        let Page { route, title, .. } = program.page;
        let picture = picture(program);
        let label = title.replace(program.short_title, &format!("<b>{}</b>", program.short_title));
        format!(r##"<a class="{route}" href="#/{route}">{picture}<span>{label}</span></a>"##)
    };
    programs().map(link).collect()
}

pub fn home() -> String {
    let card = |program: &Entry| {
        let Page { route, title, .. } = program.page;
        let picture = picture(program);
        let sentence = program.sentence;
        format!(
            r##"<li class="{route}">{picture}<h2><a href="#/{route}">{title}</a></h2><p>{sentence}</p>
<a class="further" href="#/assignment?program={route}">Code and flowchart</a></li>"##
        )
    };
    let cards: String = programs().map(card).collect();
    let audiences: String = AUDIENCES.iter().map(audience).collect();
    format!(
        r##"<div class="home">
<div class="heading"><h1 tabindex="-1">{HOME_TITLE}</h1></div>
<p class="lead">{HOME_SENTENCE}</p>
<div class="dailies"><div class="scramble"><a href="#{DAILY_WORD}">Today’s word</a><p>{ABOUT_DAILIES}</p></div>
<div class="elevator"><a href="#{DAILY_RUSH}">Today’s rush</a><p>{ABOUT_DAILIES}</p></div></div>
<ul>{cards}</ul>
<div class="audiences">{audiences}</div>
</div>"##
    )
}

fn audience(Audience { title, sentence, links }: &Audience) -> String {
    let links = links.map(|(route, label)| format!(r##"<a class="link" href="#/{route}">{label}</a>"##)).concat();
    format!("<section><h2>{title}</h2><p>{sentence}</p>{links}</section>")
}

fn picture(program: &Entry) -> String {
    let [chalk, accent] = program.drawing;
    let paths = format!(r#"<path d="{chalk}"/><path class="accent" d="{accent}"/>"#);
    format!(r#"<svg class="sketch" viewBox="0 0 64 64" aria-hidden="true">{paths}</svg>"#)
}
