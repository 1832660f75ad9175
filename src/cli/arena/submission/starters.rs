//! The files that students are handed, and mostly hand back unchanged beside their work.

use crate::classroom::STARTER;
use crate::cli::arena::fingerprint::fingerprint;

/// Of every version in the courses' repositories, by `code_of`.
const COURSES_STARTERS: [u64; 10] = [
    // UCI's MyAI.py, MyAI.java and MyAI.cpp.
    0x7972_d6bf_14d8_b699,
    0x9e38_de27_d9af_819c,
    0xa944_3f6c_2fc7_efe2,
    // Holder's Agent.cc.
    0x73f2_42d5_671c_cb76,
    // His Agent.py, from commits 65a4414, c69a2c7 and 0fd3212.
    0x021b_1a20_3144_c65d,
    0xb774_958d_a738_1c0e,
    0x1bee_87ba_f9cc_9500,
    // His PyAgent.py, from commits 65f01a0, 563b7c9 and 65a4414.
    0x2595_477f_a15c_5fe8,
    0xf31f_d7c8_01bd_c2c9,
    0xb48e_7e68_45ef_c0a3,
];

const OUR_STARTERS: [&str; 2] = [STARTER, include_str!("../../../../examples/starter.py")];

pub fn is_starter(source: &str, is_python: bool) -> bool {
    let code = code_of(source, if is_python { "#" } else { "//" });
    COURSES_STARTERS.contains(&code) || OUR_STARTERS.iter().any(|ours| code == code_of(ours, "#"))
}

/// A name in the heading, or an editor's tabs and line endings, leave a starter what it was.
fn code_of(source: &str, comment: &str) -> u64 {
    let lines = source.split(['\n', '\r']).map(|line| line.split(comment).next().unwrap_or(line));
    fingerprint(lines.flat_map(str::split_whitespace))
}
