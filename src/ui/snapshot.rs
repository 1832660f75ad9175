//! The cave of chance, as its screen is shown it.

use super::prompt;
use crate::play::{Question, Session, Standing};
use crate::ui::scene::Scene;
use crate::ui::shell::Shell;
use crate::ui::tool::Tool;
use crate::ui::transcript::Transcript;
use crate::world::{Notes, Replay, View};

#[derive(PartialEq)]
pub struct Snapshot {
    pub view: View,
    pub notes: Notes,
    pub scene: Scene,
    pub tool: Tool,
    /// What the Shoot button takes up.
    pub bow: Tool,
    /// What to ask the analyst about.
    pub position: Replay,
    pub shows_odds: bool,
    pub question: Option<Question>,
    pub suggestion: String,
    pub history: Vec<String>,
    pub transcript: Transcript,
    /// Only once the game has ended.
    pub ending: Option<Standing>,
    pub is_copied: bool,
}

impl Snapshot {
    pub fn of(shell: &Shell) -> Self {
        let (midend, transcript) = (&shell.midend, shell.narrator.transcript());
        let (session, settings) = (midend.chance(), midend.settings());
        let truth = session.is_over().then(|| session.game.truth());
        let mut scene = Scene::of(session.view(), truth, settings.centred);
        scene.write_notes(&session.notes, settings.by_hand);
        scene.taps = session.view().within_reach();
        if let Some(entry) = transcript.newest() {
            scene.overlays.spotlight = entry.spotlight.clone();
            scene.overlays.reply = entry.id;
        }
        shell.tool.draw_on(&mut scene, Session::Chance(session));
        Self {
            view: session.view().clone(),
            notes: session.notes.clone(),
            scene,
            tool: shell.tool.clone(),
            bow: shell.bow(),
            position: Replay::of(&session.game),
            shows_odds: midend.shows_odds(),
            question: midend.question().cloned(),
            suggestion: prompt::suggestion(midend),
            history: midend.history().into(),
            transcript: transcript.clone(),
            ending: shell.summary.ending.clone(),
            is_copied: shell.is_copied,
        }
    }
}
