//! Files that the player brings or takes away.

use gloo_file::{Blob, File, ObjectUrl};
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlAnchorElement;
use yew::Callback;

use super::window::document;
use crate::store::{ImportError, MAX_IMPORT_BYTES};
use crate::ui::editor;
use crate::world::formats::{MAX_FILE_BYTES, WorldError};

const MAX_AGENT_BYTES: usize = 200 * 1024;
/// How long a download's contents are kept for the browser to fetch.
const DOWNLOAD_MILLIS: u32 = 60_000;

#[derive(Clone, Copy)]
pub enum FileKind {
    World,
    Export,
    Agent,
}

/// Gives `on_read` the file's text, or why it could not be had. One too large is never read.
pub fn read(file: web_sys::File, kind: FileKind, on_read: Callback<Result<String, String>>) {
    let (limit, too_large) = match kind {
        FileKind::World => (MAX_FILE_BYTES, editor::refusal(WorldError::too_large())),
        FileKind::Agent => (
            MAX_AGENT_BYTES,
            "That file is over 200 KB, too large to be an agent. Your code is unchanged.".into(),
        ),
        FileKind::Export => (MAX_IMPORT_BYTES, ImportError::TooLarge.to_string()),
    };
    if file.size() > limit as f64 {
        return on_read.emit(Err(too_large));
    }
    spawn_local(async move {
        let text = gloo_file::futures::read_as_text(&File::from(file)).await;
        on_read.emit(text.map_err(|error| format!("That file could not be read: {error}.")));
    });
}

pub fn download(name: &str, text: &str) {
    // A phone adds “.txt” to the name of a file that has no type.
    let media_type = match name.rsplit('.').next() {
        Some("json") => "application/json",
        Some("csv") => "text/csv",
        Some("svg") => "image/svg+xml",
        Some("txt") => "text/plain",
        _ => "application/octet-stream",
    };
    let url = ObjectUrl::from(Blob::new_with_options(text, Some(media_type)));
    if let Ok(link) = document().create_element("a") {
        let link: HtmlAnchorElement = link.unchecked_into();
        link.set_href(&url);
        link.set_download(name);
        link.click();
    }
    Timeout::new(DOWNLOAD_MILLIS, move || drop(url)).forget();
}
