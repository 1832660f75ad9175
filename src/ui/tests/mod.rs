mod chalk;
mod classroom;
mod feel;
mod screens;
mod shell;
mod slips;
mod worker;
mod workshop;
