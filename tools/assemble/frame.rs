//! The header's links and the home page as plain HTML, which stands until the program draws the same.
//!
//! Their text is the site's own, so none is escaped.

use chalkbox::site::{DAILY_RUSH, DAILY_WORD, Entry, HOME_TITLE, LADDER, Page, RUSH, TEST_CASES, WORD_LISTS, programs};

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
    let [ladder, rush, lists, cases] = [LADDER, RUSH, WORD_LISTS, TEST_CASES].map(|page| page.route);
    format!(
        r##"<div class="home">
<div class="heading"><h1 tabindex="-1">{HOME_TITLE}</h1></div>
<p class="note">Play alone or together, then see how each one works.</p>
<div class="row"><a class="button primary scramble" href="#{DAILY_WORD}">Today’s word</a>
<a class="button primary elevator" href="#{DAILY_RUSH}">Today’s rush</a><span class="bookmarks"></span></div>
<ul>{cards}</ul>
<div class="row"><p class="note">Win every star:</p><a class="button" href="#/{ladder}">The ladder</a>
<a class="button" href="#/{rush}">Rush hour</a>
<p class="note">For a class:</p><a class="button" href="#/{lists}">Word lists</a>
<a class="button" href="#/{cases}">Test cases</a></div>
</div>"##
    )
}

fn picture(program: &Entry) -> String {
    let [chalk, accent] = program.drawing;
    let paths = format!(r#"<path d="{chalk}"/><path class="accent" d="{accent}"/>"#);
    format!(r#"<svg class="sketch" viewBox="0 0 64 64" aria-hidden="true">{paths}</svg>"#)
}
