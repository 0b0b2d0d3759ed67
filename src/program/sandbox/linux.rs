//! On Linux, Landlock says which files a program may use, and seccomp which calls it may make.

use std::{
    collections::BTreeMap,
    io,
    path::{Path, PathBuf},
    process::Command,
};

use itertools::chain;
use landlock::{
    ABI, Access as _, AccessFs, CompatLevel, Compatible, LandlockStatus, Ruleset, RulesetAttr, RulesetCreatedAttr,
    Scope, path_beneath_rules,
};
use nix::libc;
use rustix::{
    process::{Uid, getuid},
    thread::{self, CapabilitiesSecureBits, CapabilitySet, CapabilitySets},
};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen,
    SeccompCmpOp::{self, Eq, MaskedEq, Ne},
    SeccompCondition, SeccompFilter, SeccompRule,
};
use syscalls::Sysno;

use super::{Access, SERVER_FLAG, named_in};

/// The version of Landlock that first holds signals.
const WANTED: ABI = ABI::V6;
const CALLS: &str = include_str!("calls.txt");

pub fn server_command(Access { read, write }: &Access) -> io::Result<Command> {
    // It is the running marbles, even if its file has been replaced.
    let mut command = Command::new("/proc/self/exe");
    command.arg(SERVER_FLAG).args(read).arg("--").args(write);
    Ok(command)
}

pub fn processes() -> u64 {
    rustix::system::sysinfo().procs.into()
}

/// Not all of `/proc`, which shows other processes, nor of `/etc`, where root has secrets, nor of `/usr`, where a
/// container often has the class.
pub fn files() -> Vec<PathBuf> {
    const FILES: &str = "/usr/share /usr/local/share /nix/store /gnu/store /home/linuxbrew/.linuxbrew /dev/urandom \
        /dev/random /dev/zero /proc/cpuinfo /proc/meminfo /sys/devices/system/cpu /sys/fs/cgroup /etc/ssl/openssl.cnf \
        /etc/pki/tls/openssl.cnf";
    const SETTINGS: [&str; 8] =
        ["ld.so", "ld-musl", "localtime", "passwd", "java", "python", "clang", "crypto-policies"];
    let settings = named_in(Path::new("/etc"), |name| SETTINGS.iter().any(|it| name.starts_with(it)));
    chain![settings, FILES.split_whitespace().map(PathBuf::from)].collect()
}

/// This process is confined from here on, and so is all that it starts.
pub fn confine(access: &Access) -> anyhow::Result<()> {
    let rules = Ruleset::default()
        .set_compatibility(CompatLevel::HardRequirement)
        .handle_access(AccessFs::from_all(ABI::V1))?
        .set_compatibility(CompatLevel::BestEffort)
        .handle_access(AccessFs::from_all(WANTED))?
        .scope(Scope::Signal)?
        .create()?
        .add_rules(path_beneath_rules(&access.read, AccessFs::from_read(WANTED)))?
        .add_rules(path_beneath_rules(&access.write, AccessFs::from_all(WANTED) & !AccessFs::MakeSym))?;
    give_up_root()?;
    nix::sys::prctl::set_child_subreaper(true)?;
    let status = rules.restrict_self()?.landlock;
    let holds_signals = matches!(status, LandlockStatus::Available { effective_abi, .. } if effective_abi >= WANTED);
    // A call that seems not to exist makes a library try an older one.
    let (denied, machine) = (SeccompAction::Errno(libc::ENOSYS as u32), std::env::consts::ARCH.try_into()?);
    let filter = SeccompFilter::new(allowed_calls(holds_signals)?, denied, SeccompAction::Allow, machine)?;
    Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?)
}

