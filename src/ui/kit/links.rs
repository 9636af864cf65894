//! The ways from a page to others, and back to itself.

use pages::{Link, Report};
use yew::prelude::*;

use super::{Button, Icon};
use crate::browser::{address, device};

/// A link to another page of the site, large enough to tap.
pub fn link_to_page(fragment: &str, label: impl Into<AttrValue>) -> Html {
    html! { <a class="link" href={format!("#{fragment}")}>{ label.into() }</a> }
}

/// An installed app has no address bar to copy from.
pub fn copy_link(link: Link, on_report: &Callback<Report>) -> Html {
    let is_whole = link.is_whole();
    let on_copied = on_report.reform(move |succeeded| Report::of_copied_link(succeeded, is_whole));
    let copy = move |()| device::copy(&address::absolute(&link.fragment()), on_copied.clone());
    html! { <Button label="Copy link" quiet={Icon::LINK} on_press={copy} /> }
}
