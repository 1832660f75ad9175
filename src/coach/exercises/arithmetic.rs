//! A number as a student writes it: `0.31`, `31%`, `9/29` or `0.2 × 0.8^2`.

/// This also keeps its brackets shallow.
const MOST_CHARACTERS: usize = 200;
/// A sum may have been worked from figures that were themselves rounded.
const ROUNDING_IN_A_SUM: f64 = 0.005;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Number {
    pub value: f64,
    /// What its last digit stands for, if it is a plain decimal or percentage.
    unit: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Agreement {
    Right,
    /// It is right to one significant figure, which many a wrong answer is too.
    Rough,
    Wrong,
}

impl Number {
    /// `9/29 ≈ 0.3` and `9/29 (31%)` say one thing twice. Of parts that disagree, the last counts.
    pub fn read(text: &str) -> Option<Self> {
        let text = Some(text.trim()).filter(|text| text.len() <= MOST_CHARACTERS)?;
        let restated = |(exact, again): (&str, &str)| {
            let exact = exact.rsplit(['=', '≈', '~']).next()?;
            let (exact, again) = (Self::of_sum(exact)?, Self::of_sum(again)?);
            (again.agreement(exact.value) != Agreement::Wrong).then_some(exact)
        };
        // Two of one form, as in `(.2) (.2)`, are a product.
        let form = |part: &str| (part.contains('/'), part.contains('%'));
        let in_brackets = text.strip_suffix(')').and_then(|text| text.rsplit_once(" ("));
        let in_brackets = in_brackets.filter(|(exact, again)| form(exact) != form(again));
        let after_sign = text.rsplit_once(['=', '≈', '~']);
        let last = after_sign.map_or(text, |(_, last)| last);
        in_brackets
            .and_then(restated)
            .or_else(|| restated(after_sign?))
            .or_else(|| Self::of_sum(last))
    }

    fn of_sum(text: &str) -> Option<Self> {
        let text = text.replace(char::is_whitespace, "").replace(',', ".").replace("**", "^");
        let mut rest = text.as_str();
        let value = sum(&mut rest).filter(|value| rest.is_empty() && value.is_finite())?;
        let (digits, scale) =
            text.strip_suffix('%').map_or((&text[..], 1.0), |digits| (digits, 0.01));
        let places = digits.split_once('.').map_or(0, |(_, places)| places.len());
        let unit = digits.parse::<f64>().ok().map(|_| scale * 0.1_f64.powi(places as i32));
        Some(Self { value, unit })
    }

    pub fn agreement(self, exact: f64) -> Agreement {
        let short_by = exact - self.value;
        let Some(unit) = self.unit.filter(|_| short_by.abs() > 1e-9) else {
            let is_close = short_by.abs() <= exact * ROUNDING_IN_A_SUM;
            return if is_close { Agreement::Right } else { Agreement::Wrong };
        };
        // It may have been rounded, or cut short.
        if !(-0.5 - 1e-9..1.0 - 1e-9).contains(&(short_by / unit)) {
            Agreement::Wrong
        } else if self.value / unit > 9.5 {
            Agreement::Right
        } else {
            Agreement::Rough
        }
    }
}

fn take(rest: &mut &str, signs: &[char]) -> bool {
    rest.strip_prefix(signs).map(|after| *rest = after).is_some()
}

fn sum(rest: &mut &str) -> Option<f64> {
    let mut value = product(rest)?;
    loop {
        if take(rest, &['+']) {
            value += product(rest)?;
        } else if take(rest, &['-', '−']) {
            value -= product(rest)?;
        } else {
            return Some(value);
        }
    }
}

fn product(rest: &mut &str) -> Option<f64> {
    let mut value = power(rest)?;
    loop {
        if take(rest, &['*', '×', 'x', '·']) || rest.starts_with('(') {
            value *= power(rest)?;
        } else if take(rest, &['/', '÷']) {
            value /= power(rest)?;
        } else {
            return Some(value);
        }
    }
}

fn power(rest: &mut &str) -> Option<f64> {
    let base = if take(rest, &['(']) {
        sum(rest).filter(|_| take(rest, &[')']))?
    } else {
        let length = rest.find(|next: char| !next.is_ascii_digit() && next != '.');
        let (digits, after) = rest.split_at(length.unwrap_or(rest.len()));
        *rest = after;
        digits.parse::<f64>().ok()? / if take(rest, &['%']) { 100.0 } else { 1.0 }
    };
    Some(if take(rest, &['^']) { base.powf(power(rest)?) } else { base })
}
