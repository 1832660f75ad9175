//! Landlock for files and signals, and seccomp for what Landlock leaves open.

use std::env::consts::ARCH;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetStatus, Scope,
    path_beneath_rules,
};
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

/// An older kernel enforces as much of it as it knows.
const LANDLOCK: ABI = ABI::V6;

/// Not all of `/proc`, where the arena's own command line names the seed.
const FACTS_OF_THE_MACHINE: [&str; 9] = [
    "/dev/zero",
    "/dev/random",
    "/dev/urandom",
    "/proc/self",
    "/proc/cpuinfo",
    "/proc/meminfo",
    "/proc/stat",
    "/sys/devices/system/cpu",
    "/sys/fs/cgroup",
];

const REFUSED_CALLS: [libc::c_long; 9] = [
    // Landlock knows only TCP, and not UDP or the sockets of the desktop.
    libc::SYS_socket,
    libc::SYS_io_uring_setup,
    // A process that left its group would outlive its game.
    libc::SYS_setsid,
    libc::SYS_setpgid,
    // What is put in these outlasts the process, and can be read by the next.
    libc::SYS_shmget,
    libc::SYS_msgget,
    libc::SYS_semget,
    libc::SYS_add_key,
    // Landlock guards against this only from Linux 6.2.
    libc::SYS_truncate,
];

/// For this process, and all that it starts.
pub fn give_up_rights(private: &Path, readable: &[PathBuf]) -> Result<()> {
    let (read, all) = (AccessFs::from_read(LANDLOCK), AccessFs::from_all(LANDLOCK));
    let all_but_devices = all & !(AccessFs::MakeBlock | AccessFs::MakeChar);
    let restriction = Ruleset::default()
        .handle_access(all)?
        .scope(Scope::from_all(LANDLOCK))?
        .create()?
        .add_rules(path_beneath_rules(readable, read))?
        .add_rules(path_beneath_rules(FACTS_OF_THE_MACHINE, read))?
        .add_rules(path_beneath_rules([private, Path::new("/dev/null")], all_but_devices))?
        .restrict_self()?;
    ensure!(
        restriction.ruleset != RulesetStatus::NotEnforced,
        "Landlock is missing or turned off; it comes with Linux 5.13"
    );

    let calls = REFUSED_CALLS.into_iter().map(|call| (call, Vec::new())).collect();
    let refusal = SeccompAction::Errno(libc::EACCES as u32);
    let filter = SeccompFilter::new(calls, SeccompAction::Allow, refusal, ARCH.try_into()?)?;
    Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?)
}
