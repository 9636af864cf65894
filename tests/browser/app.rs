use chalkbox::{browser::address, ui::App};
use gloo::utils::{body, document};
use wasm_bindgen::JsCast;
use wasm_bindgen_test::wasm_bindgen_test;
use web_sys::{Element, HtmlElement, KeyboardEvent, KeyboardEventInit};
use yew::{AppHandle, Renderer};

use crate::{clear_storage, local};

/// Yew draws in a microtask, so it has finished once a timer has fired.
async fn flush() {
    yew::platform::time::sleep(std::time::Duration::ZERO).await;
}

pub struct Site {
    root: Element,
    app: Option<AppHandle<App>>,
}

impl Site {
    pub async fn open(route: &str) -> Self {
        address::replace(route);
        let root = document().create_element("div").unwrap();
        body().append_child(&root).unwrap();
        let app = Some(Renderer::<App>::with_root(root.clone()).render());
        flush().await;
        Self { root, app }
    }

    fn find(&self, selector: &str) -> HtmlElement {
        self.root.query_selector(selector).unwrap().unwrap_or_else(|| panic!("no {selector}")).unchecked_into()
    }

    pub fn text(&self, selector: &str) -> String {
        self.find(selector).text_content().unwrap()
    }

    pub fn text_if_any(&self, selector: &str) -> Option<String> {
        self.root.query_selector(selector).unwrap()?.text_content()
    }

    fn value(&self, selector: &str) -> String {
        js_sys::Reflect::get(&self.find(selector), &"value".into()).unwrap().as_string().unwrap()
    }

    async fn send(&self, selector: &str, kind: &str, key: &str) {
        let options = KeyboardEventInit::new();
        options.set_bubbles(true);
        options.set_key(key);
        self.find(selector)
            .dispatch_event(&KeyboardEvent::new_with_keyboard_event_init_dict(kind, &options).unwrap())
            .unwrap();
        flush().await;
    }

    async fn fill(&self, selector: &str, text: &str) {
        js_sys::Reflect::set(&self.find(selector), &"value".into(), &text.into()).unwrap();
        self.send(selector, "input", "").await;
    }

    async fn press(&self, name: &str) {
        let buttons = self.root.query_selector_all("button").unwrap();
        let mut buttons = (0..buttons.length()).filter_map(|index| buttons.get(index));
        buttons.find(|button| button.text_content().unwrap() == name).unwrap().unchecked_into::<HtmlElement>().click();
        flush().await;
    }

    async fn command(&self, line: &str) {
        self.fill("#command", line).await;
        self.press("Enter").await;
    }
}

impl Drop for Site {
    fn drop(&mut self) {
        self.app.take().unwrap().destroy();
        self.root.remove();
    }
}

#[wasm_bindgen_test]
async fn every_route_has_one_heading() {
    clear_storage();
    let games = ["/hangman", "/hangman/scores", "/scramble", "/nim", "/nim/ladder", "/elevator", "/elevator/rush"];
    for route in games.into_iter().chain(["/", "/words", "/rle", "/matrix", "/x"]) {
        assert_eq!(Site::open(route).await.root.query_selector_all("h1").unwrap().length(), 1, "{route}");
    }
}

#[wasm_bindgen_test]
async fn the_encoder_follows_its_input_and_keeps_it_when_it_is_refused() {
    clear_storage();
    let site = Site::open("/rle?text=A3&mode=decode").await;
    assert_eq!(site.value("#output"), "AAA");
    site.fill("#input", "a1é2😀3z").await;
    assert_eq!(site.value("#output"), "aéé😀😀😀z");
    site.fill("#input", "A0").await;
    assert!(site.text("[role=alert]").contains("position 2") && site.value("#input") == "A0");
}

#[wasm_bindgen_test]
async fn the_matrix_turns_as_a_cell_is_typed() {
    clear_storage();
    let site = Site::open("/matrix").await;
    site.fill("#cell-0-0", "-5").await;
    assert_eq!(site.value("#result"), "77\t44\t-5\n88\t55\t22\n99\t66\t33");
}

#[wasm_bindgen_test]
async fn nim_resumes_from_storage() {
    clear_storage();
    let site = Site::open("/nim").await;
    site.command("10").await;
    site.press("Take 1").await;
    drop(site);
    assert_eq!(Site::open("/nim").await.text(".count"), "7 stones");
}

#[wasm_bindgen_test]
async fn the_elevator_travels_at_once_when_asked_to() {
    let site = Site::open("/elevator").await;
    let instant: web_sys::HtmlInputElement = site.find("[role=switch]").unchecked_into();
    if !instant.checked() {
        instant.click();
    }
    site.command("s").await;
    site.command("3").await;
    assert!(site.text("[role=log]").contains("Going up..2..3..Ding!"));
}

#[wasm_bindgen_test]
async fn an_own_list_is_scrambled_and_solved() {
    clear_storage();
    let site = Site::open("/words").await;
    site.fill("#word-list", "on").await;
    site.press("Play scramble").await;
    drop(site);
    let site = Site::open("/scramble?play=own").await;
    assert_eq!(site.text("[aria-label='Scrambled word']"), "NO");
    site.fill("#answer", "On ").await;
    site.press("Check").await;
    assert!(site.text("[role=status]").starts_with("Correct!"));
}

#[wasm_bindgen_test]
async fn an_accent_that_is_stored_apart_is_one_tile_with_its_letter() {
    clear_storage();
    let site = Site::open("/words").await;
    site.fill("#word-list", "e\u{301}t").await;
    site.press("Play scramble").await;
    drop(site);
    let site = Site::open("/scramble?play=own").await;
    assert_eq!(site.root.query_selector_all(".tile").unwrap().length(), 2);
}

#[wasm_bindgen_test]
async fn a_hangman_round_hides_its_word_and_is_saved_when_it_ends() {
    clear_storage();
    let site = Site::open("/hangman").await;
    site.press("Start match").await;
    site.fill("#turn", "3").await;
    site.press("Use this length").await;
    for key in ["q", "z", "x", "Enter"] {
        site.send("#turn", "keydown", key).await;
        assert!(!site.root.inner_html().to_lowercase().contains("qz"));
    }
    // The test server has no word list. Until that fetch has failed, the check waits for it.
    if site.text("main").contains("Skip the check") {
        site.press("Skip the check").await;
    }
    site.press("Start guessing").await;
    for key in ["Q", "Z", "X"] {
        site.press(key).await;
    }
    let keys = (0..local().length().unwrap()).filter_map(|index| local().key(index).unwrap());
    assert_eq!(keys.filter(|key| key.starts_with("chalkbox:round:")).count(), 1);
}
