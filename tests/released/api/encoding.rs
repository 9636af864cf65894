//! `games::encoding` as first released. This file never changes.

use std::error::Error;

use chalkbox::games::encoding::{self, EncodingError};

use super::Value;

const _: fn(&[u8]) -> Result<String, EncodingError> = encoding::decode;

variants! { EncodingError = Document, Binary, Damaged }

implements! { EncodingError: Value + Copy + Error }
