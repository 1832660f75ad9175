mod chalk;
mod feel;
mod screens;
mod shell;
mod slips;
mod worker;
