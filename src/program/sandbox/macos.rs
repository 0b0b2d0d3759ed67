//! On a Mac, `sandbox-exec` confines a program by a profile. Any other Unix lacks it, and so fails the sandbox's test.

// Linux builds this file only to test it.
#![cfg_attr(target_os = "linux", allow(dead_code))]

use std::{env, ffi::OsString, io, path::PathBuf, process::Command};

use super::{Access, SERVER_FLAG, existing};

/// `sandbox-exec` has done that.
pub fn confine(_: &Access) -> anyhow::Result<()> {
    Ok(())
}

pub fn processes() -> u64 {
    // From inside, they cannot be counted. This is more than a user has.
    1024
}

pub fn files() -> Vec<PathBuf> {
    const FILES: &str = "/usr/share /System/Library /System/Cryptexes /System/Volumes/Preboot/Cryptexes /Library/Apple \
        /Library/Developer /Library/Frameworks /Library/Java /Library/Preferences/com.apple.dt.Xcode.plist \
        /Applications/Xcode.app /opt/homebrew /opt/local /usr/local/Cellar /usr/local/etc/openssl@3 /nix/store \
        /var/db/dyld /var/db/timezone /etc/ssl/openssl.cnf /dev/urandom /dev/random /dev/zero";
    FILES.split_whitespace().map(PathBuf::from).collect()
}

/// A path is a parameter, so that nothing in it is read as a rule.
pub fn server_command(Access { read, write }: &Access) -> io::Result<Command> {
    let marbles = env::current_exe()?;
    let read = &[&read[..], std::slice::from_ref(&marbles)].concat();
    let (mut command, mut profile) = (Command::new("/usr/bin/sandbox-exec"), include_str!("profile.sb").to_owned());
    for (kind, rights, paths) in [("R", "readable", read), ("W", "writable", write)] {
        for (number, path) in existing(paths.clone()).into_iter().enumerate() {
            let mut parameter = OsString::from(format!("{kind}{number}="));
            parameter.push(path);
            command.arg("-D").arg(parameter);
            profile += &format!("({rights} (param \"{kind}{number}\"))\n");
        }
    }
    command.arg("-p").arg(profile).arg(marbles).arg(SERVER_FLAG);
    Ok(command)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_is_never_part_of_the_profile() {
        let folder = tempfile::Builder::new().prefix("\")) (allow default) ;").tempdir().unwrap();
        let path = folder.path().canonicalize().unwrap();
        let command = server_command(&Access { read: Vec::new(), write: vec![path.clone()] }).unwrap();
        let words = Vec::from_iter(command.get_args().map(|it| it.to_str().unwrap()));
        let [.., "-D", parameter, "-p", profile, _, SERVER_FLAG] = words[..] else { panic!("{words:?}") };
        assert_eq!(parameter, format!("W0={}", path.display()));
        assert!(profile.contains("(deny default)") && profile.ends_with("(writable (param \"W0\"))\n"));
        assert!(!profile.contains("allow default"));
    }
}
