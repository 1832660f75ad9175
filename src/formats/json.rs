//! Messages between the page's programs. Going by way of `Value` spares each type a second reader.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

pub fn write(message: &impl Serialize) -> String {
    serde_json::to_value(message).expect("messages are plain data").to_string()
}

pub fn read<T: DeserializeOwned>(text: &str) -> Option<T> {
    T::deserialize(&serde_json::from_str::<Value>(text).ok()?).ok()
}
