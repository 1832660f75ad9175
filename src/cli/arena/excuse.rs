//! Crashes that say nothing of how well a student's agent plays, and so must not be scored as deaths.

use anyhow::anyhow;

use super::player::MachineFault;

const OF_THE_MACHINE: [(&str, &str); 4] = [
    ("cannot run the agent", "a program that it needs is missing, or out of its reach"),
    ("No space left on device", "the disk is full"),
    ("Disk quota exceeded", "the disk is full"),
    ("SIGKILL", "the system killed it, as it does when memory runs out"),
];

const PYTHON_2: [&str; 16] = [
    "Missing parentheses in call to",
    "exception types must be parenthesized",
    "TabError",
    "name 'xrange'",
    "name 'raw_input'",
    "name 'unicode'",
    "name 'basestring'",
    "name 'reduce'",
    "name 'cmp'",
    "attribute 'has_key'",
    "attribute 'iteritems'",
    "attribute 'iterkeys'",
    "attribute 'itervalues'",
    "attribute 'maxint'",
    "module named 'Queue'",
    "module named 'sets'",
];

const REFUSALS: [&str; 5] = [
    "Permission denied",
    "PermissionError",
    "Operation not permitted",
    "AccessDeniedException",
    "permission_error(open",
];

/// Why there is to be no mark, if the `crash` is such a one.
pub fn excuse_for(crash: &str) -> Option<anyhow::Error> {
    let mentions = |signs: &[&str]| signs.iter().any(|sign| crash.contains(sign));
    if let Some((_, cause)) = OF_THE_MACHINE.iter().find(|(sign, _)| crash.contains(sign)) {
        return Some(MachineFault(format!("{cause}: {crash}")).into());
    }
    let cause = if mentions(&PYTHON_2) {
        "it seems to be written in Python 2, and must be brought to Python 3"
    } else if mentions(&["ModuleNotFoundError"]) {
        "it needs a module that was not handed in, and that this Python lacks (--python names another)"
    } else if mentions(&["module 'numpy' has no attribute"]) {
        "it needs another version of NumPy (--python names another Python)"
    } else if mentions(&["EOFError"]) {
        "it waits for the keyboard"
    } else if mentions(&["MemoryError", "bad_alloc"]) {
        "it ran out of memory; --max-memory allows more"
    } else if mentions(&["File too large"]) {
        "it wrote too much to a file; --max-output allows more"
    } else if mentions(&REFUSALS) {
        "it reached for the network or for a file outside its own folder"
    } else {
        return None;
    };
    Some(anyhow!("{cause}: {crash}"))
}
