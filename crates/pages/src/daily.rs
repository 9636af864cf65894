//! The scramble's words of the day, and the calendar of the days that have been played.

use std::{collections::BTreeMap, rc::Rc};

use games::{
    Loading,
    scramble::{Day, Judge, Play, Ruling},
    streak,
    words::{DictionaryWord, ValidWords},
};
use site::Route;

use crate::{
    Effect, Effects, Link, Number, PageState, World, parameters,
    store::{
        Store,
        keys::{DAILY_WORDS, SCRAMBLE},
    },
    tiles::{Input, News, Tiles, open_word},
};

/// The days that have been begun, by date.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Calendar(pub BTreeMap<i32, Day>);

impl Calendar {
    pub(crate) fn load(store: &Store) -> Self {
        let dated = |(key, day): (String, Day)| Some((key.strip_prefix(DAILY_WORDS.prefix)?.parse().ok()?, day));
        // The first release kept its daily word only among the progress.
        let released = SCRAMBLE.load(store).and_then(|progress| progress.released_daily());
        Self(released.into_iter().chain(DAILY_WORDS.load_each(store).into_iter().filter_map(dated)).collect())
    }

    /// Returns `None` for a day that has not ended, or was begun late.
    pub(crate) fn is_won(&self, date: i32) -> Option<bool> {
        self.0.get(&date).filter(|day| !day.is_late)?.is_won()
    }
}

#[derive(Clone)]
pub struct Daily {
    /// The date on show, and today's, in days since 1970-01-01.
    pub date: i32,
    pub today: i32,
    /// `None` until the dictionary is here.
    pub day: Option<Day>,
    pub calendar: Rc<Calendar>,
    pub tiles: Tiles,
    pub judge: Judge,
    pub link_problem: Option<String>,
    dictionary: Loading<Vec<DictionaryWord>>,
}

pub enum Action {
    Input(Input),
    Next,
    SetToday(i32),
    ReceiveDictionary(Loading<Vec<DictionaryWord>>),
    ReceiveValidWords(Loading<ValidWords>),
}

/// What follows the `#` of the link to a date's words.
pub fn fragment(date: i32) -> String {
    format!("{}&day={date}", Route::Daily.fragment())
}

impl Daily {
    pub fn open(link: &Link, world: &mut World) -> (Self, Effects<Action>) {
        let (given, mut problems) = link.read::<parameters::Scramble>();
        let asked = given.day.map_or(world.today, |Number(day)| day as i32);
        if asked > world.today {
            problems.push("That day has not come yet, so here are today’s words.".into());
        }
        let mut daily = Self {
            date: asked.min(world.today),
            today: world.today,
            day: None,
            calendar: Rc::default(),
            tiles: Tiles::default(),
            judge: Judge::default(),
            link_problem: problems.pop(),
            dictionary: Loading::Pending,
        };
        daily.catch_up(world);
        (daily, Vec::new())
    }

    pub fn streak(&self) -> usize {
        streak::of_days(self.today, |date| self.calendar.is_won(date))
    }

    /// Today's page follows the date, but not in the middle of a day's words.
    fn turn_to(&mut self, today: i32) {
        let is_under_way = self.day.as_ref().is_some_and(|day| day.moves() > 0 && day.is_won().is_none());
        if std::mem::replace(&mut self.today, today) == self.date && today != self.date && !is_under_way {
            self.date = today;
            self.day = None;
            if let Some(day) = self.calendar.0.get(&today) {
                self.show(day.clone(), None);
            }
        }
    }

    fn show(&mut self, day: Day, news: Option<News>) {
        self.tiles = Tiles::of(Some(day.puzzle()), news);
        self.judge.forget_answers();
        self.day = Some(day);
    }

    fn follow(&mut self, rulings: Vec<Ruling>, world: &World) {
        for ruling in rulings {
            self.tiles.follow(ruling, self.day.as_ref().map(Day::puzzle), world.has_touch_keyboard);
        }
    }
}

impl PageState for Daily {
    type Action = Action;

    const WATCHED: &'static [&'static str] = &[DAILY_WORDS.prefix];

    fn update(&mut self, action: Action, world: &mut World) -> Effects<Action> {
        match (action, &mut self.day) {
            (Action::Input(input), Some(day)) => {
                let play = self.tiles.take(input, day.puzzle());
                let rulings = play.map(|play| self.judge.play(play, day.puzzle_mut(), &mut world.dice));
                self.follow(rulings.unwrap_or_default(), world);
            }
            (Action::Next, Some(day)) => {
                let mut day = day.clone();
                let passed = open_word(Some(day.puzzle()));
                self.judge.play(Play::Quit, day.puzzle_mut(), &mut world.dice);
                day.move_on();
                self.show(day, Some(News::NewWord { passed }));
            }
            (Action::ReceiveValidWords(words), day) => {
                let rulings = self.judge.receive(words, day.as_mut().map(Day::puzzle_mut));
                self.follow(rulings, world);
            }
            (Action::ReceiveDictionary(dictionary), _) => self.dictionary = dictionary,
            (Action::SetToday(today), _) => self.turn_to(today),
            (Action::Input(_) | Action::Next, None) => {}
        }
        if self.day.is_none()
            && let Some(day) = self.dictionary.ready().and_then(|words| Day::deal(words, self.date))
        {
            self.show(day, None);
        }
        let stored = self.calendar.0.get(&self.date);
        let Some(day) = self.day.as_mut().filter(|day| day.moves() > 0 && stored != Some(day)) else {
            return Vec::new();
        };
        day.is_late |= stored.is_none() && self.date < self.today;
        Rc::make_mut(&mut self.calendar).0.insert(self.date, day.clone());
        vec![Effect::Store(vec![DAILY_WORDS.with(self.date).save(day)])]
    }

    fn catch_up(&mut self, world: &mut World) -> Effects<Action> {
        self.calendar = Calendar::load(&world.store).into();
        if let Some(day) = self.calendar.0.get(&self.date).filter(|&day| self.day.as_ref() != Some(day)) {
            self.show(day.clone(), None);
        }
        Vec::new()
    }
}
