//! What an address means: the page that it names, and what it tells that page.

mod link;
pub mod matrix;
pub mod nim;
pub mod parameters;
pub mod rle;
pub mod route;
pub mod site;
mod values;

pub use link::{Link, fits_in_link};
pub use route::Route;
pub use values::{Number, Word};
