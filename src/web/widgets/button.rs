use yew::prelude::*;

/// A button in the making: `Button::new("Hint").sends(&on_input, Input::Hint)`.
#[derive(Default)]
pub struct Button {
    label: AttrValue,
    /// A drawing to show in place of the label.
    icon: Option<&'static str>,
    detail: Option<AttrValue>,
    class: &'static str,
    description: Option<&'static str>,
    pressed: Option<bool>,
    disabled: bool,
}

impl Button {
    pub fn new(label: impl Into<AttrValue>) -> Self {
        Self { label: label.into(), ..Self::default() }
    }

    /// `path` is drawn in a square of 24 units.
    pub fn icon(label: &'static str, path: &'static str) -> Self {
        Self { icon: Some(path), ..Self::new(label) }
    }

    pub fn share(is_copied: bool) -> Self {
        Self::new(if is_copied { "Copied" } else { "Share" })
    }

    /// Small print under the label.
    pub fn detail(self, detail: impl Into<AttrValue>) -> Self {
        Self { detail: Some(detail.into()), ..self }
    }

    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    /// What its look says, in words.
    pub fn described(self, description: Option<&'static str>) -> Self {
        Self { description, ..self }
    }

    pub fn primary(self) -> Self {
        self.class("primary")
    }

    pub fn quiet(self) -> Self {
        self.class("quiet")
    }

    /// Makes it a toggle.
    pub fn pressed(self, pressed: bool) -> Self {
        Self { pressed: Some(pressed), ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { disabled: !enabled, ..self }
    }

    pub fn sends<Message: Clone + 'static>(self, to: &Callback<Message>, message: Message) -> Html {
        self.view(to.reform(move |_| message.clone()))
    }

    fn view(self, onclick: Callback<MouseEvent>) -> Html {
        let Self { label, icon, detail, class, description, pressed, disabled } = self;
        let pressed = pressed.map(|pressed| pressed.to_string());
        html! {
            <button type="button" {class} {disabled} {onclick} title={description} aria-pressed={pressed} aria-label={icon.map(|_| label.clone())}>
                if let Some(d) = icon {
                    <svg viewBox="0 0 24 24" aria-hidden="true"><path {d} /></svg>
                } else {
                    { label }
                }
                if let Some(detail) = detail {
                    { " " }<small>{ detail }</small>
                }
            </button>
        }
    }
}
