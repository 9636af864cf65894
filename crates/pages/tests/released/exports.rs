//! What leaves the browser: the backup of the scores, and the link to a word list.

use chalkbox::games::{
    hangman::{Record, backup, standings::Standings},
    words::WordList,
};
use serde_json::{Value, json};

use crate::{fixture, parsed};

#[test]
fn a_backup_imports_whole() {
    let merge = backup::merge(fixture("backup-v1.json").as_bytes(), &[]).unwrap();
    assert_eq!((merge.new.len(), merge.already_here, merge.differing), (3, 0, 0));
    assert_eq!(json!(merge.new), parsed::<Value>("backup-v1.json")["rounds"]);
    assert_eq!(merge.new.iter().map(Record::winner).collect::<Vec<_>>(), [1, 0, 0]);

    let standings = Standings::of(merge.new);
    let points: Vec<_> = standings.players.iter().map(|player| (player.name.as_str(), player.points)).collect();
    assert_eq!(points, [("Ana", 6), ("Zoë", 11), ("=1+1", 0)]);
}

#[test]
fn a_backup_with_unusual_names_and_words_imports_whole() {
    let stored: serde_json::Map<String, Value> = parsed("storage-v1-more.json");
    let rounds: Vec<&Value> =
        stored.iter().filter(|(key, _)| key.starts_with("chalkbox:round:")).map(|(_, value)| &value["data"]).collect();
    let file = json!({"kind": "chalkbox-hangman-scores", "version": 1, "players": [], "rounds": rounds});
    let imported = backup::merge(file.to_string().as_bytes(), &[]).unwrap().new;
    assert_eq!((imported.len(), json!(imported)), (7, json!(rounds)));
}

#[test]
fn every_link_opens_whole() {
    let links: [Value; 4] = parsed("links-v1.json");
    for link in links {
        let list = WordList::from_link(link["code"].as_str().unwrap()).unwrap_or_else(|| panic!("{link} is refused"));
        assert_eq!(link["name"], list.name);
        assert_eq!(link["entries"], json!(list.entries));
    }
}
