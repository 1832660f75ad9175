//! What runs a class's submissions: its tools, each found once, and the adapters.

mod adapters;
mod build;
mod cpp;
mod desk;
mod java;
mod tools;

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, ensure};
use build::Build;
use desk::Desk;
use tools::Tool;
pub use tools::{Language, USUAL_PYTHON};

use super::submission::{AgentKind, Search, Submission, read_source};
use crate::cli::program::{Confinement, Launch, Limits, Reach, printable, run_once};

pub struct Toolkit {
    scratch: PathBuf,
    adapters: PathBuf,
    /// Or what is wrong with it.
    tools: BTreeMap<Language, Result<Tool, String>>,
    reach: Arc<Reach>,
    limits: Limits,
    /// For the chances that students' agents take.
    seed: String,
}

/// What a toolkit is made for.
pub struct Needs<'a> {
    pub languages: BTreeSet<Language>,
    pub python: &'a OsStr,
    pub limits: Limits,
    /// What no submission may read.
    pub hidden: Vec<PathBuf>,
    /// For the agents' own chances.
    pub seed: u32,
}

/// A submission that has been compiled, if it needs to be.
pub struct Runnable<'a> {
    submission: &'a Submission,
    /// Where it was built, and its program or its class.
    built: Option<(Desk, PathBuf)>,
}

impl Toolkit {
    pub fn new(needs: Needs, scratch: &Path) -> Result<Self> {
        let adapters = scratch.join("adapters");
        adapters::unpack(&adapters).context("cannot write the adapters to a temporary folder")?;
        let locate = |language: Language| {
            (language, language.locate(needs.python).map_err(|error| format!("{error:#}")))
        };
        let tools: BTreeMap<_, _> = needs.languages.into_iter().map(locate).collect();
        let found = || tools.values().flatten();
        let programs: Vec<PathBuf> = found().map(|tool| tool.program.clone()).collect();
        let libraries: Vec<PathBuf> = found().flat_map(|tool| tool.libraries.clone()).collect();
        let reach =
            Reach::new(&programs, &libraries, &[needs.hidden, vec![scratch.into()]].concat())?;
        let (limits, seed) = (needs.limits, needs.seed.to_string());
        let toolkit =
            Self { scratch: scratch.into(), adapters, tools, reach: reach.into(), limits, seed };
        if !limits.unconfined {
            toolkit.try_confinement().map_err(|cause| {
                anyhow!(
                    "submissions cannot be confined on this system: {cause:#}. With --unconfined they are run all the \
                     same, and can then read the worlds and do all that you can"
                )
            })?;
        }
        Ok(toolkit)
    }

    fn try_confinement(&self) -> Result<()> {
        ensure!(cfg!(unix), "that takes Linux, which WSL is, or macOS");
        let (secret, private) = (self.scratch.join("secret"), tempfile::tempdir_in(&self.scratch)?);
        fs::write(&secret, "a secret\n")?;
        let script = "echo fine >own && ! { read -r line <\"$0\"; } 2>/dev/null";
        let probe = Launch::direct("/bin/sh", &[&"-c", &script, &secret]);
        let finished =
            run_once(&probe.confined(private.path(), self.confinement(private.path(), None)))?;
        let said = finished.errors.lines().next().unwrap_or("a hidden file could still be read");
        ensure!(finished.status.success(), printable(said));
        Ok(())
    }

    /// An agent of ours, which climbs out at once.
    pub fn sample(&self, language: Language) -> Result<Submission> {
        let folder = match language {
            Language::Python => "python",
            Language::Java => "java",
            Language::Cpp => "cpp",
            Language::Prolog => "prolog",
        };
        Search::default().find(&self.adapters.join("samples").join(folder))
    }

    pub fn build<'a>(&self, submission: &'a Submission) -> Result<Runnable<'a>> {
        let Some(language @ (Language::Java | Language::Cpp)) = Language::of(submission.kind)
        else {
            return Ok(Runnable { submission, built: None });
        };
        let desk = Desk::new(submission, &self.scratch)?;
        let (compiler, confinement) =
            (self.program(language)?, self.confinement(desk.path(), None));
        let build = Build { compiler, adapters: &self.adapters, desk: &desk, confinement };
        let product = match language {
            Language::Java => java::compile(&build, &self.java_options(desk.path()))?.into(),
            _ => cpp::compile(&build, submission.kind)?,
        };
        Ok(Runnable { submission, built: Some((desk, product)) })
    }

    /// Each launch has a fresh copy of the student's files, which lasts as long as its desk.
    pub fn launch(&self, runnable: &Runnable) -> Result<(Launch, Desk)> {
        let (desk, seed) = (Desk::new(runnable.submission, &self.scratch)?, &self.seed);
        let python = |script: &str| {
            let script = self.adapters.join(script);
            anyhow::Ok(Launch::direct(
                self.program(Language::Python)?,
                &[&"-B", &"-Xutf8", &script],
            ))
        };
        let launch = match (runnable.submission.kind, &runnable.built) {
            (AgentKind::UciJava, Some((build, class))) => {
                let java = self.program(Language::Java)?.with_file_name("java");
                let classes = java::classes_in(build);
                Launch::direct(java, &[&"-cp", &classes])
                    .with(self.java_options(desk.path()))
                    .with([Path::new("WumpusAdapter"), class])
            }
            (_, Some((_, program))) => Launch::direct(program, &[seed]),
            (AgentKind::Command, _) => Launch::in_shell(&command_in(&desk.agent)?),
            (AgentKind::Script, _) => {
                python("wumpus_chance.py")?.with([seed.as_ref(), desk.agent.as_os_str()])
            }
            (AgentKind::UciPython, _) => python("wumpus_adapter.py")?.with(["uci", seed]),
            (AgentKind::Prolog, _) => {
                let (goal, adapter) =
                    ("wumpus_adapter:main,halt(0)", self.adapters.join("wumpus_adapter.pl"));
                let swipl = self.program(Language::Prolog)?;
                Launch::direct(
                    swipl,
                    &[
                        &"-f",
                        &"none",
                        &"--no-packs",
                        &"-q",
                        &"-g",
                        &goal,
                        &adapter,
                        &"--",
                        &desk.agent,
                        seed,
                    ],
                )
            }
            _ => python("wumpus_adapter.py")?.with(["holder", seed]),
        };
        let built = runnable.built.as_ref().map(|(build, _)| build.path());
        Ok((launch.confined(desk.agents_folder(), self.confinement(desk.path(), built)), desk))
    }

    fn program(&self, language: Language) -> Result<&Path> {
        Ok(&self.tools[&language].as_ref().map_err(|cause| anyhow!(cause.clone()))?.program)
    }

    fn confinement(&self, private: &Path, built: Option<&Path>) -> Confinement {
        let also_readable =
            built.into_iter().chain([self.adapters.as_path()]).map(PathBuf::from).collect();
        Confinement::new(self.limits, self.reach.clone(), private, also_readable)
    }

    fn java_options(&self, private: &Path) -> [String; 4] {
        [
            format!("-Xmx{}m", self.limits.max_memory / 2),
            format!("-Djava.io.tmpdir={}", private.display()),
            "-XX:-UsePerfData".into(),
            "-XX:+UseSerialGC".into(),
        ]
    }
}

fn command_in(file: &Path) -> Result<String> {
    let text = read_source(file)?;
    let line = text.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with('#'));
    Ok(line.context("command.txt is empty")?.into())
}
