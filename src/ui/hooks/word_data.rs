use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::{browser::word_data::WordFile, games::words::Supply};

/// A file of word data, which is fetched once it `is_wanted`, and a callback that tries again if that has failed.
#[hook]
pub fn use_word_data<T: Clone + 'static>(file: &'static WordFile<T>, is_wanted: bool) -> (Supply<T>, Callback<()>) {
    let supply = use_state(|| Supply::Awaited);
    let setter = supply.setter();
    use_effect_with(is_wanted && supply.is_awaited(), move |&is_due| {
        if is_due {
            spawn_local(async move {
                setter.set(file.fetch().await.map_or(Supply::Failed, |data| Supply::Ready(data.into())));
            });
        }
    });
    let retry = use_callback((supply.has_failed(), supply.setter()), |(), (has_failed, setter)| {
        if *has_failed {
            setter.set(Supply::Awaited);
        }
    });
    ((*supply).clone(), retry)
}
