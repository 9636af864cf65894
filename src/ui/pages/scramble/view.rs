//! Draws the scramble page around its board.

use yew::prelude::*;

use super::{ANSWER, KEYS, LEVELS, Message, NEXT, Page, Play, board, speech};
use crate::{
    browser::{clock, word_data},
    games::{
        number::{counted, grouped},
        scramble::{Help, Puzzle, Source, explain},
        words::dictionary::CATEGORIES,
    },
    ui::{
        components::{
            Field, Sender, alert, button, disclosure, form, how_it_works, link, note, radios, row, select,
            spelled_status, storage_notices, submit, word_data_notice,
        },
        pages::heading,
    },
};

impl Page {
    pub(super) fn page(&self, send: &Sender<Message>) -> Html {
        let (play, source, score) = (send.part(Message::Play), self.progress.source, self.progress.score());
        let sources = &["Dictionary", "Daily", "Own list"][..2 + usize::from(self.own_list.is_some())];
        let figures = [("Points", score.points), ("Streak", score.streak), ("Best streak", score.best_streak)];
        let figures = figures.map(|(name, value)| html! { <div><dt>{ name }</dt><dd>{ grouped(value) }</dd></div> });
        let trace = self.explains.then(|| explain::trace(self.progress.last_finished()));
        html! {
            <>
                { heading("Word scramble", vec![link("#/words", "Your lists")]) }
                { storage_notices(
                    KEYS,
                    "You can play on, but a reload will lose the score.",
                    send.on(Message::Reload),
                ) }
                { word_data_notice(source != Source::Own, send.on(Message::Retry)) }
                { alert(self.link_problem) }
                <section class="card stack puzzle">
                    <div class="row spread">
                        { radios("Words from", sources, source as usize, play.with(Play::Source)) }
                        <dl class="figures">{ for figures }</dl>
                    </div>
                    { self.progress.puzzle().map_or_else(|| self.absence(), |puzzle| self.puzzle(puzzle, send)) }
                </section>
                { self.filters(&play) }
                { how_it_works(trace, "as there is no finished word to trace", send.on(Message::ToggleExplanation)) }
            </>
        }
    }

    fn absence(&self) -> Html {
        note(match self.progress.source {
            Source::Own => "This list has no word that can be scrambled.",
            _ if word_data::dictionary().is_some() => "No word has that level and category.",
            _ if word_data::dictionary_failed() => "Your own lists can be played without the dictionary.",
            _ => "Fetching the words…",
        })
    }

    fn puzzle(&self, puzzle: &Puzzle, send: &Sender<Message>) -> Html {
        let (play, has_ended) = (send.part(Message::Play), puzzle.ending().is_some());
        let origin = match (self.progress.source, &self.own_list) {
            (Source::Daily, _) => clock::date(self.progress.day()),
            (Source::Own, Some(list)) => list.name.clone(),
            _ => String::new(),
        };
        let worth = if has_ended {
            counted(puzzle.points(), "point") + " earned"
        } else {
            format!("Worth {}", counted(puzzle.worth(), "point"))
        };
        let bonus = Some(puzzle.bonus_words().join(", "))
            .filter(|words| !words.is_empty())
            .map(|words| format!("Bonus: {words}"));
        let facts: Vec<String> = [origin, worth].into_iter().chain(bonus).filter(|fact| !fact.is_empty()).collect();
        // The status has the definition just after it is asked for.
        let shows_definition =
            (has_ended || puzzle.help().contains(&Help::Definition)) && !self.status.starts_with("Hint:");
        let field =
            Field::new(ANSWER, "Your answer", &self.typed, send.with(Message::Type)).invalid(!self.refusal.is_empty());
        let next = button("Next word", play.on(Play::Next)).id(NEXT).single();
        let check = submit("Check").class(if has_ended { "" } else { "primary" }).disabled(has_ended);
        html! {
            <>
                { board::view(puzzle, &self.typed, &self.tapped, send.with(Message::Tap)) }
                { note(&facts.join(" · ")) }
                if shows_definition { <p class="definition" translate="no">{ &puzzle.entry().hint }</p> }
                { form("row answer", play.on(Play::Submit), html! { <>{ field.html() }{ check.html() }</> }) }
                { alert(&self.refusal) }
                { spelled_status(&self.status, &if has_ended { String::new() } else { speech::tiles(puzzle) }) }
                { row(vec![
                    button("Hint", play.on(Play::Hint)).disabled(has_ended).html(),
                    button("Shuffle", play.on(Play::Reshuffle)).disabled(has_ended).html(),
                    button("Quit", play.on(Play::Quit)).disabled(has_ended).html(),
                    next.class(if has_ended { "primary" } else { "" }).html(),
                ]) }
                if let Some(result) = self.daily_result() {
                    <p class="result">{ result }</p>
                    { row(vec![button("Copy result", send.on(Message::CopyResult)).html()]) }
                }
            </>
        }
    }

    fn filters(&self, play: &Sender<Play>) -> Html {
        let filter = &self.progress.filter;
        let level = LEVELS.iter().position(|&level| level == filter.level).unwrap_or(0);
        let category =
            CATEGORIES.iter().position(|category| category.0 == filter.category).map_or(0, |index| index + 1);
        let categories = [&["Any"], &CATEGORIES.map(|category| category.1)[..]].concat();
        disclosure(
            "Level and category",
            false,
            row(vec![
                radios("Level", &["Any", "Easy", "Medium", "Hard"], level, play.with(Play::Level)),
                select("Category", &categories, category, play.with(Play::Category)),
            ]),
        )
    }
}
