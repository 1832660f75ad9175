mod descent;
mod playing;
mod puzzle;
