//! Messages between the page's programs, which are always of one release and so need no field names.

use std::marker::PhantomData;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub fn write(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).expect("messages are plain data")
}

pub fn read<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}

/// A message within a message. A program that only passes it on carries no code to read it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Packed<T>(Vec<u8>, PhantomData<T>);

impl<T: Serialize + DeserializeOwned> Packed<T> {
    pub fn new(contents: &T) -> Self {
        Self(write(contents), PhantomData)
    }

    pub fn open(&self) -> Option<T> {
        read(&self.0)
    }
}
