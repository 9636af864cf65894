//! Puts things in order.

use std::cmp::Ordering;

/// A key that sorts names whatever their case, and puts "Week 2" before "Week 10".
pub fn natural_order(name: &str) -> String {
    let mut key = String::new();
    let mut digits = String::new();
    for character in name.to_lowercase().chars().chain(['\0']) {
        if character.is_ascii_digit() {
            digits.push(character);
            continue;
        }
        if !digits.is_empty() {
            key += &format!("{digits:0>20}");
            digits.clear();
        }
        key.push(character);
    }
    key
}

/// `items` in the order of their keys. Those that tie stay as they were.
pub fn sorted_by<T, Key: Ord>(items: Vec<T>, key: impl Fn(&T) -> Key) -> Vec<T> {
    let keys: Vec<Key> = items.iter().map(key).collect();
    let places = sorted_places(keys.len(), &|one, other| keys[one].cmp(&keys[other]));
    let mut items: Vec<Option<T>> = items.into_iter().map(Some).collect();
    places.into_iter().filter_map(|place| items[place].take()).collect()
}

/// The standard sort is compiled anew for each type and each key. Sorting places lets every caller share one.
fn sorted_places(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places: Vec<usize> = (0..count).collect();
    places.sort_by(|&one, &other| compare(one, other));
    places
}

#[test]
fn names_sort_as_people_count_and_ties_stay_in_place() {
    let names = sorted_by(vec!["week 10", "Week 2", "WEEK 2", "animals"], |name| natural_order(name));
    assert_eq!(names, ["animals", "Week 2", "WEEK 2", "week 10"]);
}
