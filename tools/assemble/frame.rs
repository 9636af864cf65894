//! The header's links and the home page as plain HTML, which stands until the program draws the same.
//!
//! Their text is the site's own, so none is escaped.

use site::{
    Place, Program, Route,
    home::{ABOUT_DAILIES, DAILY_RUSH, SENTENCE},
};

pub fn navigation() -> String {
    let door = |route: &Route| match route.place() {
        Place::Door(label) => {
            let current = if *route == Route::Home { r#" aria-current="page""# } else { "" };
            Some(format!(r##"<a href="#{}"{current}>{label}</a>"##, route.fragment()))
        }
        _ => None,
    };
    Route::ALL.iter().filter_map(door).collect()
}

pub fn home() -> String {
    let card = |&program: &Program| {
        let route = program.name();
        let title = program.title();
        let picture = picture(program);
        let sentence = program.card().sentence;
        format!(r##"<li class="{route}">{picture}<h2><a href="#/{route}">{title}</a></h2><p>{sentence}</p></li>"##)
    };
    let cards: String = Program::ALL.iter().map(card).collect();
    let title = Route::Home.title();
    let daily_link = Route::Daily.fragment();
    let daily = Route::Daily.title();
    format!(
        r##"<div class="home">
<div class="heading"><h1 tabindex="-1">{title}</h1></div>
<p class="lead">{SENTENCE}</p>
<div class="dailies"><div class="scramble"><a href="#{daily_link}">{daily}</a><p>{ABOUT_DAILIES}</p></div>
<div class="elevator"><a href="#{DAILY_RUSH}">Today’s rush</a><p>{ABOUT_DAILIES}</p></div></div>
<ul>{cards}</ul>
<p class="row bookmarks"></p>
</div>"##
    )
}

fn picture(program: Program) -> String {
    let [chalk, accent] = program.card().drawing;
    let paths = format!(r#"<path d="{chalk}"/><path class="accent" d="{accent}"/>"#);
    format!(r#"<svg class="sketch" viewBox="0 0 64 64" aria-hidden="true">{paths}</svg>"#)
}
