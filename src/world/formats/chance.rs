//! A chance, as people type one.

/// “0.125”, “12,5 %” and “1/8” are all one eighth.
pub fn read(text: &str) -> Option<f64> {
    let text = text.replace(',', ".").replace(char::is_whitespace, "");
    let number = |text: &str| text.parse::<f64>().ok();
    let chance = if let Some((part, whole)) = text.split_once('/') {
        number(part)? / number(whole)?
    } else if let Some(percent) = text.strip_suffix('%') {
        // Dividing by 100 would turn 33.3 into 0.33299999999999996.
        number(&format!("{percent}e-2"))?
    } else {
        number(&text)?
    };
    (0.0..=1.0).contains(&chance).then_some(chance)
}
