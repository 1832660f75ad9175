//! The terminal program against its recorded answers.

use std::fs::read_to_string;

use itertools::EitherOrBoth::Both;
use itertools::Itertools;
use serde_json::{Map, Value};
use walkdir::{DirEntry, WalkDir};

use crate::{columns, run};

const AT_342666F: &str = include_str!("../data/342666f/terminal.txt");
const AT_E9D3B17: &str = include_str!("../data/e9d3b17/terminal.txt");

/// One run: a line `$ ARGUMENTS`, then lines `< INPUT` among the lines of output.
struct Recording {
    command: &'static str,
    input: Vec<&'static str>,
    output: Vec<&'static str>,
}

fn recordings(file: &'static str) -> Vec<Recording> {
    let mut all = Vec::new();
    for line in file.lines() {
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
    /// Of a command that writes into the folder `OUT`, it gives the files.
    fn run(&self) -> String {
        let input: String = self.input.iter().flat_map(|line| [line, "\n"]).collect();
        let folder = tempfile::tempdir().unwrap();
        let mut arguments = Vec::new();
        for (at, part) in self.command.split('\'').enumerate() {
            let is_quoted = at % 2 == 1;
            arguments.extend(if is_quoted {
                vec![part]
            } else {
                part.split_whitespace().collect()
            });
        }
        let Some(out) = arguments.iter_mut().find(|argument| **argument == "OUT") else {
            return run(&arguments, &input);
        };
        *out = folder.path().to_str().unwrap();
        run(&arguments, &input);
        let files = WalkDir::new(&folder).min_depth(1).sort_by_file_name().into_iter().flatten();
        let listed = |file: DirEntry| {
            format!("{}:\n{}", file.file_name().display(), read_to_string(file.path()).unwrap())
        };
        files.map(listed).collect()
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

/// A solve takes no time in the recordings, but may take seconds on a busy machine.
fn timeless(text: &str) -> String {
    (1..60).fold(text.into(), |text, seconds| text.replace(&format!("0:{seconds:02}."), "0:00."))
}

fn watched_commands(story: &str) -> Vec<&str> {
    story.lines().filter_map(|line| line.strip_prefix("› ")).collect()
}

#[test]
fn everything_but_the_english_is_kept() {
    for recording in recordings(AT_342666F) {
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
fn the_json_of_e9d3b17_is_kept() {
    for recording in recordings(AT_E9D3B17).iter().filter(|one| one.command.contains("--json")) {
        recording.objects().iter().for_each(|(then, now, place)| assert_kept(then, now, place));
    }
}

/// Wording is no promise: a line that is reworded on purpose is changed in the file too.
#[test]
fn the_words_of_e9d3b17_are_kept() {
    let mut changes = Vec::new();
    for recording in recordings(AT_E9D3B17) {
        let command = recording.command;
        if command.contains("--json") {
            for (then, now, place) in recording.objects() {
                let [then, now] = [then, now].map(|object| timeless(&object["text"].to_string()));
                changes.extend((then != now).then(|| format!("{place}\n- {then}\n+ {now}")));
            }
        } else {
            let output = timeless(&recording.run());
            let mut lines = recording.output.iter().copied().zip_longest(output.lines());
            let first = lines.find(|line| !matches!(line, Both(then, now) if then == now));
            let first = first.map(|line| line.or("(nothing)", "(nothing)"));
            changes.extend(first.map(|(then, now)| format!("{command}\n- {then}\n+ {now}")));
        }
    }
    assert!(changes.is_empty(), "\n{}", changes.join("\n\n"));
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
