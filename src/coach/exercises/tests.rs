//! Holds each checker against plain enumeration, for right answers and wrong ones.

use std::collections::BTreeSet;

use itertools::Itertools;
use proptest::prelude::*;

use super::walk::one_of;
use super::*;
use crate::reason::logic::{Board, Clause, Formula, Kind, Literal, Symbol, Verdict, cnf};
use crate::words::exercises as words;
use crate::world::{Dice, Room, RoomSet};

const DIFFICULTIES: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];

fn deal(topic: Topic, seed: u32) -> Question {
    Question::deal(QuestionId { seed, topic, difficulty: DIFFICULTIES[seed as usize % 3] })
}

/// Each judgement can also be put into words.
fn check(question: &Question, response: &Response) -> Judgement {
    let judgement = question.check(response);
    assert!(words::feedback(question, &judgement).lines.iter().all(|line| line.ends_with('.')));
    judgement
}

fn holds(formula: &Formula, truths: &[Symbol]) -> bool {
    let part = |part: &Formula| holds(part, truths);
    match formula {
        Formula::Symbol(symbol) => truths.contains(symbol),
        Formula::Not(inner) => !part(inner),
        Formula::And(parts) => parts.iter().all(part),
        Formula::Or(parts) => parts.iter().any(part),
        Formula::Implies(sides) => !part(&sides[0]) || part(&sides[1]),
        Formula::Iff(sides) => part(&sides[0]) == part(&sides[1]),
    }
}

fn truths(model: &[Literal]) -> Vec<Symbol> {
    model.iter().filter(|one| one.positive).map(|one| one.symbol).collect()
}

fn are_equivalent(one: &Formula, other: &Formula) -> bool {
    let mut table = (&one.symbols() | &other.symbols()).into_iter().powerset();
    table.all(|row| holds(one, &row) == holds(other, &row))
}

/// With one part changed, which mostly changes its meaning.
fn mutated(dice: &mut Dice, formula: &Formula) -> Formula {
    let mut parts = formula.parts().to_vec();
    if parts.is_empty() || dice.roll(4) == 0 {
        return match (formula, dice.roll(3)) {
            (Formula::And(_), 0) => Formula::any(parts),
            (Formula::Or(_), 0) => Formula::all(parts),
            (Formula::Iff(_) | Formula::Implies(_), 0) => {
                parts[1].clone().implies(parts[0].clone())
            }
            (_, 1) => !!formula.clone(),
            _ => formula.opposite(),
        };
    }
    let at = dice.roll(parts.len());
    parts[at] = mutated(dice, &parts[at]);
    match formula {
        Formula::And(_) => Formula::all(parts),
        Formula::Or(_) => Formula::any(parts),
        Formula::Implies(_) => parts[0].clone().implies(parts[1].clone()),
        Formula::Iff(_) => parts[0].clone().iff(parts[1].clone()),
        _ => !parts[0].clone(),
    }
}

fn fits(board: &Board, pits: RoomSet, lair: Option<Room>) -> bool {
    let (survey, lair) = (&board.survey, RoomSet::from_iter(lair));
    let sensing = |hazards: RoomSet| {
        survey.visited.filter(|&room| board.grid().neighbours(room).meets(hazards))
    };
    !survey.visited.meets(pits | lair)
        && (sensing(pits), sensing(lair)) == (survey.breezy, survey.smelly)
        && board.prior.pit_count().is_none_or(|count| count == pits.len())
}

fn every_layout(board: &Board) -> impl Iterator<Item = RoomSet> {
    board.survey.unvisited().iter().powerset().map(RoomSet::from_iter)
}

/// The pits of each cave that fits a board with no wumpus.
fn fitting_pits(board: &Board) -> Vec<Vec<Symbol>> {
    let fitting = every_layout(board).filter(|&pits| fits(board, pits, None));
    fitting.map(|pits| Kind::Pit.in_each(board.grid(), pits)).collect()
}

fn is_met(caves: &[Vec<Symbol>], model: &[Literal]) -> bool {
    caves.iter().any(|pits| model.iter().all(|one| pits.contains(&one.symbol) == one.positive))
}

/// With one place in or out, half of the time.
fn perhaps_changed(dice: &mut Dice, right: &BTreeSet<usize>, places: usize) -> BTreeSet<usize> {
    right ^ &BTreeSet::from_iter((dice.roll(2) == 0).then(|| dice.roll(places)))
}

