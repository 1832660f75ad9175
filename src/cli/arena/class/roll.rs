//! The class's students, each with the agent that is to be marked or why there is none.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, bail, ensure};
use indicatif::ProgressBar;

use super::sheet::Sheet;
use crate::classroom::grading::{GradedGame, Marking};
use crate::cli::arena::Arena;
use crate::cli::arena::contestant::{Contestant, Interface, LaneStop};
use crate::cli::arena::download::{self, HandIn, Student};
use crate::cli::arena::fingerprint::{as_text, fingerprint_of_folder};
use crate::cli::arena::player::{Entrant, NoResult, Player};
use crate::cli::arena::submission::{AgentKind, Choice, Search, Submission};
use crate::cli::arena::toolkit::{Language, Needs, Toolkit};
use crate::cli::program::{Echo, check_interrupt};
use crate::cli::say;
use crate::words::prose::count;
use crate::world::{Layout, Rules};

/// Unpacks the download into `scratch`, and checks each tool that it needs.
pub fn call(arena: &Arena, download: &Path, scratch: &Path) -> Result<(Vec<Player>, Toolkit)> {
    let teachers_own: Vec<PathBuf> = [&arena.worlds, &arena.cave.world, &arena.out, &arena.csv]
        .into_iter()
        .flatten()
        .cloned()
        .collect();
    let hand_ins = download::hand_ins(download, &teachers_own, scratch)?;
    for choice in arena.choose.iter().filter(|choice| choice.student.is_some()) {
        ensure!(
            hand_ins.iter().any(|hand_in| is_for(choice, &hand_in.student)),
            "{choice} names nobody in this class"
        );
    }
    let mut players = Vec::new();
    for (number, hand_in) in hand_ins.iter().enumerate() {
        check_interrupt()?;
        let folder = scratch.join(format!("student{number}"));
        let found = find_agent(arena, hand_in, &folder).map_err(NoResult::from);
        let work = as_text(fingerprint_of_folder(&folder));
        let student = Student { work, ..hand_in.student.clone() };
        players
            .push(Player { name: student.name.clone(), entrant: Entrant::Student(student, found) });
    }

    let kinds = || players.iter().filter_map(Player::submission).map(|submission| submission.kind);
    let to_check: BTreeSet<Language> = kinds().filter_map(Language::of).collect();
    // A command may well call Python, which must then be within its reach.
    let for_commands = kinds().any(|kind| kind == AgentKind::Command).then_some(Language::Python);
    let needs = Needs {
        languages: to_check.iter().copied().chain(for_commands).collect(),
        python: &arena.python,
        limits: arena.limits,
        hidden: [teachers_own, vec![download.into()]].concat(),
        // An agent can read this, so it must not be enough to deal the caves from.
        seed: arena.cave.seed.unwrap_or(0) as u32,
    };
    let toolkit = Toolkit::new(needs, scratch)?;
    for language in to_check {
        if let Err(error) = try_sample(arena, &toolkit, language) {
            check_interrupt()?;
            set_aside(&mut players, language, &error);
        }
    }
    Ok((players, toolkit))
}

/// Marking a whole download again must not undo the late work that came after it.
pub fn pass_over_outdated(players: &mut [Player], sheet: &Sheet) {
    for player in players {
        if let Entrant::Student(student, found) = &mut player.entrant
            && sheet.has_later_work(student)
        {
            let cause =
                "later work has come in; to go back to this, clear the student’s hand_ins".into();
            *found = Err(NoResult { cause, is_machines_fault: false });
        }
    }
}

fn is_for(choice: &Choice, student: &Student) -> bool {
    choice.student.as_ref().is_none_or(|named| *named == student.name || *named == student.id)
}

fn find_agent(arena: &Arena, hand_in: &HandIn, folder: &Path) -> Result<Submission> {
    let student = &hand_in.student;
    let search = Search {
        student: if student.id.is_empty() { &student.name } else { &student.id },
        course: arena.course.name(),
        choices: arena.choose.iter().filter(|choice| is_for(choice, student)).collect(),
        doubts: hand_in.gather(folder)?,
    };
    search.find(folder)
}

/// Plays an agent that is known to be sound, just as a student's would be played.
fn try_sample(arena: &Arena, toolkit: &Toolkit, language: Language) -> Result<()> {
    let sample = toolkit.sample(language)?;
    let runnable = toolkit.build(&sample)?;
    let (launch, _desk) = toolkit.launch(&runnable)?;
    let echo = Arc::new(Echo::new(&language.to_string(), &ProgressBar::hidden()).without_errors());
    let mut contestant = Contestant::new(launch, Interface::of(sample.kind), arena, echo);
    let mut graded = GradedGame::for_program(Layout::deal(Rules::TEXTBOOK, 0), Some(Marking::UCI));
    if let Err(LaneStop::Broken(error)) = contestant.play(&mut graded, 1) {
        return Err(error);
    }
    match graded.ending().as_ref().and_then(|ending| ending.forfeit()) {
        Some(cause) => bail!("{cause}"),
        None => Ok(()),
    }
}

/// Those who need `language` are not run.
fn set_aside(players: &mut [Player], language: Language, error: &anyhow::Error) {
    let cause = format!("this machine cannot run {language}: {error:#}. {}", language.remedy());
    let mut students = 0;
    for player in players {
        if let Entrant::Student(_, found) = &mut player.entrant
            && found
                .as_ref()
                .is_ok_and(|submission| Language::of(submission.kind) == Some(language))
        {
            *found = Err(NoResult { cause: cause.clone(), is_machines_fault: true });
            students += 1;
        }
    }
    say(format!("Leaving {} unmarked, since {cause}.", count(students, "student")));
}
