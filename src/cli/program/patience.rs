use std::time::Duration;

use clap::Args;

#[derive(Args, Clone, Copy)]
pub struct Patience {
    /// How long a program may take over one answer
    #[arg(long, value_name = "SECONDS", default_value = "3", value_parser = parse_seconds)]
    pub timeout: Duration,
    /// How long a program may take to start, and to end once its input has closed
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = parse_seconds)]
    pub grace: Duration,
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("a time is from 0.001 to 3600 seconds")
}
