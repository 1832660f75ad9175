//! Export and import. Both go straight to storage, and after an import the page reads that again.

use yew::prelude::*;

use super::batches::Batches;
use crate::play::store::{Exporting, Store, Unsaved};
use crate::ui::extras::{ExportOrder, ScreenRequest};
use crate::ui::route::Dialog;
use crate::web::browser::{files, storage};

#[hook]
pub fn use_export(order: Option<ExportOrder>) {
    use_effect_with(order, |order| {
        let batches = order.as_ref().map(|order| {
            let store = Store::continuing(storage::local(), order.unsaved.clone());
            let mut exporting = Exporting::of(&store);
            Batches::run(
                move || exporting.advance(),
                |file| files::download("wumpus-export.json", &file),
            )
        });
        move || drop(batches)
    });
}

/// Returns what to call with a file's text, or with why it could not be had.
///
/// The file waits for Settings to open: its report is shown there, and only then is `unsaved` known.
#[hook]
pub fn use_import(
    unsaved: Option<Unsaved>,
    on_request: &Callback<ScreenRequest>,
) -> Callback<Result<String, String>> {
    let (waiting, redraw) = (use_mut_ref(|| None), use_force_update());
    let (file, on_imported) = (waiting.clone(), on_request.clone());
    use_effect(move || {
        let Some(unsaved) = unsaved else { return };
        if let Some(file) = file.take() {
            on_imported.emit(ScreenRequest::import(file, storage::local(), unsaved));
        }
    });
    let on_request = on_request.clone();
    Callback::from(move |file| {
        waiting.replace(Some(file));
        on_request.emit(ScreenRequest::OpenDialog(Dialog::Settings));
        redraw.force_update();
    })
}
