//! The terminal program against its recorded answers.

use serde_json::{Map, Value};

use crate::{columns, run};

/// One run: a line `$ ARGUMENTS`, then lines `< INPUT` among the lines of output.
struct Recording {
    command: &'static str,
    input: Vec<&'static str>,
    output: Vec<&'static str>,
}

fn recordings() -> Vec<Recording> {
    let mut all = Vec::new();
    for line in include_str!("../data/342666f/terminal.txt").lines() {
        if let Some(command) = line.strip_prefix("$ ") {
            all.push(Recording { command, input: Vec::new(), output: Vec::new() });
        } else if let Some(input) = line.strip_prefix("< ") {
            all.last_mut().unwrap().input.push(input);
        } else {
            all.last_mut().unwrap().output.push(line);
        }
    }
    all
}

impl Recording {
    fn run(&self) -> String {
        let input: String = self.input.iter().flat_map(|line| [line, "\n"]).collect();
        run(&self.command.split(' ').collect::<Vec<_>>(), &input)
    }

    /// Each object as it was and as it is, and where it is from. Unchanged fields are not recorded.
    fn objects(&self) -> Vec<(Value, Value, String)> {
        let (output, mut then) = (self.run(), Map::new());
        assert_eq!(output.lines().count(), self.output.len(), "{}", self.command);
        let pair = |(at, (changes, now)): (usize, (&&str, &str))| {
            then.extend(serde_json::from_str::<Map<_, _>>(changes).unwrap());
            let place = format!("{} after {:?}", self.command, &self.input[..at]);
            (then.clone().into(), serde_json::from_str(now).unwrap(), place)
        };
        self.output.iter().zip(output.lines()).enumerate().map(pair).collect()
    }
}

/// Numbers may differ by rounding, objects may gain fields, and `text` may be reworded.
fn assert_kept(then: &Value, now: &Value, place: &str) {
    match (then, now) {
        (Value::Object(then), Value::Object(now)) => {
            for (key, then) in then {
                let place = format!("{place}, {key}");
                let now = now.get(key).unwrap_or_else(|| panic!("{place} is gone"));
                match key.as_str() {
                    "text" => assert!(now.is_string(), "{place}"),
                    _ => assert_kept(then, now, &place),
                }
            }
        }
        (Value::Array(then), Value::Array(now)) if then.len() == now.len() => {
            for (at, (then, now)) in then.iter().zip(now).enumerate() {
                assert_kept(then, now, &format!("{place}[{at}]"));
            }
        }
        (Value::Number(then), Value::Number(now)) => {
            let difference = then.as_f64().unwrap() - now.as_f64().unwrap();
            assert!(difference.abs() < 1e-6, "{place} was {then} and is {now}");
        }
        _ => assert_eq!(now, then, "{place}"),
    }
}

fn watched_commands(story: &str) -> Vec<&str> {
    story.lines().filter_map(|line| line.strip_prefix("› ")).collect()
}

#[test]
fn everything_but_the_english_is_kept() {
    for recording in recordings() {
        let (command, then) = (recording.command, recording.output.join("\n"));
        if command.contains("--json") {
            recording.objects().iter().for_each(|(then, now, place)| assert_kept(then, now, place));
        } else if command.contains("--csv") {
            let names: Vec<_> = recording.output[0].split(',').collect();
            let (then, now) = (columns(&then, &names), recording.run());
            assert!(now.starts_with(recording.output[0]), "{command}: the columns have moved");
            let now = columns(&now, &names);
            assert_eq!(now.len(), then.len(), "{command}");
            now.iter().zip(&then).for_each(|(now, then)| assert_eq!(now, then, "{command}"));
        } else {
            assert_eq!(watched_commands(&recording.run()), watched_commands(&then), "{command}");
        }
    }
}

#[test]
fn seeds_deal_the_same_caves() {
    for row in include_str!("../data/342666f/caves.tsv").lines().skip(1) {
        let (flags, cave) = row.split_once('\t').unwrap();
        let arguments: Vec<_> = ["play", "--json"].into_iter().chain(flags.split(' ')).collect();
        let opening: Value = serde_json::from_str(&run(&arguments, "")).unwrap();
        assert_eq!(opening["cave"], cave, "{flags}");
    }
}
