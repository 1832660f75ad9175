//! The logic lab, the editor and the watched agent.

use super::tab;
use crate::coach::agents::AgentName;
use crate::coach::lab::Detail;
use crate::coach::watch::Demo;
use crate::play::tests::Browser;
use crate::reason::infer::Prior;
use crate::reason::logic::{Board, Clue, Entailment, PRESETS};
use crate::reason::solve::Exact;
use crate::ui::editor::{Editor, EditorInput, Purpose};
use crate::ui::input::Input;
use crate::ui::lab::{Lab, LabInput, Tab};
use crate::ui::route::Page;
use crate::ui::watch::Playback;
use crate::words::{classroom, commentary, logic};
use crate::world::formats::{World, samples};
use crate::world::{Action, Family, Game, Layout, Rules};

fn lab_after(inputs: impl IntoIterator<Item = LabInput>) -> Lab {
    let mut lab = Lab::default();
    inputs.into_iter().for_each(|input| lab.update(input));
    lab
}

fn opening(text: &str) -> LabInput {
    LabInput::Open(Ok(text.into()))
}

#[test]
fn a_resized_board_keeps_each_clue_at_its_x_and_y_and_undo_brings_back_the_rest() {
    let mut lab = lab_after([LabInput::Height(6)]);
    let room = lab.board().survey.rules.room_named("1,2").unwrap();
    assert_eq!(lab.board().clue(room), Some(Clue { breeze: true, stench: false }));
    lab.update(LabInput::Width(17));
    assert!(lab.error.as_ref().unwrap().contains("16×16"));
    let before = lab.board().clone();
    lab.update(LabInput::Width(1));
    assert_eq!(lab.board().survey.visited.len(), 2);
    lab.update(LabInput::Undo);
    assert_eq!(*lab.board(), before);
}

#[test]
fn a_pit_chance_is_read_as_it_was_meant() {
    let prior = |text: &str| {
        lab_after([LabInput::CountPits(true), LabInput::PitChance(text.into())]).board().prior
    };
    for (text, chance) in [
        ("12.5", 0.125),
        ("12,5 %", 0.125),
        ("1/8", 0.125),
        ("0.2", 0.2),
        (".2", 0.2),
        ("0.2%", 0.002),
        ("33.3", 0.333),
        ("1", 0.01),
        ("100", 1.0),
        ("0", 0.0),
    ] {
        assert_eq!(prior(text), Prior::Chance(chance), "{text}");
    }
    for text in ["", "101", "-0.2", "1/0", "0/0", "NaN", "a fifth"] {
        assert_eq!(prior(text), Prior::Exactly(3), "{text}");
    }
}

#[test]
fn a_notebook_opens_and_a_wrong_one_is_kept_until_the_next_change() {
    let mut lab = lab_after([opening("???\r\nS??\r\nEQ?")]);
    assert!(lab.error.as_ref().unwrap().contains("line 3") && lab.notebook().contains('Q'));
    assert_eq!(lab.board(), Lab::default().board());
    lab.update(opening("???\r\n*??\r\nEB?"));
    assert_eq!((lab.notebook().as_str(), &lab.error), ("???\n*??\nEB?\n", &None));
    let mut tab = tab::Tab::open(&Browser::default(), "");
    tab.send(Input::Bring(Ok("e\ns".into())));
    assert!(tab.newest().starts_with("That world cannot be used"));
    tab.send(Input::Bring(Ok("??\nEB".into())));
    assert!(tab.address().starts_with("board=1&rows=UU-EB&"));
}

#[test]
fn the_lab_comes_back_from_its_address() {
    assert_eq!(Lab::default().address(), "board");
    let lab = lab_after([
        LabInput::Preset(PRESETS[5]),
        LabInput::Ask("P1,3 /\\ ¬P2,2".into()),
        LabInput::Symbols("P13 P22".into()),
        LabInput::Show(Tab::Models),
    ]);
    assert_eq!(
        tab::Tab::open(&Browser::default(), &lab.address()).shell.lab.inquiry(),
        lab.inquiry()
    );
}

#[test]
fn a_tapped_room_is_asked_about_until_a_question_is_typed_and_proved() {
    let mut lab = Lab::default();
    let report = lab.inquiry().unwrap().report();
    let (question, finding) = report.answer().unwrap();
    assert_eq!(
        (question.to_string().as_str(), finding.chance.as_ref().unwrap().text.as_str()),
        ("P2,2", "25/29")
    );
    lab.update(LabInput::Ask("P22 | P13".into()));
    assert!(matches!(lab.inquiry().unwrap().report().detail, Some(Ok(Detail::Proof(_)))));
}

#[test]
fn every_position_of_a_textbook_game_opens_with_its_arrow_and_its_body() {
    let mut game = Game::new(samples::BOOK_FIGURE.layout());
    let north = Action::Go(crate::world::Direction::North);
    for (action, known) in [(north, "W1,3 | W2,2"), (Action::Shoot, "W1,3"), (north, "W1,3 & S1,3")]
    {
        game.act(action).unwrap();
        let address =
            lab_after([LabInput::Load(Board::of_game(game.view()).unwrap().into())]).address();
        let report =
            lab_after([opening(&address), LabInput::Ask(known.into())]).inquiry().unwrap().report();
        assert_eq!(report.answer().unwrap().1.entailment, Entailment::Entailed);
    }
    assert_eq!(Board::of_game(Game::new(Layout::deal(Rules::CLASSIC, 1)).view()), None);
}

