mod descent;
mod hunting;
mod laws;
mod marks;
mod newcomer;
mod playing;
mod puzzle;
