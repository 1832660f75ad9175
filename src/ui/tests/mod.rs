mod screens;
mod shell;
mod worker;
