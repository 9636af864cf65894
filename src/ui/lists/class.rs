//! A class's homework, as it has come back.

use games::list_run::{
    homework::{Difficulty, Try},
    reply::{Damaged, Reply},
};
use pages::{
    PageState,
    class::{Action, Class, Filter, News},
    store::Values,
};
use text::{counted, isolated, natural_order, quoted, spreadsheet::csv_file};
use yew::prelude::*;

use crate::{
    browser::{clock, device, files},
    ui::{
        hooks::use_page,
        kit::{Alert, Button, Icon, LinkProps, Page, StorageNotices, TextBox, UndoList, select, text_table},
    },
};

const ABOUT: &str = "Open the links that your pupils hand in, or paste all their messages here. \
    A pupil who knows how could forge a reply.";
const CSV_HEADINGS: [&str; 10] = [
    "Pupil",
    "List",
    "Game",
    "Begun",
    "Try",
    "Words",
    "Found at first",
    "Found after practice",
    "Missed",
    "Needed a hint",
];
const MOST_NAMED: usize = 10;

#[component]
pub fn ClassPage(LinkProps { link }: &LinkProps) -> Html {
    let (class, dispatch) = use_page(|world| Class::open(link, world));
    html! {
        <Page>
            <StorageNotices prefixes={Class::WATCHED} advice="Export the results to keep them." />
            <p class="note">{ ABOUT }</p>
            <TextBox id="replies" label="Replies" text={&class.pasted} on_edit={dispatch.reform(Action::Paste)} />
            <Alert text={class.news.as_ref().and_then(refusal)} />
            <p class="status" role="status">{ class.news.as_ref().map(status).unwrap_or_default() }</p>
            if !class.tries.is_empty() {
                { filters(&class, dispatch.reform(Action::Filter)) }
                { tables(&class, &dispatch) }
            }
            <UndoList<Values> on_undo={dispatch.reform(Action::Restore)} />
        </Page>
    }
}

fn status(news: &News) -> String {
    let replies = |count: usize| format!("{count} {}", if count == 1 { "reply" } else { "replies" });
    match news {
        News::Read { new: 0, known: 0, damaged } if damaged.is_empty() => "There is no reply in this text.".into(),
        News::Read { new, known: 0, .. } => format!("Added {}.", replies(*new)),
        News::Read { new, known, .. } => format!("Added {}. Already here: {known}.", replies(*new)),
        News::ListMade(name) => format!("Saved in your lists as {}.", quoted(name)),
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

fn list_name(reply: &Reply) -> &str {
    if reply.list_name.is_empty() { "No name" } else { &reply.list_name }
}

fn filters(class: &Class, on_filter: Callback<Filter>) -> Html {
    let options = |key_of: fn(&Reply) -> String, name_of: fn(&Reply) -> &str| {
        let mut options: Vec<(Option<String>, AttrValue)> = Vec::new();
        for Try { reply, .. } in class.tries.iter() {
            let key = Some(key_of(reply));
            if !options.iter().any(|(other, _)| *other == key) {
                options.push((key, name_of(reply).to_string().into()));
            }
        }
        options.sort_by(|(_, one), (_, other)| natural_order(one, other));
        options.insert(0, (None, "All".into()));
        options
    };
    let Filter { list_id, pupil_key } = class.filter.clone();
    let on_list = {
        let pupil_key = pupil_key.clone();
        on_filter.reform(move |list_id| Filter { list_id, pupil_key: pupil_key.clone() })
    };
    html! {
        <div class="row">
            { select("List", options(|reply| reply.list_id.clone(), list_name), list_id.clone(), on_list) }
            { select(
                "Pupil",
                options(Reply::pupil_key, |reply| &reply.pupil),
                pupil_key,
                on_filter.reform(move |pupil_key| Filter { list_id: list_id.clone(), pupil_key }),
            ) }
        </div>
    }
}

fn tables(class: &Class, dispatch: &Callback<Action>) -> Html {
    let pupils: Vec<Vec<String>> = class.shown().map(pupil_row).collect();
    let word_row =
        |hard: Difficulty| vec![hard.entry.word.as_str().into(), hard.missed.to_string(), hard.helped.to_string()];
    let words: Vec<Vec<String>> = class.hard_words().into_iter().map(word_row).collect();
    let export = {
        let class = class.clone();
        move |()| files::save(&format!("class-results-{}.csv", clock::date(clock::today())), csv(&class).as_bytes())
    };
    html! {
        <div class="columns wide-first">
            <div class="stack">
                { text_table("Pupils", &["Pupil", "List", "Found", "Try"], pupils.clone()) }
                if !pupils.is_empty() {
                    <div class="row">
                        <Button label="Export CSV" quiet={Icon::DOWNLOAD} on_press={export} />
                        <Button
                            label={format!("Delete {}", counted(pupils.len(), "result"))}
                            quiet={Icon::DELETE}
                            is_single=true
                            on_press={dispatch.reform(|()| Action::Delete)}
                        />
                    </div>
                }
            </div>
            <div class="stack">
                { text_table("Hard words", &["Word", "Missed by", "Helped"], words.clone()) }
                if !words.is_empty() {
                    <div class="row">
                        <Button
                            label="Make a list of the hard words"
                            class="primary"
                            on_press={dispatch.reform(|()| Action::MakeList)}
                        />
                        if let Some(News::ListMade(name)) = &class.news {
                            <a href="#/words">{ format!("{} is in your lists", quoted(name)) }</a>
                        }
                    </div>
                }
            </div>
        </div>
    }
}

fn pupil_row(Try { reply, number }: &Try) -> Vec<String> {
    let mut found = format!("{} of {}", reply.found_at_first, reply.words);
    if reply.found_in_the_end > reply.found_at_first {
        found += &format!(", {} after practice", reply.found_in_the_end);
    }
    let which = if *number == 1 { "First".into() } else { format!("Later try ({number})") };
    vec![reply.pupil.clone(), list_name(reply).into(), found, which]
}

fn csv(class: &Class) -> String {
    let row = |Try { reply, number }: &Try| {
        let hard = |was_missed: bool| {
            let words = reply.hard.iter().filter(|hard| hard.was_missed == was_missed);
            words.map(|hard| hard.entry.word.as_str()).collect::<Vec<&str>>().join(", ")
        };
        let begun = clock::date_and_time(1000 * u64::from(reply.began));
        let mut cells = vec![reply.pupil.clone(), reply.list_name.clone(), reply.game.name().into(), begun];
        cells.extend(
            [*number, reply.words, reply.found_at_first, reply.found_in_the_end].map(|count| count.to_string()),
        );
        cells.extend([hard(true), hard(false)]);
        cells
    };
    csv_file(&CSV_HEADINGS, class.shown().map(row), device::csv_separator())
}
