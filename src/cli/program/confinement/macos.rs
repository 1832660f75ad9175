//! The system's own sandbox. Of its rules, the last that matches holds.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// Where people keep things. The system's own files are too scattered to list as readable.
const PERSONAL: [&str; 4] = ["/Users", "/Volumes", "/private/tmp", "/private/var/folders"];

const OPENING: &str = "(version 1) (allow default) (deny network*) (deny appleevent-send) (deny lsopen) \
                       (deny signal) (allow signal (target same-sandbox)) \
                       (deny file-write*) (allow file-write* (literal \"/dev/null\") (subpath \"/dev/fd\"))";

/// What comes before a program and its arguments.
pub fn sandbox_exec(private: &Path, readable: &[PathBuf], hidden: &[PathBuf]) -> Vec<OsString> {
    let hidden = PERSONAL.iter().map(Path::new).chain(hidden.iter().map(PathBuf::as_path));
    let rules = hidden
        .map(|path| ("deny file-read-data", path))
        .chain(readable.iter().map(|path| ("allow file-read-data", path.as_path())))
        .chain([("allow file-read-data file-write*", private)]);
    let (mut line, mut profile) =
        (vec![OsString::from("/usr/bin/sandbox-exec")], String::from(OPENING));
    for (number, (rule, path)) in rules.enumerate() {
        // As a parameter, a path needs no quoting.
        let mut parameter = OsString::from(format!("PATH{number}="));
        parameter.push(path);
        line.extend(["-D".into(), parameter]);
        profile += &format!(" ({rule} (subpath (param \"PATH{number}\")))");
    }
    line.extend(["-p".into(), profile.into()]);
    line
}