#[test]
fn after_a_typo_the_editor_uses_no_world_until_it_is_mended_or_undone() {
    let mut editor = Editor::default();
    editor.update(EditorInput::Open(Ok("W.Q\nY.S".into())));
    editor.update(EditorInput::Width(5));
    editor.update(EditorInput::Family(Family::Textbook));
    for purpose in [Purpose::Play, Purpose::Watch, Purpose::Download, Purpose::Share] {
        assert_eq!(editor.update(EditorInput::Use(purpose)), None);
        assert!(editor.feedback.contains("line 1") && editor.text() == "W.Q\nY.S");
    }
    editor.update(EditorInput::Undo);
    let (_, layout) = editor.update(EditorInput::Use(Purpose::Play)).unwrap();
    assert_eq!(layout, samples::BOOK_FIGURE.layout());
}

#[test]
fn shrinking_a_world_says_what_is_lost_and_can_be_undone() {
    let mut editor = Editor::default();
    editor.update(EditorInput::Width(1));
    assert!(editor.feedback.starts_with("4 pieces"), "{}", editor.feedback);
    assert!(
        editor.update(EditorInput::Use(Purpose::Play)).is_none()
            && editor.feedback.contains("gold")
    );
    editor.update(EditorInput::Undo);
    assert!(editor.draft == Editor::default().draft && !editor.can_undo());
}

#[test]
fn a_world_comes_back_from_its_address_its_link_and_its_code() {
    let address = "editor=1&size=3x2&start=1.1&wumpus=1.2&pits=3.2-2.1&rules=classic";
    let mut editor = Editor::default();
    editor.update(EditorInput::Open(Ok(address.into())));
    assert_eq!((editor.draft.pits.len(), editor.draft.gold), (2, None));
    assert_eq!(editor.address(), address);
    assert_eq!(tab::Tab::open(&Browser::default(), address).shell.editor.draft, editor.draft);

    let layout = Layout::deal(Rules::CLASSIC, 3);
    let link = format!(" https://example.org/#cave={}\n", layout.code());
    for input in [
        EditorInput::Open(Ok(link)),
        EditorInput::Open(Ok(layout.code())),
        EditorInput::Follow(layout.code()),
    ] {
        let mut editor = Editor::default();
        editor.update(input);
        assert_eq!(editor.update(EditorInput::Use(Purpose::Share)), Some((Purpose::Share, layout)));
    }
}

#[test]
fn the_watched_step_is_in_the_address() {
    let demo = Demo::new(AgentName::Classroom, &Game::new(samples::BOOK_FIGURE.layout()));
    for step in [0, 12] {
        let page = Page::Watch(demo.clone(), Playback { step, ..Playback::default() });
        let address = page.address(&Editor::default(), &Lab::default());
        assert_eq!(tab::Tab::open(&Browser::default(), &address).shell.trail.page(), &page);
    }
}

#[test]
fn the_classroom_agent_tells_of_every_mark_that_changes_and_of_the_check_of_three() {
    let layout = World::read("H..S\n..W.\n....\nY...").unwrap().layout(Family::Textbook).unwrap();
    let demo = Demo::new(AgentName::Classroom, &Game::new(layout));
    let recording = demo.record(&mut Exact::default()).unwrap();
    let (mut told, mut reasons, mut marks) = (Vec::new(), Vec::new(), vec![".".to_string(); 256]);
    for step in 0..recording.game.actions().len() {
        let then = recording.game.rewound(step);
        let (view, next) = (then.view(), recording.next_move(&then).unwrap());
        let (lines, comparison) =
            (classroom::inferences(view, &next.reason).join(" "), next.comparison.unwrap());
        for room in view.survey().unvisited().iter() {
            let mark = classroom::mark(&comparison, room)[..1].to_string();
            if std::mem::replace(&mut marks[room.index()], mark.clone()) != mark {
                assert!(
                    lines.contains(&format!("{mark} in"))
                        && lines.contains(&view.rules().room_name(room))
                );
                assert!(comparison.changed.contains(room));
            }
        }
        told.push(lines);
        reasons.push(commentary::reason(view, &next.reason).to_string());
    }
    assert_eq!(told.iter().filter(|lines| lines.contains("so the wumpus is in 3,3")).count(), 1);
    let repeats = |reason: &String| reasons.iter().filter(|&other| other == reason).count();
    assert!(reasons.iter().all(|reason| repeats(reason) * 5 < reasons.len()));
}

