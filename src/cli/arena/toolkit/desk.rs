//! A private copy of a submission, which lasts for one run.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use tempfile::TempDir;

use crate::cli::arena::download::Allowance;
use crate::cli::arena::submission::{AgentKind, Submission, has_way_in};

pub struct Desk {
    folder: TempDir,
    /// Under the name that its course's engine gives it.
    pub agent: PathBuf,
}

impl Desk {
    pub fn new(submission: &Submission, scratch: &Path) -> Result<Self> {
        let folder = tempfile::Builder::new().prefix("desk").tempdir_in(scratch)?;
        let (copy, mut allowance) = (folder.path().join("work"), Allowance::STUDENT);
        allowance.copy(&submission.root, &copy)?;
        let handed_in = copy.join(&submission.path);
        let agent = submission
            .kind
            .file_name()
            .map_or(handed_in.clone(), |name| handed_in.with_file_name(name));
        fs::rename(handed_in, &agent)?;
        let desk = Self { folder, agent };
        if submission.kind == AgentKind::HolderClass && !has_way_in(desk.agents_folder()) {
            // Any that is there is another agent, and would be run in this one's place.
            fs::remove_file(desk.agent.with_file_name("PyAgent.py")).ok();
        }
        Ok(desk)
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    pub fn agents_folder(&self) -> &Path {
        self.agent.parent().expect("it was copied into a folder")
    }
}
