//! The links to a word list and to one word.

use games::words::WordList;
use serde_json::{Value, json};

use crate::{parsed, storage::entries};

#[test]
fn every_link_opens_whole() {
    let links: [Value; 4] = parsed("links-v1");
    for link in links {
        let list = WordList::from_link(link["code"].as_str().unwrap()).unwrap_or_else(|| panic!("{link} is refused"));
        assert_eq!(link["name"], list.name);
        assert_eq!(link["entries"], json!(list.entries));
    }
}

#[test]
fn every_word_link_and_list_link_opens_whole() {
    let links: [Value; 8] = parsed("links-v1-words-and-scripts");
    for link in links {
        let parameter = link["address"].as_str().unwrap().split(['?', '&']).nth(1).unwrap();
        let code = parameter.strip_prefix("word=").or(parameter.strip_prefix("list=")).unwrap();
        let list = WordList::from_link(code).unwrap_or_else(|| panic!("{link} is refused"));
        assert_eq!((&link["name"], &link["entries"]), (&json!(list.name), &json!(entries(&list))));
        for rule in list.entries.iter().map(|entry| entry.word.rule()) {
            assert_eq!(link["accents_count"], rule.accents_count, "{link}");
            assert_eq!(link["is_turkish"], rule.is_turkish, "{link}");
        }
        assert_eq!(WordList::from_link(&list.to_link().unwrap()), Some(list));
    }
}
