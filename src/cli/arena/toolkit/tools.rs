//! Finding the interpreters and compilers, and where they keep their libraries.

use std::ffi::OsStr;
use std::fmt;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};

use crate::cli::arena::submission::AgentKind;
use crate::cli::program::{Launch, printable, run_once};

pub const USUAL_PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
const OLDEST_PYTHON: (u32, u32) = (3, 9);

/// Python 2 can run it too, and so give its version away.
const ASK_PYTHON: &str = "import sys; print('\\n'.join(['%d.%d' % sys.version_info[:2], sys.executable, sys.prefix, \
                          getattr(sys, 'base_prefix', '')] + sys.path))";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Language {
    Python,
    Java,
    Cpp,
    Prolog,
}

pub struct Tool {
    /// The program itself, and not a version manager's stand-in for it.
    pub program: PathBuf,
    pub libraries: Vec<PathBuf>,
}

impl Language {
    /// `None` for a command, which may be in any.
    pub fn of(kind: AgentKind) -> Option<Self> {
        use AgentKind::*;
        match kind {
            Script | UciPython | HolderClass | HolderFunctions => Some(Self::Python),
            UciJava => Some(Self::Java),
            UciCpp | HolderCpp => Some(Self::Cpp),
            Prolog => Some(Self::Prolog),
            Command => None,
        }
    }

    /// What a teacher can do when it does not work.
    pub fn remedy(self) -> &'static str {
        match self {
            Self::Python => "Install Python 3.9 or later, or name it with --python",
            Self::Java => "Install a JDK, version 11 or later",
            Self::Cpp => "Install a C++ compiler that runs as c++, such as g++",
            Self::Prolog => "Install SWI-Prolog 9 or later",
        }
    }

    pub fn locate(self, python: &OsStr) -> Result<Tool> {
        let on_path = |name: &str| {
            let program = which::which(name).ok().with_context(|| format!("there is no {name}"))?;
            Ok(Tool { program, libraries: Vec::new() })
        };
        match self {
            Self::Python => locate_python(python),
            Self::Java => locate_javac(),
            Self::Cpp => on_path("c++"),
            Self::Prolog => on_path("swipl"),
        }
    }
}

impl fmt::Display for Language {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Python => "Python",
            Self::Java => "Java",
            Self::Cpp => "C++",
            Self::Prolog => "Prolog",
        })
    }
}

fn locate_python(python: &OsStr) -> Result<Tool> {
    let name = python.display();
    let finished = run_once(&Launch::direct(python, &[&"-c", &ASK_PYTHON]))?;
    let mut lines = finished.output.lines();
    let number = |text: &str| text.parse::<u32>().ok();
    let version = lines
        .next()
        .and_then(|line| line.split_once('.'))
        .and_then(|(major, minor)| number(major).zip(number(minor)));
    let Some(version @ (major, minor)) = version else {
        let said = finished.errors.lines().next().map(|line| format!(": {}", printable(line)));
        bail!("{name} gave no answer ({}){}", finished.status, said.unwrap_or_default());
    };
    ensure!(version >= OLDEST_PYTHON, "{name} is Python {major}.{minor}");
    let program = lines.next().with_context(|| format!("{name} does not say where it is"))?.into();
    Ok(Tool { program, libraries: lines.map(PathBuf::from).collect() })
}

/// The `java` that is run is the one beside it, since an older one could not load what it compiles.
fn locate_javac() -> Result<Tool> {
    let finished =
        run_once(&Launch::direct("javac", &[&"-J-XshowSettings:properties", &"-version"]))?;
    let home = finished.errors.lines().find_map(|line| line.trim().strip_prefix("java.home = "));
    let home =
        PathBuf::from(home.with_context(|| format!("javac gave no answer ({})", finished.status))?);
    Ok(Tool { program: home.join("bin").join("javac"), libraries: vec![home] })
}
