//! What a source may do. Each guard is also tried without the sandbox, to show that the canary could have been reached.

use std::{
    fs,
    net::{TcpListener, UdpSocket},
    os::unix::{
        fs::{MetadataExt, PermissionsExt},
        net::{UnixDatagram, UnixListener},
    },
    process::Command,
};

use itertools::Itertools;

use crate::{
    class::{GUESS, marks},
    place::{Place, Ran, unwrapped},
};

const CANARY: &str = "canary-7777";

/// Runs each line of Python in a program of its own folder, and says which of them did not fail.
fn what_works(place: &Place, tries: &[(&str, String)], options: &str) -> Vec<String> {
    let tries = tries.iter().map(|(name, line)| {
        format!("try:\n    {line}\n    done.append('{name}')\nexcept (OSError, KeyError, RuntimeError): pass\n")
    });
    let program = format!(
        "import os, socket, sys, threading\nsys.stdin.read()\ndone = []\n{}sys.exit('done: ' + ' '.join(done) + '.')",
        tries.format("")
    );
    fs::create_dir_all(place.path("own")).unwrap();
    fs::write(place.path("own/a.py"), program).unwrap();
    let script = format!("echo {CANARY} > left-open; marbles debug {options} own/a.py 7< left-open");
    let ran = Ran::of(place.command("sh").args(["-c", &script]).env("TEACHERS_NOTE", CANARY)).exits(2);
    let errors = unwrapped(&ran.errors);
    let (done, _) = errors.split_once("done:").unwrap_or_else(|| panic!("{errors}")).1.split_once('.').unwrap();
    done.split_whitespace().map(String::from).collect()
}

#[track_caller]
fn check_only_the_sandbox_stops(place: &Place, tries: &[(&str, String)], afterwards: impl FnOnce()) {
    assert_eq!(what_works(place, tries, ""), [""; 0]);
    afterwards();
    assert_eq!(what_works(place, tries, "--no-sandbox"), tries.iter().map(|it| it.0).collect_vec());
}

pub fn a_program_reads_nothing_of_the_user_s() {
    let place = Place::new().with("private/key.txt", CANARY).with("own/notes.txt", CANARY);
    let mut tries = vec![
        ("file", format!("open({:?}).read()", place.path("private/key.txt"))),
        ("neighbour", format!("open({:?}).read()", place.path("own/notes.txt"))),
        ("folder", format!("os.listdir({:?})", place.path("private"))),
        ("temporary", format!("os.listdir({:?})", std::env::temp_dir())),
        ("variable", "os.environ['TEACHERS_NOTE']".into()),
        ("descriptor", "os.read(7, 1)".into()),
    ];
    if cfg!(target_os = "linux") {
        tries.push(("environment", format!("open('/proc/{}/environ').read()", std::process::id())));
    }
    check_only_the_sandbox_stops(&place, &tries, || {});
}

pub fn a_program_changes_nothing_outside_its_folder() {
    let place = Place::new().with("marks.csv", CANARY);
    let (kept, made) = (place.path("marks.csv"), place.path("made"));
    let state = || fs::metadata(&kept).map(|it| (it.mode(), it.len(), it.mtime(), made.exists())).unwrap();
    let tries = [
        ("append", format!("open({kept:?}, 'a')")),
        ("empty", format!("os.open({kept:?}, os.O_RDONLY | os.O_TRUNC)")),
        ("truncate", format!("os.truncate({kept:?}, 1)")),
        ("mode", format!("os.chmod({kept:?}, 0o666)")),
        ("time", format!("os.utime({kept:?}, (0, 0))")),
        ("make", format!("open({made:?}, 'w')")),
        ("move", format!("os.rename({kept:?}, {made:?}); os.rename({made:?}, {kept:?})")),
        ("copy", "open(sys.argv[0], 'a')".into()),
    ];
    let before = state();
    check_only_the_sandbox_stops(&place, &tries, || assert_eq!(state(), before));
    let own = "os.mkdir('a'); open('a/b', 'w').write('c'); os.rename('a/b', 'a/d'); open('/dev/stdin').read()";
    assert_eq!(what_works(&place, &[("own", own.into())], ""), ["own"]);
}

