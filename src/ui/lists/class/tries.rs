//! Each result that has come in, and the words that were hard.

use games::list_run::{
    homework::{Difficulty, Try},
    reply::HardWord,
};
use itertools::Itertools;
use pages::class::{Action, Class, Filter, News};
use text::{case::name_key, counted, quoted, spreadsheet::csv_file};
use yew::prelude::*;

use super::register::whose;
use crate::{
    browser::{clock, files},
    ui::kit::{Button, CsvButton, Disclosure, Icon, Scroller, link_to_page, select, table_head, text_table},
};

const CSV_HEADINGS: [&str; 11] = [
    "Pupil",
    "List",
    "Game",
    "Begun",
    "Try",
    "Words",
    "Found at first",
    "Found in the end",
    "Missed",
    "Needed a hint",
    "Misspelt",
];

pub fn filters(class: &Class, on_filter: Callback<Filter>) -> Html {
    let book = class.markbook();
    let with_all = |options: Vec<(String, String)>| {
        [(None, "All".into())].into_iter().chain(options.into_iter().map(|(key, name)| (Some(key), name)))
    };
    let names = book.rows.iter().map(|(name, _)| name.as_str()).chain(class.of_class().map(Try::name));
    let pupils = names.map(|name| (name_key(name), name.into())).unique_by(|(key, _)| key.clone()).collect();
    let Filter { list, pupil_key } = class.filter.clone();
    let on_list = {
        let pupil_key = pupil_key.clone();
        on_filter.reform(move |list| Filter { list, pupil_key: pupil_key.clone() })
    };
    let on_pupil = {
        let list = list.clone();
        on_filter.reform(move |pupil_key| Filter { list: list.clone(), pupil_key })
    };
    html! {
        <div class="row">
            { select("List", with_all(book.lists), list, on_list) }
            { select("Pupil", with_all(pupils), pupil_key, on_pupil) }
        </div>
    }
}

/// One pupil's words over the weeks, and the way to give a result to someone else.
pub fn pupils_words(class: &Class, dispatch: &Callback<Action>) -> Html {
    let tries = class.shown().sorted_by_key(|one| one.reply.began).collect_vec();
    let row = |one: &Try, hard: &HardWord| {
        let signs = [(hard.was_missed, "Missed"), (hard.was_hinted, "Hint"), (hard.was_misspelt, "Misspelt")];
        let trouble = signs.into_iter().filter_map(|(applies, word)| applies.then_some(word)).join(", ");
        vec![
            one.reply.list_name.clone(),
            hard.entry.word.as_str().into(),
            hard.spelling.clone().unwrap_or_default(),
            trouble,
        ]
    };
    let rows = tries.iter().flat_map(|one| one.reply.hard.iter().map(|hard| row(one, hard)));
    html! {
        <>
            { text_table("Their words", &["List", "Word", "Written as", "Trouble"], rows) }
            if !class.registers.is_empty() {
                <Disclosure title="Give a result to someone else">
                    { for tries.iter().map(|one| whose(class, one, dispatch)) }
                </Disclosure>
            }
        </>
    }
}

pub fn tables(class: &Class, dispatch: &Callback<Action>) -> Html {
    let count = class.shown().count();
    let words: Vec<Vec<String>> = class.hard_words().into_iter().map(word_row).collect();
    let export = {
        let class = class.clone();
        let name = format!("class-results-{}.csv", clock::date(clock::today()));
        move |separator| files::save(&name, csv(&class, separator).as_bytes())
    };
    let delete = dispatch.reform(|()| Action::Delete(None));
    let make_list = dispatch.reform(|()| Action::MakeList);
    html! {
        <div class="columns">
            <div class="stack">
                { text_table("Hard words", &["Word", "Missed by", "Helped", "Misspelt", "Written as"], words.clone()) }
                if !words.is_empty() {
                    <div class="row">
                        <Button label="Make a list of the hard words" class="primary" on_press={make_list} />
                        if let Some(News::ListMade(name, link)) = &class.news {
                            { link_to_page(link, format!("{} is in your lists", quoted(name))) }
                        }
                    </div>
                }
            </div>
            <div class="stack">
                <Scroller name="Pupils">
                    <table class="tries">
                        <caption>{ "Pupils" }</caption>
                        { table_head(["Pupil", "List", "Found", "Try"]) }
                        <tbody translate="no">{ for class.shown().map(|one| try_row(one, dispatch)) }</tbody>
                    </table>
                </Scroller>
                if count > 0 {
                    <div class="row">
                        <CsvButton label="Export CSV" on_export={export} />
                        <Button
                            label={format!("Delete {}", counted(count, "result"))}
                            quiet={Icon::DELETE}
                            is_single=true
                            on_press={delete}
                        />
                    </div>
                }
            </div>
        </div>
    }
}

fn word_row(hard: Difficulty) -> Vec<String> {
    let spellings = hard.spellings.into_iter().sorted_by_key(|&(_, count)| std::cmp::Reverse(count));
    let mut written =
        spellings.map(|(spelling, count)| if count > 1 { format!("{spelling} ({count})") } else { spelling });
    let mut cells = vec![hard.entry.word.as_str().into()];
    cells.extend([hard.missed, hard.helped, hard.misspelt].map(|count| count.to_string()));
    cells.push(written.join(", "));
    cells
}

fn try_row(one: &Try, dispatch: &Callback<Action>) -> Html {
    let reply = &one.reply;
    let list = if reply.list_name.is_empty() { "No name" } else { &reply.list_name };
    let mut found = reply.score();
    if reply.found_in_the_end > reply.found_at_first {
        found += &format!(", {} in the end", reply.found_in_the_end);
    }
    let which = if one.number == 1 { "First".into() } else { format!("Later try ({})", one.number) };
    let name = format!("Delete the result of {} at {list}", one.name());
    let run = reply.run_key();
    let on_press = dispatch.reform(move |()| Action::Delete(Some(run.clone())));
    html! {
        <tr>
            <td>{ one.name() }</td><td>{ list }</td><td>{ found }</td>
            <td>{ which }<Button label="" {name} quiet={Icon::DELETE} is_single=true {on_press} /></td>
        </tr>
    }
}

fn csv(class: &Class, separator: &str) -> String {
    let row = |one: &Try| {
        let reply = &one.reply;
        let words = |applies: fn(&HardWord) -> bool| {
            let written = |hard: &HardWord| match &hard.spelling {
                Some(spelling) => format!("{} ({spelling})", hard.entry.word.as_str()),
                None => hard.entry.word.as_str().into(),
            };
            reply.hard.iter().filter(|hard| applies(hard)).map(written).join(", ")
        };
        let begun = clock::date_and_time(1000 * u64::from(reply.began));
        let mut cells = vec![one.name().into(), reply.list_name.clone(), reply.activity().into(), begun];
        cells.extend(
            [one.number, reply.words, reply.found_at_first, reply.found_in_the_end].map(|count| count.to_string()),
        );
        cells.extend([words(|hard| hard.was_missed), words(|hard| hard.was_hinted), words(|hard| hard.was_misspelt)]);
        cells
    };
    csv_file(&CSV_HEADINGS, class.shown().map(row), separator)
}
