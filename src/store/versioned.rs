//! The one serialiser. Every stored value is a JSON object with its own version, `v`.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

/// A kind of stored value.
///
/// To add a field, give it a default: no new version is needed, and earlier releases keep it.
/// To change what a field means, add a migration, which raises this kind's version alone.
pub trait Stored: Serialize + DeserializeOwned {
    /// How its keys begin, after the prefix.
    const KIND: &str;

    /// The first takes the JSON of version 1 to that of version 2, and so on.
    const MIGRATIONS: &[fn(&mut Value)] = &[];

    /// Whether the sums of the records stay right when one is added.
    const LEAVES_TOTALS: bool = true;

    /// Whether it makes sense, beyond having the right fields.
    fn is_sound(&self) -> bool {
        true
    }

    /// Whether it is a later state of `earlier`, and so inherits the fields that are unknown here.
    fn continues(&self, _earlier: &Self) -> bool {
        true
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unreadable {
    Damaged,
    Newer,
}

/// A value, and the JSON that it was read from, which may hold more.
pub struct Versioned<T> {
    pub value: T,
    json: Value,
}

impl<T: Stored> Versioned<T> {
    pub fn decode(text: &str) -> Result<Self, Unreadable> {
        let decoded = Self::decode_unchecked(text)?;
        if decoded.value.is_sound() { Ok(decoded) } else { Err(Unreadable::Damaged) }
    }

    /// `decode`, for text that is known to be sound.
    pub fn decode_unchecked(text: &str) -> Result<Self, Unreadable> {
        let json = migrated(text, T::MIGRATIONS)?;
        let fields = json.as_object().ok_or(Unreadable::Damaged)?;
        let value = T::deserialize(fields).or(Err(Unreadable::Damaged))?;
        Ok(Self { value, json })
    }

    pub fn encode(&self) -> String {
        encode(&self.value, Some(self))
    }
}

/// The text of `value`, with whatever else the `earlier` one held.
pub fn encode<T: Stored>(value: &T, earlier: Option<&Versioned<T>>) -> String {
    let earlier = earlier.filter(|earlier| value.continues(&earlier.value));
    let as_json = |value: &T| serde_json::to_value(value).expect("stored values are plain data");
    let mut json = Value::Null;
    if let Some(earlier) = earlier {
        json = earlier.json.clone();
        // A field that is left out once it is empty must not pass for an unknown one.
        remove_known(&mut json, &as_json(&earlier.value));
    }
    overwrite(&mut json, as_json(value));
    json["v"] = (T::MIGRATIONS.len() + 1).into();
    serde_json::to_string(&json).expect("it is JSON already")
}

/// The JSON of `text`, brought up to the last version that `migrations` lead to.
pub fn migrated(text: &str, migrations: &[fn(&mut Value)]) -> Result<Value, Unreadable> {
    let mut json: Value = serde_json::from_str(text).or(Err(Unreadable::Damaged))?;
    let version = json["v"].as_u64().filter(|&version| version >= 1).ok_or(Unreadable::Damaged)?;
    let done = usize::try_from(version - 1).or(Err(Unreadable::Newer))?;
    for migrate in migrations.get(done..).ok_or(Unreadable::Newer)? {
        migrate(&mut json);
    }
    Ok(json)
}

fn remove_known(json: &mut Value, known: &Value) {
    let Some(fields) = json.as_object_mut() else { return };
    fields.retain(|name, field| {
        let Some(known) = known.get(name) else { return true };
        remove_known(field, known);
        field.as_object().is_some_and(|unknown| !unknown.is_empty())
    });
}

fn overwrite(old: &mut Value, new: Value) {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => {
            for (name, field) in new {
                overwrite(old.entry(name).or_insert(Value::Null), field);
            }
        }
        (old, new) => *old = new,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Version 1 had `minutes`, and version 2 `seconds`.
    #[derive(Debug, PartialEq, serde::Serialize, serde::Deserialize)]
    struct Timer {
        millis: u64,
        #[serde(default)]
        paused: bool,
    }

    fn rename(json: &mut Value, old: &str, new: &str, factor: u64) {
        let field = json.as_object_mut().and_then(|fields| fields.remove(old));
        json[new] = field.and_then(|field| field.as_u64()).map(|number| number * factor).into();
    }

    impl Stored for Timer {
        const KIND: &str = "timer";
        const MIGRATIONS: &[fn(&mut Value)] = &[
            |json| rename(json, "minutes", "seconds", 60),
            |json| rename(json, "seconds", "millis", 1000),
        ];
    }

    #[test]
    fn each_version_is_migrated_and_written_as_the_latest_with_its_unknown_fields() {
        for text in [
            r#"{"v":1,"minutes":2,"label":"tea"}"#,
            r#"{"v":2,"seconds":120,"label":"tea"}"#,
            r#"{"v":3,"millis":120000,"label":"tea"}"#,
        ] {
            let timer = Versioned::<Timer>::decode(text).unwrap();
            assert_eq!(timer.encode(), r#"{"label":"tea","millis":120000,"paused":false,"v":3}"#);
        }
    }

    #[test]
    fn a_later_version_is_told_from_damage() {
        for (text, why) in [
            (r#"{"v":4,"millis":1}"#, Unreadable::Newer),
            (r#"{"v":0,"millis":1}"#, Unreadable::Damaged),
            (r#"{"v":1}"#, Unreadable::Damaged),
            ("[1]", Unreadable::Damaged),
        ] {
            assert_eq!(Versioned::<Timer>::decode(text).err(), Some(why), "{text}");
        }
    }
}