proptest! {
    #![proptest_config(crate::seeded(90))]

    #[test]
    fn rooms_are_safe_just_where_no_cave_kills(seed: u32) {
        let (question, dice) = (deal(Topic::Safe, seed), &mut Dice::new(seed.into()));
        let Question::Safety(safety @ Safety { board, .. }) = &question else { unreachable!() };
        let mut safe = board.survey.unvisited();
        for (pits, lair) in every_layout(board).cartesian_product(safe.iter()) {
            if fits(board, pits, Some(lair)) {
                safe -= pits | RoomSet::of(lair);
            }
        }
        let right: BTreeSet<usize> = safe.iter().map(|room| safety.place_of(room)).collect();
        for _ in 0..12 {
            let response = Response { picks: perhaps_changed(dice, &right, 16), ..Response::default() };
            let picked = safety.picked(&response);
            match check(&question, &response) {
                Judgement::Right => assert_eq!(picked, safe),
                Judgement::Wrong(WrongAnswer::Unsafe(room, cave)) => {
                    assert!(picked.contains(room) && fits(board, cave.pits, cave.wumpus));
                    assert!(cave.pits.contains(room) || cave.wumpus == Some(room));
                }
                Judgement::Wrong(WrongAnswer::MissedSafe(proof)) => {
                    assert!((safe - picked).contains(proof.room) && !proof.grounds.is_empty());
                }
                other => assert!(picked.is_empty() && other == Lack::Blank.into()),
            }
        }
    }

    #[test]
    fn a_rule_is_right_just_where_it_means_what_the_english_says(seed: u32) {
        let (question, dice) = (deal(Topic::Rule, seed), &mut Dice::new(seed.into()));
        let Question::Rule(rule) = &question else { unreachable!() };
        let grid = rule.board.grid();
        let is_as_said = |row: &[Symbol]| {
            let here = |kind: Kind| row.contains(&kind.at(grid, rule.room));
            let near = |kind: Kind| grid.neighbours(rule.room).filter(|&room| row.contains(&kind.at(grid, room))).len();
            let (sensed, hazards) = (here(rule.sense), near(rule.hazard));
            match rule.form {
                RuleForm::SensedIffNear => sensed == (hazards > 0),
                RuleForm::SensedOnlyIfNear => !sensed || hazards > 0,
                RuleForm::NotNearUnlessSensed => sensed || hazards == 0,
                RuleForm::SensedAllAround => !here(rule.hazard) || near(rule.sense) == 3,
                RuleForm::NeitherHereNorNear => sensed || hazards == 0 && !here(rule.hazard),
                RuleForm::SensedIffTwoNear => sensed == (hazards >= 2),
                RuleForm::SensedIffOneNear => sensed == (hazards == 1),
                RuleForm::IfSensedOneNear => !sensed || hazards == 1,
            }
        };
        let right = rule.formula();
        let forms = cnf::steps(&right).unwrap().into_iter().map(|step| step.1).chain([right.clone()]);
        for theirs in forms.flat_map(|form| [mutated(dice, &form), form]) {
            let mut table = right.symbols().into_iter().powerset();
            match check(&question, &Response::written(&theirs)) {
                Judgement::Right => assert!(table.all(|row| holds(&theirs, &row) == is_as_said(&row))),
                Judgement::Wrong(WrongAnswer::OtherMeaning { model, theirs_holds, .. }) => {
                    let row = truths(&model);
                    assert_eq!((holds(&theirs, &row), is_as_said(&row)), (theirs_holds, !theirs_holds));
                }
                other => panic!("{other:?}"),
            }
        }
    }

    #[test]
    fn models_and_verdicts_are_those_of_the_caves_that_fit(seed: u32) {
        let (question, dice) = (deal(Topic::Models, seed), &mut Dice::new(seed.into()));
        let Question::Entailing(Entailing { board, models, query }) = &question else { unreachable!() };
        let caves = fitting_pits(board);
        let right: BTreeSet<usize> = models.rows.iter().positions(|row| is_met(&caves, &models.literals(row))).collect();
        let truth = match caves.iter().filter(|pits| holds(query, pits)).count() {
            0 => Verdict::Refuted,
            all if all == caves.len() => Verdict::Entailed,
            _ => Verdict::Unknown,
        };
        for said in Verdict::ALL.repeat(4) {
            let picks = perhaps_changed(dice, &right, models.rows.len());
            match check(&question, &Response { picks: picks.clone(), verdict: Some(said), ..Response::default() }) {
                Judgement::Right => assert_eq!((&picks, said), (&right, truth)),
                Judgement::Wrong(WrongAnswer::ModelDoesNotFit(model)) => assert!(picks.len() > right.len() && !is_met(&caves, &model)),
                Judgement::Wrong(WrongAnswer::ModelLeftOut(model)) => assert!(picks.len() < right.len() && is_met(&caves, &model)),
                Judgement::Wrong(WrongAnswer::Verdict(_, witnesses)) => {
                    assert!(said != truth && !witnesses.is_empty());
                    let against = if said == Verdict::Unknown { truth == Verdict::Entailed } else { said == Verdict::Refuted };
                    assert!(witnesses.iter().all(|model| is_met(&caves, model) && holds(query, &truths(model)) == against));
                }
                other => panic!("{other:?}"),
            }
        }
    }

    #[test]
    fn a_conversion_is_stopped_at_the_first_line_that_means_something_else(seed: u32) {
        let (question, dice) = (deal(Topic::Cnf, seed), &mut Dice::new(seed.into()));
        let Question::Conversion(Conversion { sentence, steps }) = &question else { unreachable!() };
        for _ in 0..12 {
            let mut lines = steps.iter().map(|step| step.1.clone()).collect_vec();
            lines.truncate(lines.len() - dice.roll(2));
            lines.iter_mut().for_each(|line| if dice.roll(4) == 0 { *line = mutated(dice, line) });
            let first_wrong = lines.iter().position(|line| !are_equivalent(line, sentence));
            let last = lines[lines.len() - 1].to_string();
            let is_clause = |text: &str| text.trim_matches(['(', ')']).split(" ∨ ").all(|literal| literal.trim_start_matches('¬').len() == 1 && !literal.starts_with("¬¬"));
            let is_cnf = last.split(" ∧ ").all(is_clause) && !last.starts_with("((");
            let lead = one_of(dice, &["", "1. ", "= ", "<=> "]);
            match check(&question, &Response::written(lines.iter().map(|line| format!("{lead}{line}")).join("\n"))) {
                Judgement::Right => assert!(first_wrong.is_none() && is_cnf),
                Judgement::Unfinished(Lack::Rewrite(_)) => assert!(first_wrong.is_none() && !is_cnf, "{last}"),
                Judgement::Wrong(WrongAnswer::OtherMeaning { line: Some(line), model, .. }) => {
                    assert_eq!(Some(line - 1), first_wrong);
                    assert_ne!(holds(&lines[line - 1], &truths(&model)), holds(sentence, &truths(&model)));
                }
                other => panic!("{other:?}"),
            }
        }
    }

    #[test]
    fn only_a_resolvent_is_taken_and_nudges_end_any_refutation(seed: u32) {
        let (question, dice) = (deal(Topic::Resolution, seed), &mut Dice::new(seed.into()));
        let Question::Refutation(refutation) = &question else { unreachable!() };
        let mut so_far = Response::default();
        let known = refutation.premises.iter().filter(|premise| premise.basis.is_some());
        assert!(Formula::all(known.map(|premise| Formula::from(&premise.clause))).model().unwrap().is_some());
        for _ in 0..60 {
            let clauses = refutation.clauses(&so_far);
            let picks: BTreeSet<usize> = dice.shuffled((0..clauses.len()).collect()).into_iter().take(2).collect();
            let [one, other] = picks.iter().map(|&at| clauses[at].literals()).collect_array().unwrap();
            let without = |pivot: Literal| -> Clause {
                one.iter().filter(|&&kept| kept != pivot).chain(other.iter().filter(|&&kept| kept != !pivot)).copied().collect()
            };
            let resolvents = one.iter().filter(|&&pivot| other.contains(&!pivot)).map(|&pivot| without(pivot)).collect_vec();
            // The usual mistakes: a literal lost, one kept, or every clash cancelled at once.
            let both = [one, other].concat();
            let theirs: Clause = match (dice.roll(3), resolvents.first()) {
                (0, Some(resolvent)) => resolvent.clone(),
                (1, _) => both.iter().copied().filter(|&kept| !both.contains(&!kept)).collect(),
                _ => both.iter().copied().filter(|_| dice.roll(3) > 0).collect(),
            };
            let written = Formula::from(&theirs);
            let is_resolvent = resolvents.iter().any(|resolvent| are_equivalent(&resolvent.into(), &written));
            let parents = Formula::all(picks.iter().map(|&at| Formula::from(&clauses[at])));
            match check(&question, &Response { picks, text: theirs.to_string(), ..so_far.clone() }) {
                Judgement::Right => break,
                Judgement::Resolved(parents) => {
                    so_far.resolved.push(parents);
                    assert!(is_resolvent && refutation.clauses(&so_far).last() == Some(&theirs));
                }
                Judgement::Unfinished(Lack::Tautology) => assert!(is_resolvent && theirs.is_tautology()),
                Judgement::Unfinished(Lack::Repeat(place)) => assert!(is_resolvent && clauses[place] == theirs),
                Judgement::Wrong(WrongAnswer::NothingToResolve(_)) => assert!(resolvents.is_empty()),
                Judgement::Wrong(WrongAnswer::DoesNotFollow { model, .. }) => {
                    assert!(holds(&parents, &truths(&model)) && !holds(&written, &truths(&model)));
                }
                Judgement::Wrong(WrongAnswer::NotTheResolvent { .. }) => {
                    assert!(!is_resolvent && are_equivalent(&parents.implies(written), &Formula::TRUE));
                }
                other => panic!("{other:?}"),
            }
        }
        for _ in 0..8 {
            so_far.resolved.extend(refutation.nudge(&so_far));
        }
        assert_eq!(check(&question, &so_far), Judgement::Right);
    }

    #[test]
    fn a_probability_is_that_of_the_caves_that_fit(seed: u32) {
        let (question, dice) = (deal(Topic::Probability, seed), &mut Dice::new(seed.into()));
        let Question::Weighing(Weighing { board, pit_chance, query, models, .. }) = &question else { unreachable!() };
        let caves = fitting_pits(board);
        let prior = |pits: usize, rooms: usize| pit_chance.powi(pits as i32) * (1.0 - pit_chance).powi((rooms - pits) as i32);
        let weight = |pits: &Vec<Symbol>| prior(pits.len(), 16);
        let exact = caves.iter().filter(|pits| pits.contains(query)).map(weight).sum::<f64>() / caves.iter().map(weight).sum::<f64>();
        for right in [format!("{exact:.2}"), format!("{:.1} %", exact * 100.0), format!("{exact:.4}").replace('.', ",")] {
            assert_eq!(check(&question, &Response::written(right)), Judgement::Right);
        }
        let mut response = Response::written(format!("{:.2}", exact + one_of(dice, &[-0.02, 0.02])));
        assert_eq!(check(&question, &response), WrongAnswer::BareChance.into());
        let rows = models.rows.iter().map(|row| models.literals(row)).collect_vec();
        for (place, model) in rows.iter().enumerate().filter(|(_, model)| is_met(&caves, model)) {
            response.weights.insert(place, format!("{:.6}", prior(truths(model).len(), model.len())));
        }
        assert_eq!(check(&question, &response), WrongAnswer::Normalisation { lacks_prior: false }.into());
        for (place, model) in rows.into_iter().enumerate() {
            let mut changed = response.clone();
            let expected = match (changed.weights.remove(&place), dice.roll(2)) {
                (None, _) => WrongAnswer::ModelDoesNotFit(model),
                (Some(_), 0) => WrongAnswer::ModelLeftOut(model),
                (Some(_), _) => WrongAnswer::Weight(model),
            };
            if !matches!(expected, WrongAnswer::ModelLeftOut(_)) {
                changed.weights.insert(place, "0.99".into());
            }
            assert_eq!(check(&question, &changed), expected.into());
        }
    }

    #[test]
    fn any_stored_answer_is_judged_and_every_question_has_a_right_one(
        seed: u32, text in "([ABP12,.0-9~&|()=<>/*^%\n □é]|[0-9]{30}){0,16}", places: Vec<[u8; 2]>,
    ) {
        for question in Topic::ALL.map(|topic| deal(topic, seed)) {
            let resolved = places.iter().map(|pair| pair.map(|place| usize::from(place % 20))).collect_vec();
            let picks: BTreeSet<usize> = resolved.first().into_iter().flatten().copied().collect();
            let weights = picks.iter().map(|&place| (place, text.clone())).collect();
            check(&question, &Response { picks, verdict: None, text: text.clone(), weights, resolved });
            assert_eq!(check(&question, &question.solution()), Judgement::Right);
            assert!(!words::solution(&question).lines.is_empty());
        }
    }
}

