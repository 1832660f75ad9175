use crate::reason::logic::{Board, Finding, Formula, KnowledgeBase, Models, Proof, Working};

/// All that was asked for.
pub struct Results {
    pub board: Board,
    pub question: Option<Formula>,
    pub base: Option<KnowledgeBase>,
    pub finding: Option<Finding>,
    /// With what it proves.
    pub proof: Option<(Formula, Proof)>,
    pub working: Option<Working>,
    pub models: Option<Models>,
}
