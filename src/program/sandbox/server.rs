//! The second marbles, which gives up its rights and then starts programs when it is asked to.

use std::{
    ffi::OsString,
    io::{self, BufRead, BufReader, IoSliceMut, Write},
    mem::MaybeUninit,
    os::{
        fd::{AsFd, OwnedFd, RawFd},
        unix::{net::UnixStream, process::ExitStatusExt},
    },
    process::Command,
};

use itertools::Itertools;
use rustix::{
    net::{RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags, recvmsg},
    process::{Resource, Rlimit, getrlimit, setrlimit},
};
use serde::{Deserialize, Serialize};

use super::{Access, named_in, system};
use crate::program::process::{cores, group::has_children};

const LARGEST_FILE: u64 = 256 << 20;
/// For each core, as each has a run of its own. On Linux a thread counts too.
const MORE_PROCESSES: u64 = 256;

/// A line of JSON. Before it comes one byte, which carries the program's three streams.
#[derive(Serialize, Deserialize)]
pub struct Request {
    pub program: OsString,
    pub arguments: Vec<OsString>,
    pub variables: Vec<(OsString, OsString)>,
    pub folder: OsString,
}

/// A line of JSON.
#[derive(Serialize, Deserialize)]
pub struct Ended {
    /// As `wait` gives it.
    pub status: i32,
    pub left_children: bool,
}

/// Its standard input is a socket, on which an empty line says that it is ready. It ends when that is closed.
pub fn serve(access: &Access) -> anyhow::Result<()> {
    set_the_caps()?;
    // Whoever started marbles may have left a file or a socket open.
    for path in named_in("/dev/fd".as_ref(), |_| true) {
        let number = path.file_name().and_then(|it| it.to_str()?.parse::<RawFd>().ok());
        number.filter(|&it| it > nix::libc::STDERR_FILENO).map(nix::unistd::close);
    }
    system::confine(access)?;
    let mut socket = BufReader::new(UnixStream::from(io::stdin().as_fd().try_clone_to_owned()?));
    writeln!(socket.get_ref())?;
    while let Some((input, output, errors)) = streams(socket.get_ref())? {
        let mut line = String::new();
        socket.read_line(&mut line)?;
        let Request { program, arguments, variables, folder } = serde_json::from_str(&line)?;
        let mut command = Command::new(program);
        command.args(arguments).envs(variables).current_dir(folder);
        let child = command.stdin(input).stdout(output).stderr(errors).spawn();
        // The streams are closed here, so that they end when the program does.
        drop(command);
        let reply = match child {
            Ok(mut child) => Ok(Ended { status: child.wait()?.into_raw(), left_children: has_children() }),
            Err(error) => Err(error.raw_os_error()),
        };
        socket.get_ref().write_all((serde_json::to_string(&reply)? + "\n").as_bytes())?;
    }
    Ok(())
}

fn set_the_caps() -> io::Result<()> {
    // The system counts all of a user's processes, so the cap lies above those that there are.
    let processes = system::processes() + MORE_PROCESSES * cores() as u64;
    let caps = [(Resource::Fsize, LARGEST_FILE), (Resource::Nproc, processes), (Resource::Core, 0)];
    for (resource, cap) in caps {
        let cap = Some(getrlimit(resource).current.map_or(cap, |it| it.min(cap)));
        setrlimit(resource, Rlimit { current: cap, maximum: cap })?;
    }
    Ok(())
}

fn streams(socket: &UnixStream) -> io::Result<Option<(OwnedFd, OwnedFd, OwnedFd)>> {
    let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(3))];
    let mut carried = RecvAncillaryBuffer::new(&mut space);
    recvmsg(socket, &mut [IoSliceMut::new(&mut [0])], &mut carried, RecvFlags::empty())?;
    Ok(match carried.drain().next() {
        Some(RecvAncillaryMessage::ScmRights(streams)) => streams.collect_tuple(),
        _ => None,
    })
}
