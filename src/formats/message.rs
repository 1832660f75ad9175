//! Messages between the page's programs, which are always of one release and so need no field names.

use serde::Serialize;
use serde::de::DeserializeOwned;

pub fn write(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).expect("messages are plain data")
}

pub fn read<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}
