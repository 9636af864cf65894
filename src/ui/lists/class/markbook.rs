//! The markbook, and who has not handed in.

use pages::class::{Action, Class, Filter, News};
use text::case::name_key;
use yew::prelude::*;

use crate::{
    browser::{clock, device, files},
    ui::kit::{Button, CsvButton, Icon, Scroller, table_head},
};

pub fn markbook(class: &Class, dispatch: &Callback<Action>) -> Html {
    let book = class.markbook();
    if book.rows.is_empty() {
        return Html::default();
    }
    let cell = |score: &String| match score.is_empty() {
        true => html! { <td class="missing"><span class="spoken">{ "Not handed in" }</span></td> },
        false => html! { <td>{ score }</td> },
    };
    let row = |(name, cells): &(String, Vec<String>)| {
        let filter = Filter { list: None, pupil_key: Some(name_key(name)) };
        let on_press = dispatch.reform(move |()| Action::Filter(filter.clone()));
        html! {
            <tr><td><Button label={name.clone()} class="quiet" {on_press} /></td>{ for cells.iter().map(cell) }</tr>
        }
    };
    let missing = |(column, (_, list)): (usize, &(String, String))| {
        let names = book.missing(column);
        let text = names.join("\n");
        let on_copied = dispatch.reform(|succeeded| Action::Tell(News::Copied(succeeded)));
        let on_press = move |()| device::copy(&text, on_copied.clone());
        html! {
            if !names.is_empty() {
                <Button label={format!("{list} ({})", names.len())} quiet={Icon::COPY} {on_press} />
            }
        }
    };
    let export = {
        let book = book.clone();
        let name = format!("markbook-{}.csv", clock::date(clock::today()));
        move |separator| files::save(&name, book.to_csv(separator).as_bytes())
    };
    html! {
        <section class="stack markbook">
            <Scroller name="Markbook">
                <table>
                    <caption>{ "Markbook" }</caption>
                    { table_head(["Pupil"].into_iter().chain(book.lists.iter().map(|(_, name)| name.as_str()))) }
                    <tbody translate="no">{ for book.rows.iter().map(row) }</tbody>
                </table>
            </Scroller>
            <p class="note">
                { "Each score is the words that were right at the first go. Tap a name for their words." }
            </p>
            if (0..book.lists.len()).any(|column| !book.missing(column).is_empty()) {
                <div class="row" role="group" aria-labelledby="not-in">
                    <p id="not-in">{ "Copy the names of those who have not handed in:" }</p>
                    { for book.lists.iter().enumerate().map(missing) }
                </div>
            }
            <div class="row"><CsvButton label="Export markbook" on_export={export} /></div>
        </section>
    }
}