#[test]
fn a_number_is_right_to_as_many_figures_as_it_shows() {
    use super::arithmetic::Agreement::{Right, Rough, Wrong};
    let agreement =
        |text: &str| super::arithmetic::Number::read(text).map(|given| given.agreement(9.0 / 29.0));
    for (expected, texts) in [
        (
            Some(Right),
            "9/29; 0.31; .310; 31%; 0,3103; 0.072/(0.072+0.16); 9/29 ≈ 0.3; 9/29 (0.31); 0.31 (31%); P = 0.31; 0.62 (0.5); (.557) (.557); .2(.04+2*.16)/.232",
        ),
        (Some(Rough), "0.3"),
        (Some(Wrong), "0.32; 0.314; 30%; 3/10; 31; 0.2^2"),
        (None, "a third; 1/0; (0.3; 0.3.1"),
    ] {
        texts.split("; ").for_each(|text| assert_eq!(agreement(text), expected, "{text}"));
    }
}

#[test]
fn each_verdict_is_about_as_common_and_questions_seldom_repeat() {
    let dealt = (0..300).map(|seed| deal(Topic::Models, seed)).collect_vec();
    for verdict in Verdict::ALL {
        let count =
            dealt.iter().filter(|question| question.solution().verdict == Some(verdict)).count();
        assert!((80..=120).contains(&count), "{verdict}: {count}");
    }
    for topic in Topic::ALL {
        let different = (0..300).map(|seed| format!("{:?}", deal(topic, seed))).unique().count();
        assert!(different > 90, "{topic:?}: {different}");
    }
}

