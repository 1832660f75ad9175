use super::checker::Checker;
use super::solved_by_hints;
use crate::chalk::{Idea, LESSONS, Law, Lesson};

fn ideas_of(lesson: &Lesson) -> Vec<Idea> {
    Checker::win(&lesson.cave());
    let steps = solved_by_hints(&lesson.cave());
    assert!(steps.len() <= 6, "{} is long", lesson.title);
    steps.iter().map(|(_, step)| step.idea).collect()
}

#[test]
fn each_lesson_is_short_and_needs_what_it_teaches() {
    for (lesson, idea) in
        LESSONS.iter().zip([Idea::Plain, Idea::LastRoom, Idea::UsedUp, Idea::Relay, Idea::Habitat])
    {
        assert!(ideas_of(lesson).contains(&idea), "{}: {:?}", lesson.title, ideas_of(lesson));
    }
    for law in Law::ALL {
        let ideas = ideas_of(Lesson::of(Some(law)));
        assert!(ideas.iter().any(|idea| idea.law() == Some(law)), "{law}: {ideas:?}");
    }
}
