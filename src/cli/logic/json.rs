//! `wumpus logic`'s results, as JSON. `docs/formats.md` lists the fields.

use serde_json::{Value, json};

use super::Results;
use crate::reason::logic::{
    Case, Cave, Entailment, Fraction, FrontierModel, KnowledgeBase, Limit, Model, Origin,
    ProofStep, Statement, Working, cnf,
};
use crate::world::RoomSet;

pub fn export(text: &str) -> String {
    format!("{}\n", json!({ "export": text }))
}

pub fn results(results: &Results, with_cnf: bool, with_proof: bool) -> Result<String, Limit> {
    let mut object = json!({});
    if let Some(base) = &results.base {
        object["kb"] = base.sentences.iter().map(|known| known.statement.to_string()).collect();
        if with_cnf {
            object["cnf_steps"] = cnf_steps(base)?;
        }
    }
    if let Some(finding) = &results.finding {
        object["answer"] = json!(finding.entailment.to_string());
        object["chance"] = json!(finding.chance.as_ref().map(|chance| chance.value));
        object["fraction"] = json!(finding.chance.as_ref().map(|chance| &chance.text));
        if let Entailment::Unknown { true_in, false_in } = &finding.entailment {
            object["true_in"] = cave(true_in);
            object["false_in"] = cave(false_in);
        }
    }
    if with_proof {
        let steps = results.proof.as_ref().map(|(_, proof)| proof.steps.iter().map(step).collect());
        object["proof"] = steps.unwrap_or(Value::Null);
    }
    if let Some(found) = &results.working {
        object["working"] = working(found);
    }
    if let Some(models) = &results.models {
        let row = |model: &Model| {
            let holds =
                results.question.as_ref().and_then(|question| models.value(model, question));
            json!({ "values": model.values, "agrees": model.agrees, "holds": holds })
        };
        object["symbols"] = models.symbols.iter().map(ToString::to_string).collect();
        object["models"] = json!(models.rows.len());
        object["agreeing"] = json!(models.agreeing());
        object["table"] = models.rows.iter().map(row).collect();
    }
    Ok(format!("{object}\n"))
}

fn cnf_steps(base: &KnowledgeBase) -> Result<Value, Limit> {
    let steps = |statement: &Statement| {
        let Statement::Formula(formula) = statement else { return Ok(json!([])) };
        Ok(cnf::steps(formula)?.iter().map(|(_, result)| result.to_string()).collect())
    };
    base.sentences.iter().map(|sentence| steps(&sentence.statement)).collect()
}

fn rooms(rooms: RoomSet) -> Value {
    rooms.iter().map(|room| json!([room.row(), room.column()])).collect()
}

fn cave(cave: &Cave) -> Value {
    let wumpus = cave.wumpus.map(|room| [room.row(), room.column()]);
    let mut object = json!({ "pits": rooms(cave.pits), "wumpus": wumpus });
    for literal in &cave.own {
        object["own"][literal.symbol.to_string()] = literal.positive.into();
    }
    object
}

fn step(step: &ProofStep) -> Value {
    let clause: Value = step.clause.literals().iter().map(|literal| literal.ascii()).collect();
    let sentence = if let Origin::Sentence(place) = step.origin { Some(place) } else { None };
    json!({ "clause": clause, "from": step.parents(), "sentence": sentence })
}

fn working(working: &Working) -> Value {
    let exact = |number: &Fraction| json!({ "fraction": number.text, "value": number.value });
    let model = |model: &FrontierModel| json!({ "pits": rooms(model.pits), "weight": exact(&model.weight) });
    let case = |case: &Case| {
        json!({
            "pits": rooms(case.pits),
            "lairs": case.lairs.map(rooms),
            "holds": case.holds,
            "prior": exact(&case.prior),
            "models": case.models.iter().map(model).collect::<Value>(),
            "weight": exact(&case.weight),
        })
    };
    json!({
        "known": rooms(working.rooms.known),
        "query": rooms(working.rooms.asked),
        "frontier": rooms(working.rooms.frontier),
        "other": rooms(working.rooms.other),
        "cases": working.cases.iter().map(case).collect::<Value>(),
    })
}
