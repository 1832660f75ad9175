//! Keeping a room in sight, on a map that is larger than its frame.

use web_sys::Element;

/// Unless it must `centre`, only a cell near an edge moves it, so that it does not slide at each tap.
pub fn bring_into_view(frame: &Element, cell: &Element, centre: bool) {
    let (outer, inner) = (frame.get_bounding_client_rect(), cell.get_bounding_client_rect());
    let shift = |offset: f64, spare: f64| {
        let is_near_edge = offset < inner.width() || offset > spare - inner.width();
        if centre || is_near_edge { offset - spare / 2.0 } else { 0.0 }
    };
    frame.scroll_by_with_x_and_y(
        shift(inner.x() - outer.x(), outer.width() - inner.width()),
        shift(inner.y() - outer.y(), outer.height() - inner.height()),
    );
}
