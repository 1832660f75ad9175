//! Native speeds. Each run starts from nothing: no agent or solver is reused.
#![cfg_attr(target_arch = "wasm32", no_main)]
#![cfg(not(target_arch = "wasm32"))]

use criterion::{Criterion, criterion_group, criterion_main};
use wumpus::{Agent, AgentName, Family, Game, Layout, World};

fn world(rows: &str, family: Family) -> Layout {
    World::read(&rows.replace(' ', "\n"))
        .and_then(|world| world.layout(family))
        .expect("a sound world")
}

fn speeds(criterion: &mut Criterion) {
    let openings = ["YH.W. ..H..", "YWH.. ..H..", "YW..H ..H..", "Y.HW. ..H.."];
    let games = openings
        .map(|rows| Game::new(world(&format!("{rows} ..S.. ..... ....."), Family::Classic)));
    criterion.bench_function("solve the classic game: all four openings", |bench| {
        bench.iter(|| games.each_ref().map(|game| wumpus::best_score(game.view())));
    });

    let figure = world("...H WSH. .... Y.H.", Family::Textbook);
    criterion.bench_function("cautious plays the book's figure", |bench| {
        bench.iter(|| wumpus::play(&mut AgentName::Cautious.agent(0), figure));
    });
    criterion.bench_function("solve the textbook's quiet start", |bench| {
        bench.iter(|| AgentName::Optimal.agent(0).act(Game::new(figure).view()));
    });

    let folder = tempfile::tempdir().expect("a temporary folder");
    let roster = folder.path().join("roster.txt");
    let names: String = (1..=300).map(|number| format!("Student {number}\n")).collect();
    std::fs::write(&roster, names).expect("room for a roster");
    criterion.bench_function("write 300 worksheets and their key", |bench| {
        bench.iter(|| {
            let out = tempfile::tempdir().expect("a temporary folder");
            let mut program = std::process::Command::new(env!("CARGO_BIN_EXE_wumpus"));
            program.args(["exercises", "--roster"]).arg(&roster).arg("--out").arg(out.path());
            assert!(program.output().is_ok_and(|output| output.status.success()));
        });
    });
}

criterion_group!(name = benches; config = Criterion::default().sample_size(10); targets = speeds);
criterion_main!(benches);