/// Links, stored work and printed sheets of version 1 rely on it.
#[test]
fn what_a_seed_deals_never_changes() {
    let digest = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
    let mut text = String::new();
    for (seed, topic) in (0..60).cartesian_product(Topic::ALL) {
        let question = deal(topic, seed);
        text += &question.board().map(Board::to_notebook).unwrap_or_default();
        text += &match &question {
            Question::Entailing(entailing) => entailing.query.to_string(),
            Question::Conversion(conversion) => conversion.sentence.to_string(),
            Question::Refutation(refutation) => {
                refutation.clauses(&Response::default()).iter().join(",")
            }
            _ => serde_json::to_string(&question.solution()).unwrap(),
        };
    }
    assert_eq!(digest.checksum(text.as_bytes()), 1_493_994_706);
}

#[test]
fn a_resolvent_is_read_as_courses_write_it() {
    let question = deal(Topic::Resolution, 1);
    let Question::Refutation(refutation) = &question else { unreachable!() };
    let (steps, clauses) =
        (refutation.solution().resolved, refutation.clauses(&refutation.solution()));
    let is_taken = |step: usize, text: &str| {
        let (resolved, picks) = (steps[..step].to_vec(), steps[step].into());
        matches!(
            check(&question, &Response { resolved, picks, ..Response::written(text) }),
            Judgement::Resolved(_)
        )
    };
    let first = clauses[refutation.premises.len()].literals();
    assert!(
        [",", ", "].iter().all(|comma| is_taken(0, &format!("{{{}}}", first.iter().join(comma))))
    );
    for empty in ["□", "false", "{ }", "[ ]", "NIL", "empty clause"] {
        assert!(is_taken(steps.len() - 1, empty), "{empty}");
    }
}

#[test]
fn an_answer_may_follow_from_weights_that_were_rounded() {
    let is_the_books = |question: &Question| matches!(question, Question::Weighing(asked) if asked.answer.text == "9/29");
    let question =
        (1..).step_by(3).map(|seed| deal(Topic::Probability, seed)).find(is_the_books).unwrap();
    let Question::Weighing(weighing) = &question else { unreachable!() };
    let mut response = Response::written("0.308");
    assert_ne!(check(&question, &response), Judgement::Right);
    for (place, row) in weighing.models.rows.iter().enumerate().filter(|(_, row)| row.agrees) {
        let pits = truths(&weighing.models.literals(row)).len();
        response.weights.insert(place, [".13", ".032", ".008"][pits - 1].into());
    }
    assert_eq!(check(&question, &response), Judgement::Right);
}
