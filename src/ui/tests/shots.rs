//! A hint to shoot frames where to stand, draws the arrow, and aims the bow.

use super::tab::Tab;
use crate::chalk::LESSONS;
use crate::play::tests::Browser;
use crate::ui::scene::Scene;
use crate::ui::tool::{Tool, Touch};
use crate::world::{Layout, Rules};

/// Asks for all of the hint, and tells whether it was to shoot. If so, it checks what is shown.
fn is_told_to_shoot(tab: &mut Tab, scene: fn(&Tab) -> Scene) -> bool {
    let shot = (0..3).find_map(|_| {
        tab.say("hint");
        scene(tab).overlays.spotlight.shot
    });
    let Some(shot) = shot else { return false };
    let (overlays, view) = (scene(tab).overlays, tab.shell.midend.session().view());
    assert_eq!(overlays.spotlight.target.only(), Some(shot.from));
    assert!(view.visited().contains(shot.from));
    assert_eq!(overlays.arrow_shown()[0].from, shot.from);
    let aimed = Tool::Aim(shot.from, shot.facing);
    assert_eq!(tab.shell.bow(), aimed);
    tab.touch(&view.rules().room_name(shot.from), Touch::Choose);
    assert!(!tab.shell.midend.session().is_over());
    assert_eq!(tab.shell.bow(), aimed);
    true
}

#[test]
fn in_a_cave_of_chance() {
    let mut shots = 0;
    for seed in 0..12 {
        let code = Layout::deal(Rules::CLASSIC, seed).code();
        let mut tab = Tab::open(&Browser::default(), &format!("cave={code}"));
        tab.say("explore");
        shots += usize::from(is_told_to_shoot(&mut tab, |tab| tab.shell.snapshot().scene));
    }
    assert!(shots > 0);
}

#[test]
fn in_a_chalk_cave() {
    let mut shots = 0;
    for lesson in 1..=LESSONS.len() {
        let mut tab = Tab::open(&Browser::default(), &format!("lesson={lesson}"));
        while !tab.chalk().view().survey().gold_found {
            shots += usize::from(is_told_to_shoot(&mut tab, |tab| {
                tab.shell.chalk_map(tab.chalk()).scene
            }));
            tab.step();
        }
    }
    assert!(shots > 0);
}
