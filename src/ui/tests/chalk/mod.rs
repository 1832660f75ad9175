mod descent;
mod hunting;
mod laws;
mod playing;
mod puzzle;
