//! A pipe, read a line at a time.

use std::borrow::Cow;

use tokio::io::{AsyncBufReadExt, AsyncRead, AsyncReadExt, BufReader};

/// A longer line comes in pieces of this many bytes.
pub const LONGEST_LINE: usize = 4096;

pub struct Lines<Pipe> {
    reader: BufReader<Pipe>,
    /// What had come of a line when the wait for it was given up.
    begun: Vec<u8>,
}

impl<Pipe: AsyncRead + Unpin> Lines<Pipe> {
    pub fn new(pipe: Pipe) -> Self {
        Self { reader: BufReader::new(pipe), begun: Vec::new() }
    }

    /// The next line with its ending, or nothing at all once the pipe has closed.
    pub async fn next(&mut self) -> String {
        let room = (LONGEST_LINE - self.begun.len()) as u64;
        (&mut self.reader).take(room).read_until(b'\n', &mut self.begun).await.ok();
        String::from_utf8_lossy(&std::mem::take(&mut self.begun)).into_owned()
    }

    /// What came in along with the last line.
    pub fn waiting(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(self.reader.buffer())
    }
}
