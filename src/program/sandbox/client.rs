//! Starting programs through a second marbles that is confined. To confine one costs more than many a run does, so it
//! serves until a program has to be stopped or leaves a child. Then its whole process group is ended.

use std::{
    io::{self, BufRead, BufReader, ErrorKind, IoSlice, Write},
    mem::MaybeUninit,
    os::{
        fd::{AsFd, OwnedFd},
        unix::{net::UnixStream, process::ExitStatusExt},
    },
    path::PathBuf,
    process::{Command, ExitStatus, Stdio},
};

use nix::{libc::SIGKILL, sys::wait::waitpid, unistd::Pid};
use rustix::net::{SendAncillaryBuffer, SendAncillaryMessage, SendFlags, sendmsg};
use tempfile::TempDir;

use super::{
    Access,
    server::{Ended, Request},
    system,
};
use crate::program::process::{Starter, Streams, group::ProcessGroup, usage::Usage};

pub struct SandboxClient {
    access: Access,
    /// It is started when it is needed.
    server: Option<Server>,
    /// Of the latest program.
    ended: Option<Ended>,
    /// Only its own programs may write here, and none of them runs while the files of the next are made.
    folder: TempDir,
}

struct Server {
    group: ProcessGroup,
    socket: BufReader<UnixStream>,
}

impl SandboxClient {
    pub fn new(mut access: Access) -> io::Result<Self> {
        let folder = tempfile::tempdir()?;
        access.write.extend(["/dev/null".into(), folder.path().into()]);
        Ok(Self { access, server: None, ended: None, folder })
    }

    fn started_server(&self) -> io::Result<Server> {
        let ((ours, theirs), mut command) = (UnixStream::pair()?, system::server_command(&self.access)?);
        command
            .env_clear()
            .stdin(OwnedFd::from(theirs.try_clone()?))
            .stdout(Stdio::null())
            .stderr(OwnedFd::from(theirs));
        let mut server = Server { group: ProcessGroup::spawn(&mut command)?, socket: BufReader::new(ours) };
        drop(command);
        let mut complaint = String::new();
        server.socket.read_line(&mut complaint)?;
        if complaint != "\n" {
            return Err(io::Error::other(complaint.trim()));
        }
        Ok(server)
    }
}

impl Starter for SandboxClient {
    fn folder(&self) -> PathBuf {
        self.folder.path().into()
    }

    fn start(&mut self, command: Command, Streams { input, output, errors }: Streams) -> io::Result<Usage> {
        let server = self.server.take().map_or_else(|| self.started_server(), Ok)?;
        let Server { group, socket } = self.server.insert(server);
        let request = Request {
            program: command.get_program().into(),
            arguments: command.get_args().map(Into::into).collect(),
            variables: command.get_envs().filter_map(|(name, value)| Some((name.into(), value?.into()))).collect(),
            folder: command.get_current_dir().unwrap_or(self.folder.path()).into(),
        };
        let streams = [input.as_fd(), output.as_fd(), errors.as_fd()];
        let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(3))];
        let mut carried = SendAncillaryBuffer::new(&mut space);
        carried.push(SendAncillaryMessage::ScmRights(&streams));

        let mut socket = socket.get_ref();
        socket.set_nonblocking(false)?;
        sendmsg(socket, &[IoSlice::new(&[0])], &mut carried, SendFlags::empty())?;
        socket.write_all((serde_json::to_string(&request)? + "\n").as_bytes())?;
        socket.set_nonblocking(true)?;
        Ok(Usage::of_the_children_of(group.child.id()))
    }

    fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        let (Some(server), mut line) = (&mut self.server, String::new()) else { return Ok(None) };
        let ended = match server.socket.read_line(&mut line) {
            Err(error) if error.kind() == ErrorKind::WouldBlock => return Ok(None),
            Ok(1..) => serde_json::from_str::<Result<_, Option<i32>>>(&line)?
                .map_err(|code| code.map_or(ErrorKind::InvalidInput.into(), io::Error::from_raw_os_error))?,
            // The program has ended its parent, and is ended in turn.
            Ok(0) | Err(_) => Ended { status: SIGKILL, left_children: true },
        };
        Ok(Some(ExitStatus::from_raw(self.ended.insert(ended).status)))
    }

    fn end(&mut self) -> io::Result<bool> {
        let left_children = self.ended.take().is_none_or(|it| it.left_children);
        // Only on Linux do orphans go to the server, which can then tell that there are none.
        if left_children || !cfg!(target_os = "linux") {
            self.server = None;
        }
        Ok(left_children)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.group.kill();
        // What it had started is ours now.
        while waitpid(Pid::from_raw(-(self.group.child.id() as i32)), None).is_ok() {}
    }
}