/// No cap on processes binds root, so this process becomes nobody. It keeps root's right to pass a file's mode, as
/// its tools may lie under `/root`. Landlock still says which files.
fn give_up_root() -> io::Result<()> {
    const NOBODY: Uid = Uid::from_raw_unchecked(65534);
    if getuid().is_root() {
        // This fails where root is an ordinary user outside a container, and there the cap does bind.
        let _ = thread::set_capabilities_secure_bits(CapabilitiesSecureBits::NO_SETUID_FIXUP)
            .and_then(|()| thread::set_thread_res_uid(NOBODY, NOBODY, NOBODY));
    }
    let kept = thread::capabilities(None)?.permitted & CapabilitySet::DAC_OVERRIDE;
    thread::set_capabilities(None, CapabilitySets { effective: kept, permitted: kept, inheritable: kept })?;
    kept.iter().try_for_each(|it| thread::configure_capability_in_ambient_set(it, true))?;
    Ok(())
}

/// A call is allowed if it meets all the conditions of one of its rules, or has no rule.
fn allowed_calls(holds_signals: bool) -> Result<BTreeMap<i64, Vec<SeccompRule>>, BackendError> {
    const F_SETOWN_EX: i32 = 15;
    const SOCKET_TYPE: SeccompCmpOp = MaskedEq(0xf);
    const MODE: SeccompCmpOp = MaskedEq(libc::O_ACCMODE as u64);
    let one_of = |at: u8, test: SeccompCmpOp, values: &[i32]| -> Vec<_> {
        values.iter().map(|&it| vec![(at, test.clone(), it)]).collect()
    };
    // An older Landlock lets a file that is opened only to be read be emptied too.
    let opening = |flags| {
        let keeps_it = one_of(flags, MaskedEq(libc::O_TRUNC as u64), &[0]);
        [keeps_it, one_of(flags, MODE, &[libc::O_WRONLY, libc::O_RDWR])].concat()
    };
    let signals = ["kill", "tkill", "tgkill"].into_iter().filter(|_| holds_signals);
    let narrowed = [
        ("open", opening(1)),
        ("openat", opening(2)),
        // A file's owner is sent signals.
        ("fcntl", vec![vec![(1, Ne, libc::F_SETOWN), (1, Ne, F_SETOWN_EX)]]),
        ("ioctl", one_of(1, Eq, &[libc::FIONREAD, libc::FIONBIO, libc::FIOCLEX, libc::FIONCLEX].map(|it| it as i32))),
        ("prlimit64", one_of(0, Eq, &[0])),
        // One of a pair for datagrams could send to any address.
        ("socketpair", one_of(1, SOCKET_TYPE, &[libc::SOCK_STREAM, libc::SOCK_SEQPACKET])),
    ];
    let condition = |(at, test, value): (u8, SeccompCmpOp, i32)| {
        SeccompCondition::new(at, SeccompCmpArgLen::Dword, test, value as u64)
    };
    let rule = |all: Vec<_>| SeccompRule::new(all.into_iter().map(condition).collect::<Result<_, _>>()?);
    let calls = chain![plain_calls().chain(signals).map(|name| (name, Vec::new())), narrowed];
    // Newer processors lack the oldest calls.
    let known = calls.filter_map(|(name, rules)| Some((name.parse::<Sysno>().ok()?, rules)));
    known.map(|(call, rules)| Ok((call.id().into(), rules.into_iter().map(rule).collect::<Result<_, _>>()?))).collect()
}

fn plain_calls() -> impl Iterator<Item = &'static str> {
    CALLS.lines().filter(|it| !it.starts_with('#')).flat_map(str::split_whitespace)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[cfg(target_arch = "x86_64")]
    fn every_listed_call_exists() {
        assert_eq!(Vec::from_iter(plain_calls().filter(|it| it.parse::<Sysno>().is_err())), [""; 0]);
    }

    #[test]
    fn where_landlock_holds_no_signal_the_filter_does() {
        for call in [Sysno::kill, Sysno::tkill, Sysno::tgkill] {
            let is_allowed = |holds_signals| allowed_calls(holds_signals).unwrap().contains_key(&call.id().into());
            assert_eq!((is_allowed(true), is_allowed(false)), (true, false));
        }
    }
}