#[test]
fn a_proof_is_read_from_its_premises_to_the_empty_clause() {
    let mut lab = lab_after([LabInput::Preset(PRESETS[3]), LabInput::Show(Tab::Proof)]);
    let report = lab.inquiry().unwrap().report();
    let mut captions = vec![lab.reading(&report).unwrap().caption()];
    while let Some(reading) = lab.reading(&report).filter(|reading| reading.can_step(1)) {
        lab.update(LabInput::Resolutions(Some(reading.stepped(1))));
        captions.push(lab.reading(&report).unwrap().caption());
    }
    assert_eq!(captions[..2], ["3 premises, 2 resolutions.", "It starts from 3 premises."]);
    assert!(captions.len() == 4 && captions[3].ends_with("the empty clause: a contradiction."));
    assert_eq!(lab.scene(Some(&report)).overlays.spotlight.lit.len(), 1);
}

#[test]
fn a_plain_address_leaves_the_work_as_it_is_and_a_damaged_one_says_so() {
    let mut lab = lab_after([LabInput::Preset(PRESETS[1]), LabInput::Visit("board".into())]);
    lab.update(LabInput::Visit("board=1&rows=UU-Q".into()));
    assert!(lab.error.as_ref().unwrap().contains("rows"));
    assert_eq!(Lab::at(Some(lab.address())).problem, PRESETS[1].problem());

    let mut editor = Editor::default();
    editor.update(EditorInput::Width(5));
    editor.update(EditorInput::Visit("editor".into()));
    editor.update(EditorInput::Visit("editor=1&size=0x0".into()));
    assert!(editor.feedback.contains("size"));
    assert_eq!(Editor::at(Some(editor.address())).draft.grid.width(), 5);
}

#[test]
fn symbols_are_lowered_and_chances_shown_as_typed() {
    assert_eq!(logic::split_at_subscript("(¬P1,12), "), Some(["(¬P", "1,12", "), "]));
    assert_eq!(["R12", "0.2", "KB"].map(logic::split_at_subscript), [None; 3]);
    assert_eq!([0.125, 0.07, 1.0].map(logic::percentage), ["12.5%", "7%", "100%"]);
}

#[test]
fn a_mistyped_notebook_waits_to_be_mended_and_an_edit_keeps_the_arrow() {
    let shot = "board=1&rows=UUUU-SUUU-SUUU-EBUU&hit=1.3-1.4&body=1.3";
    let edit = |text: &str| LabInput::Edit(text.replace(' ', "\n"));
    let mut lab =
        lab_after([opening(shot), edit("???? S??? SQ?? EB??"), LabInput::Show(Tab::Export)]);
    assert!(lab.needs_mending() && lab.notebook().contains('Q') && lab.error.is_none());
    lab.update(edit("???? S??? SE?? EB??"));
    assert!(!lab.needs_mending() && lab.board().survey.screamed && lab.board().odds().is_ok());
    lab.update(LabInput::Ask("P31".into()));
    lab.update(LabInput::Undo);
    assert_eq!((lab.problem.question.as_str(), lab.board().survey.visited.len()), ("", 5));
}

#[test]
fn a_cave_that_is_played_never_replaces_a_drawn_world() {
    let code = Layout::deal(Rules::TEXTBOOK, 3).code();
    let mut editor = Editor::default();
    editor.update(EditorInput::Width(5));
    editor.update(EditorInput::Follow(code.clone()));
    assert!(editor.draft.grid.width() == 5 && editor.could_open(&code));
}

#[test]
fn a_stench_that_is_typed_or_pasted_brings_the_wumpus_back() {
    let text = "????\n????\nS???\nEB??";
    for input in [opening(text), LabInput::Edit(text.into())] {
        assert!(lab_after([LabInput::Preset(PRESETS[4]), input]).board().has_wumpus);
    }
}

#[test]
fn a_world_that_opens_but_cannot_be_played_says_so_at_once() {
    let mut editor = Editor::default();
    editor.update(EditorInput::Open(Ok("size 4\nwumpus 3 3\ngold 3 3\npit 1 1".into())));
    assert!(editor.feedback.contains("the start, 1,1, must be empty"), "{}", editor.feedback);
}

#[test]
fn a_told_sentence_outlasts_every_change_but_being_taken_back() {
    let mut lab = Lab::default();
    lab.update(LabInput::Tell("W4,4 | Rain".into()));
    lab.update(LabInput::Mark(crate::reason::logic::Kind::Pit));
    let told = |lab: &Lab| Vec::from_iter(lab.board().told.iter().map(|told| told.text.clone()));
    for refused in [LabInput::Width(3), LabInput::ToggleWumpus, LabInput::Edit("??\nEB".into())] {
        lab.update(refused);
        assert!(lab.error.as_ref().unwrap().contains("“W4,4”"));
        assert_eq!(told(&lab), ["W4,4 | Rain", "P2,2"]);
    }
    lab.update(LabInput::Edit("????\nP???\nB???\nEB??".into()));
    assert_eq!(told(&Lab::at(Some(lab.address()))), ["W4,4 | Rain", "P1,3"]);
    lab.update(LabInput::Tell("Rain &".into()));
    assert!(lab.untold.is_some());
    lab.update(LabInput::TakeBack(0));
    assert_eq!(told(&lab), ["P1,3"]);
}
