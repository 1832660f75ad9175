use crate::coach::agents::AgentName;
use crate::coach::deal::{FairOrder, Grade};
use crate::coach::watch::Demo;
use crate::coach::{Analyst, Query};
use crate::ui::lab::Lab;
use crate::ui::queue::{Job, Queue, Report, Urgency};
use crate::world::{Action, Game, Layout, Mark, Replay, Room, Rules};

const QUERY: Query =
    Query::DealFair(FairOrder { rules: Rules::GROTTO, grade: Grade::Calm, seed: 0 });

fn sent<T: serde::Serialize + serde::de::DeserializeOwned>(message: &T) -> T {
    postcard::from_bytes(&postcard::to_allocvec(message).unwrap()).unwrap()
}

#[test]
fn urgent_jobs_overtake_and_cancelled_ones_are_never_run_or_heard() {
    let mut queue = Queue::default();
    let [rating, dropped, odds, hint] =
        [(Urgency::Background, 'r'), (Urgency::Now, 'd'), (Urgency::Now, 'o'), (Urgency::Now, 'h')]
            .map(|(urgency, asker)| queue.push(QUERY, urgency, asker));
    queue.cancel(dropped);
    assert_eq!(queue.start_next().map(|job| job.id), Some(odds));
    assert!(queue.start_next().is_none() && !queue.is_held_up());
    queue.cancel(odds);
    assert!(queue.is_held_up());
    assert_eq!(queue.finish(odds), None);
    for (id, asker) in [(hint, 'h'), (rating, 'r')] {
        assert_eq!(queue.start_next().map(|job| job.id), Some(id));
        assert_eq!(queue.finish(id), Some(asker));
    }
}

#[test]
fn a_failure_reaches_everyone_and_the_next_query_starts_afresh() {
    let mut queue = Queue::default();
    let lost = queue.push(QUERY, Urgency::Now, 'a');
    queue.push(QUERY, Urgency::Background, 'b');
    queue.start_next();
    assert_eq!(queue.fail_all(), ['a', 'b']);
    let retry = queue.push(QUERY, Urgency::Now, 'c');
    assert_eq!(queue.start_next().map(|job| job.id), Some(retry));
    assert_eq!([queue.finish(lost), queue.finish(retry)], [None, Some('c')]);
}

#[test]
fn every_query_and_answer_survives_the_wire() {
    let mut queries = vec![
        Query::DealFair(FairOrder { rules: Rules::WARREN, grade: Grade::Hunt, seed: u64::MAX }),
        Query::DealFair(FairOrder { rules: Rules::YOB, grade: Grade::Hunt, seed: 1 }),
        Query::Lab(Lab::default().inquiry().unwrap().into()),
    ];
    for rules in [Rules::CLASSIC, Rules::textbook(5, 3).unwrap(), Rules::YOB] {
        let mut game = Game::new(Layout::deal(rules, 3));
        let start = Replay::of(&game);
        game.act(Action::Quit).unwrap();
        queries.extend([
            Query::Odds(start.clone()),
            Query::Why(start.clone(), Room::at(0, 2)),
            Query::Hint(start.clone()),
            Query::Marks(start.clone(), vec![(Room::at(0, 2), Mark::Pit)]),
            Query::Prepare(start),
            Query::Review(Replay::of(&game)),
            Query::Watch(Demo::new(AgentName::Classroom, &game), 0),
        ]);
    }
    for query in queries {
        let job = Job { id: 7, query };
        assert_eq!(sent(&job), job);
        let report =
            Report::Done { id: 7, answer: Ok(Analyst::default().answer(&job.query).unwrap()) };
        assert_eq!(sent(&report), report);
    }
}
