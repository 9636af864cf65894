//! Opening and saving files.

use std::cell::Cell;

use gloo::{timers::callback::Timeout, utils::document};
use js_sys::{Array, Uint8Array};
use pages::{Opened, OpenedText};
use text::{file::Contents, quoted};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    Blob, BlobPropertyBag, CanvasRenderingContext2d, File, HtmlCanvasElement, HtmlElement, HtmlImageElement, Url,
};
use yew::Callback;

use super::opening;

/// A workbook may have pictures, and many sheets, so its file may be this large whatever the limit on its text.
const MAX_WORKBOOK_BYTES: usize = 20 << 20;

/// Reads a file. One of more than `most_bytes` is refused unread, with `too_large` as the message.
pub fn open(file: &File, most_bytes: usize, too_large: &dyn ToString, done: Callback<Result<Opened, String>>) {
    let file = file.clone();
    let too_large = too_large.to_string();
    spawn_local(async move { done.emit(read(&file, most_bytes, too_large).await) });
}

async fn read(file: &File, most_bytes: usize, too_large: String) -> Result<Opened, String> {
    if file.size() > most_bytes as f64 {
        return Err(too_large);
    }
    let name = file.name();
    match JsFuture::from(file.array_buffer()).await {
        Ok(buffer) => Ok(Opened { name, bytes: Uint8Array::new(&buffer).to_vec() }),
        Err(_) => Err(format!("{} could not be read. It may have been moved.", quoted(&name))),
    }
}

/// Reads a text file in any encoding, or a workbook. A text file has at most `most_bytes` in UTF-8.
pub async fn read_contents(file: &File, most_bytes: usize, too_large: &str) -> Result<(Opened, Contents), String> {
    let opened = read(file, MAX_WORKBOOK_BYTES.max(most_bytes), too_large.into()).await?;
    let contents =
        opening::open(&opened.bytes).await.map_err(|failure| format!("{} {failure}", quoted(&opened.name)))?;
    match &contents {
        Contents::Text { text, .. } if text.len() > most_bytes => Err(too_large.into()),
        _ => Ok((opened, contents)),
    }
}

/// Waits for a file to open. Returns `None` if another has been chosen since, as a large one may take longer.
pub async fn latest<T>(opening: impl Future<Output = T>) -> Option<T> {
    thread_local!(static CHOSEN: Cell<u32> = const { Cell::new(0) });
    let number = CHOSEN.get() + 1;
    CHOSEN.set(number);
    let opened = opening.await;
    (CHOSEN.get() == number).then_some(opened)
}

pub async fn read_text(file: &File, most_bytes: usize, too_large: &str) -> Result<OpenedText, String> {
    match read_contents(file, most_bytes, too_large).await? {
        (Opened { name, .. }, Contents::Text { text, .. }) => Ok(OpenedText { name, text }),
        (Opened { name, .. }, Contents::Workbook(_)) => {
            Err(format!("{} is a workbook or a document, not plain text.", quoted(&name)))
        }
    }
}

/// [`read_text`], for a callback.
pub fn open_text(file: &File, most_bytes: usize, too_large: &dyn ToString, done: Callback<Result<OpenedText, String>>) {
    let file = file.clone();
    let too_large = too_large.to_string();
    spawn_local(async move { done.emit(read_text(&file, most_bytes, &too_large).await) });
}

/// Offers bytes as a download.
pub fn save(name: &str, bytes: &[u8]) {
    report(try_save(name, bytes));
}

/// Offers named texts as one zip.
pub async fn save_zip(name: &str, files: &[(String, String)]) -> Result<(), &'static str> {
    save(name, &opening::zip(files).await.ok_or("The zip could not be made. Check the connection, and try again.")?);
    Ok(())
}

/// Offers an SVG picture as a PNG, three times the size so that it stays sharp on a slide.
pub fn save_as_png(name: String, svg: String) {
    spawn_local(async move { report(try_save_as_png(&name, &svg).await) });
}

fn report(saved: Result<(), JsValue>) {
    if let Err(error) = saved {
        gloo::console::error!(error);
        gloo::dialogs::alert("The browser could not start the download.");
    }
}

fn try_save(name: &str, bytes: &[u8]) -> Result<(), JsValue> {
    // With any more definite type, browsers add an extension of their own to the name.
    download(name, &address_of(bytes, "application/octet-stream")?)
}

async fn try_save_as_png(name: &str, svg: &str) -> Result<(), JsValue> {
    let image = HtmlImageElement::new()?;
    image.set_src(&address_of(svg.as_bytes(), "image/svg+xml")?);
    JsFuture::from(image.decode()).await?;
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    let width = 3 * image.natural_width();
    let height = 3 * image.natural_height();
    canvas.set_width(width);
    canvas.set_height(height);
    let pen: CanvasRenderingContext2d = canvas.get_context("2d")?.ok_or("There is no canvas.")?.unchecked_into();
    pen.draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, width.into(), height.into())?;
    download(name, &canvas.to_data_url()?)
}

fn address_of(bytes: &[u8], kind: &str) -> Result<String, JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(kind);
    let blob = Blob::new_with_u8_array_sequence_and_options(&Array::of1(&Uint8Array::from(bytes)), &options)?;
    let url = Url::create_object_url_with_blob(&blob)?;
    // Safari may ask the user first, and needs the address until then.
    let to_revoke = url.clone();
    Timeout::new(60_000, move || Url::revoke_object_url(&to_revoke).unwrap_or(())).forget();
    Ok(url)
}

fn download(name: &str, url: &str) -> Result<(), JsValue> {
    let link: HtmlElement = document().create_element("a")?.unchecked_into();
    link.set_attribute("href", url)?;
    link.set_attribute("download", name)?;
    link.click();
    Ok(())
}
