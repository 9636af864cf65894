//! What an address means: the page that it names, and what it tells that page.

mod link;
pub mod parameters;
pub mod route;
mod values;

pub use link::{Link, fits_in_link};
pub use route::Route;
pub use values::{Number, Word};
