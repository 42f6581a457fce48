//! What other machines and browsers need of the project.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    net::TcpListener,
    os::unix::fs::PermissionsExt,
    path::Path,
    process::Command,
    thread,
};

use parlour::present::voices::distance;
use tempfile::TempDir;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(Path::new(ROOT).join(path)).unwrap()
}

fn write_program(path: &Path, script: &str) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, format!("#!/bin/sh\n{script}\n")).unwrap();
    fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
}

/// Serves one archive at `/tool.tar.gz`, on this machine. Gives the server's address.
fn serve(archive: Vec<u8>) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}", listener.local_addr().unwrap());
    thread::spawn(move || {
        let (mut stream, _) = listener.accept().unwrap();
        let lines = BufReader::new(&stream).lines().map(Result::unwrap);
        let request: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
        let status = if request[0].contains("/tool.tar.gz") { "200 OK" } else { "404 Not Found" };
        let _ = write!(stream, "HTTP/1.1 {status}\r\nContent-Length: {}\r\n\r\n", archive.len());
        let _ = stream.write_all(&archive);
    });
    address
}

/// A machine with no micromamba, whose `cargo` only notes what it is asked and makes a stand-in.
struct Machine(TempDir);

impl Machine {
    fn new(released_program: &str) -> Self {
        let machine = Self(TempDir::new().unwrap());
        let home = machine.0.path();
        fs::create_dir(home.join("scripts")).unwrap();
        for script in ["scripts/install.sh", "scripts/tools.sh"] {
            fs::write(home.join(script), read(script)).unwrap();
        }
        write_program(&home.join("release/gadget-1.2/bin/gadget"), released_program);
        write_program(&home.join("built"), "echo gadget 1.2 built here");
        let cargo = r#"echo "$1 $2" >> asked
            case "$*" in *--locked*) [ ! -e stale-lock ] || exit 1; shift;; esac
            mkdir -p "$3/bin" && cp built "$3/bin/gadget""#;
        write_program(&home.join("bin/cargo"), cargo);
        machine.run("tar -czf tool.tar.gz -C release gadget-1.2");
        machine
    }

    fn run(&self, script: &str) -> String {
        let home = self.0.path();
        let hide = "has() { [ $1 != micromamba ] && command -v $1 >/dev/null; }";
        let output = Command::new("bash")
            .args(["-c", &format!("set -euo pipefail; . scripts/tools.sh; {hide}; {script}")])
            .current_dir(home)
            .env("XDG_CACHE_HOME", home.join("cache"))
            .env("no_proxy", "127.0.0.1")
            .env("PATH", format!("{}/bin:{}", home.display(), std::env::var("PATH").unwrap()))
            .output()
            .unwrap();
        let said = String::from_utf8([output.stderr, output.stdout].concat()).unwrap();
        assert!(output.status.success(), "{said}");
        said
    }

    /// Pins the archive, or another file's checksum, and installs the tool.
    fn install(&self, file: &str, checksum_of: &str) -> String {
        let address = serve(fs::read(self.0.path().join("tool.tar.gz")).unwrap());
        self.run(&format!(
            r#"printf 'gadget\t%s\t%s\t{address}/{file}\n' "$(uname -sm)" "$(sha256_of {checksum_of})" > scripts/tools.tsv
            need_tool gadget 1.2 gadget cargo_install gadget; gadget"#
        ))
    }

    fn asked_of_cargo(&self) -> String {
        fs::read_to_string(self.0.path().join("asked")).unwrap_or_default()
    }
}

const RELEASED: &str = "echo gadget 1.2 released";

#[test]
fn a_tool_is_downloaded_once_and_not_built() {
    let machine = Machine::new(RELEASED);
    assert!(machine.install("tool.tar.gz", "tool.tar.gz").ends_with("released\n"));
    assert_eq!(machine.install("gone.tar.gz", "tool.tar.gz"), "gadget 1.2 released\n");
    assert_eq!(machine.asked_of_cargo(), "");
}

#[test]
fn a_download_that_is_changed_missing_or_for_another_system_is_built_instead() {
    for (program, file, checksum_of, cause) in [
        (RELEASED, "tool.tar.gz", "built", "does not have its checksum"),
        (RELEASED, "gone.tar.gz", "tool.tar.gz", "404"),
        ("echo needs a newer libc >&2; exit 1", "tool.tar.gz", "tool.tar.gz", "newer libc"),
    ] {
        let machine = Machine::new(program);
        let said = machine.install(file, checksum_of);
        assert!(said.contains(cause) && said.ends_with("built here\n"), "{said}");
        assert_eq!(machine.asked_of_cargo(), "install --locked\n");
    }
}

#[test]
fn a_lock_file_is_given_up_only_when_it_does_not_build() {
    let machine = Machine::new(RELEASED);
    machine.run("touch stale-lock");
    assert!(machine.install("gone.tar.gz", "tool.tar.gz").ends_with("built here\n"));
    assert_eq!(machine.asked_of_cargo(), "install --locked\ninstall --root\n");
}

#[test]
fn each_tool_is_pinned_for_each_machine_and_wasm_bindgen_as_in_the_lock_file() {
    let pins = read("scripts/tools.tsv");
    let pins = crate::support::table(&pins);
    for tool in ["trunk", "wasm-bindgen", "wasm-opt", "node", "shellcheck"] {
        let machines: Vec<_> = pins.iter().filter(|it| it[0] == tool).map(|it| it[1]).collect();
        assert_eq!(machines, ["Linux x86_64", "Linux aarch64", "Darwin x86_64", "Darwin arm64"]);
    }
    let lock = read("Cargo.lock");
    let version = lock.split_once("name = \"wasm-bindgen\"\nversion = \"").unwrap().1;
    let folder = format!("/download/{}/", version.split('"').next().unwrap());
    for pin in pins {
        assert!(pin[2].len() == 64 && pin[3].starts_with("https://"), "{pin:?}");
        assert!(pin[0] != "wasm-bindgen" || pin[3].contains(&folder), "{pin:?}");
    }
}

#[test]
fn no_style_is_of_a_kind_that_the_oldest_browsers_lack() {
    for file in fs::read_dir(Path::new(ROOT).join("style")).unwrap() {
        let css = read(file.unwrap().path());
        for newer in [": safe ", " rx:", " ry:", " d:", ": light-dark(", "color-mix(", " & "] {
            assert!(!css.contains(newer), "{newer}");
        }
    }
}

#[test]
fn the_owl_speaks_in_a_voice_of_the_players_region() {
    let voices = ["en-US", "en-GB", "en_AU", "es-ES", "es_MX", "es-US", "est-EE"];
    for (language, players, voice) in [
        ("en", vec!["en-GB", "en-US"], Some("en-GB")),
        ("en", vec!["en", "en-au"], Some("en_AU")),
        ("es", vec!["en-US", "es-MX"], Some("es_MX")),
        ("es", vec!["en-US", "en"], Some("es-US")),
        ("es", vec!["fr"], Some("es-ES")),
        ("e", vec!["en-US"], None),
    ] {
        let players: Vec<String> = players.into_iter().map(String::from).collect();
        let ranked = voices.iter().filter_map(|&it| Some((distance(it, language, &players)?, it)));
        assert_eq!(ranked.min_by_key(|it| it.0).map(|it| it.1), voice, "{language} {players:?}");
    }
}