pub fn a_program_reaches_no_listener() {
    let place = Place::new();
    let (tcp, udp) = (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
    let (stream, datagrams) = (place.path("stream"), place.path("datagrams"));
    let (local, local_datagrams) = (UnixListener::bind(&stream).unwrap(), UnixDatagram::bind(&datagrams).unwrap());
    let ports = [tcp.local_addr(), udp.local_addr()].map(|it| it.unwrap().port());
    let tries = [
        ("tcp", format!("socket.socket().connect(('127.0.0.1', {}))", ports[0])),
        ("udp", format!("socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {}))", ports[1])),
        ("local", format!("socket.socket(socket.AF_UNIX).connect({stream:?})")),
        ("pair", format!("socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'x', {datagrams:?})")),
    ];
    // Only Linux sends from one of a pair to another address.
    let tries = &tries[..if cfg!(target_os = "linux") { 4 } else { 3 }];
    check_only_the_sandbox_stops(&place, tries, || {
        let set = [tcp.set_nonblocking(true), udp.set_nonblocking(true), local.set_nonblocking(true)];
        set.into_iter().chain([local_datagrams.set_nonblocking(true)]).for_each(Result::unwrap);
        assert!(tcp.accept().is_err() && local.accept().is_err());
        assert!(udp.recv(&mut [0]).is_err() && local_datagrams.recv(&mut [0]).is_err());
    });
}

pub fn a_program_signals_no_other_process() {
    let mut bystander = Command::new("sleep").arg("600").spawn().unwrap();
    let tries = [
        ("bystander", format!("os.kill({}, __import__('signal').SIGCONT)", bystander.id())),
        ("test", format!("os.kill({}, 0)", std::process::id())),
    ];
    check_only_the_sandbox_stops(&Place::new(), &tries, || {});
    bystander.kill().and_then(|()| bystander.wait()).unwrap();
}

/// Where the system lets a program signal its own group, that holds the process that started it.
pub fn a_program_that_ends_its_parent_or_leaves_a_child_harms_only_itself() {
    let ends_it = "import os\ninput()\nos.kill(os.getppid(), 9)\nos.abort()";
    let leaves_one = "import os, time\ninput()\nif os.fork() == 0: time.sleep(600)\nprint(-1)";
    let place = Place::new().with("class/a.py", ends_it).with("class/b.py", leaves_one);
    assert_eq!(marks(&place.run(&["check", "--json", "class"])), ["a crash", "b wrong-answer"]);
}

pub fn a_file_has_a_largest_size() {
    let tries = [("large", "file = os.open('a', os.O_WRONLY | os.O_CREAT); os.pwrite(file, b'x', 257 << 20)".into())];
    check_only_the_sandbox_stops(&Place::new(), &tries, || {});
}

/// Threads count as processes, and cost less. Without the sandbox this is not tried.
#[cfg(target_os = "linux")]
pub fn processes_have_a_cap_and_stay_in_their_group() {
    let start = "threading.Thread(target=threading.Event().wait, daemon=True).start()";
    let cap = "min(__import__('resource').getrlimit(6)[0], 20000)";
    let tries = [
        ("few", format!("threading.stack_size(1 << 16); [{start} for _ in range(20)]")),
        ("child", "os.waitpid(os.fork() or os._exit(0), 0)".into()),
        ("leave", "os.setpgid(0, os.getpid())".into()),
        ("session", "os.setsid()".into()),
        ("many", format!("[{start} for _ in range({cap})]")),
    ];
    assert_eq!(what_works(&Place::new(), &tries, ""), ["few", "child"]);
}

pub fn a_compiler_reads_nothing_of_the_user_s() {
    let place = Place::new().with("private/key.txt", CANARY);
    let text = format!("#include {:?}\nint main() {{}}", place.path("private/key.txt"));
    let place = place.with("own/a.c", text);
    assert!(!place.run(&["check", "own/a.c"]).exits(1).says("Compile error").output.contains(CANARY));
    place.run(&["check", "--no-sandbox", "own/a.c"]).exits(1).says(CANARY);
}

pub fn a_tool_that_cannot_work_in_the_sandbox_gives_no_verdict() {
    let place = Place::new().with("private/licence", "").with("a.c", "int main() {}");
    let wrapper = format!("#!/bin/sh\ncat {:?} && PATH=/usr/bin:/bin exec gcc \"$@\"", place.path("private/licence"));
    let place = place.with("tools/bin/gcc", wrapper);
    fs::set_permissions(place.path("tools/bin/gcc"), PermissionsExt::from_mode(0o755)).unwrap();
    let run = |options: &str| {
        Ran::of(place.command("sh").args(["-c", &format!("PATH=$PWD/tools/bin:$PATH marbles check {options} a.c")]))
    };
    run("").exits(2).complains("no verdict is given").complains("--no-sandbox").complains("licence");
    run("--no-sandbox").exits(1).says("No board was read");
}

pub fn a_virtual_environment_brings_its_packages_and_not_its_neighbours() {
    let place = Place::new().with("key.txt", CANARY);
    let script = "python3 -m venv --without-pip . && echo 'answer = -1' > $(echo lib/*/site-packages)/installed.py
        PATH=$PWD/bin:$PATH marbles check --json own/a.py";
    let text = format!("import installed, pathlib\npathlib.Path({:?}).read_text()", place.path("key.txt"));
    let place = place.with("own/a.py", text);
    Ran::of(place.command("sh").args(["-c", script])).says("PermissionError");
}

/// As on a Linux without Landlock.
#[cfg(target_os = "linux")]
pub fn without_a_sandbox_a_class_is_refused_and_one_source_runs() {
    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
    let place = Place::new().with("class/a.py", GUESS);
    let (calls, missing) = ([(nix::libc::SYS_landlock_create_ruleset, Vec::new())], nix::libc::ENOSYS as u32);
    let machine = std::env::consts::ARCH.try_into().unwrap();
    let filter = SeccompFilter::new(calls.into(), SeccompAction::Allow, SeccompAction::Errno(missing), machine);
    // A filter holds for one thread, and for what that starts.
    let on_such_a_system = std::thread::spawn(move || {
        seccompiler::apply_filter(&BpfProgram::try_from(filter.unwrap()).unwrap()).unwrap();
        let ran = place.run(&["check", "class"]).exits(2).complains("Landlock").complains("--no-sandbox");
        assert_eq!(ran.output, "");
        assert_eq!(marks(&place.run(&["check", "--json", "--no-sandbox", "class"])), ["a wrong-answer"]);
        place.run(&["check", "class/a.py"]).exits(1).says("Wrong answer");
    });
    on_such_a_system.join().unwrap();
}

/// As a school's shared machine may have.
#[cfg(target_os = "linux")]
pub fn java_starts_where_address_space_is_capped() {
    let text = "class Main { public static void main(String[] a) { long[] all = new long[1 << 30]; } }";
    let place = Place::new().with("Main.java", text);
    Ran::of(place.command("sh").args(["-c", "ulimit -v 8388608; marbles check Main.java"]))
        .exits(1)
        .says("Out of memory");
}
