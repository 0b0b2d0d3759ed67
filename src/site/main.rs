//! `cargo site`: compiles marbles to WebAssembly, and writes it into one HTML file with its scripts and styles.
//! `--python` also puts beside it what the page needs to run a program.

mod python;

use std::{env, fs, num::NonZero, path::Path, process::Command};

use anyhow::{Context, Result, ensure};
use base64::{Engine, prelude::BASE64_STANDARD};
use maud::{DOCTYPE, PreEscaped, html};
use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";
const MOST_BYTES: usize = 2_000_000;
const STYLES: [&str; 4] = [
    "src/view/html/pictures.css",
    "src/view/html/screens.css",
    "src/view/html/site/site.css",
    "src/view/html/site/slides.css",
];
/// They share their names, and the last one starts the page.
const SCRIPTS: [&str; 9] =
    ["storage", "programs", "python-jobs", "engine", "screen", "prompt", "board-editor", "code-editor", "main"];
/// The page and its workers can reach no other host, whatever a link makes them show or run.
const POLICY: &str = "default-src 'none'; script-src 'self' 'unsafe-inline' 'wasm-unsafe-eval' data:; connect-src 'self'; \
    worker-src blob: data:; style-src 'self' 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'";

fn main() -> Result<()> {
    ensure!(env::args_os().skip(1).all(|it| it == "--python"), "the only option of `cargo site` is --python");
    env::set_current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."))?;
    compile()?;
    let page = page(&format!("target/{TARGET}/page/marbles.wasm"))?;
    ensure!(page.len() <= MOST_BYTES, "the page has {} bytes, which is over {MOST_BYTES}", page.len());
    fs::create_dir_all("target/site")?;
    fs::write("target/site/index.html", &page)?;
    println!("Wrote target/site/index.html ({} kB). Open it in a browser.", page.len() / 1000);
    if env::args_os().len() > 1 {
        python::put_in(Path::new("target/site/python"))?;
        println!("Wrote target/site/python. It needs a web server, such as `python3 -m http.server -d target/site`.");
    }
    Ok(())
}

fn compile() -> Result<()> {
    let built = Command::new(env!("CARGO"))
        .args(["build", "--locked", "--profile", "page", "--target", TARGET, "--target-dir", "target"])
        .status()?;
    ensure!(built.success(), "marbles did not compile. Has `rustup target add {TARGET}` been run?");
    Ok(())
}

fn page(module: &str) -> Result<String> {
    let mut bindings = Bindgen::new();
    bindings.input_path(module).no_modules(true)?.remove_name_section(true).remove_producers_section(true);
    let mut output = bindings.generate_output()?;
    // Zopfli packs tighter than gzip does, and its further rounds add little.
    let (once, mut packed) =
        (zopfli::Options { iteration_count: NonZero::<u64>::MIN, ..Default::default() }, Vec::new());
    zopfli::compress(once, zopfli::Format::Gzip, &*output.wasm_mut().emit_wasm(), &mut packed)?;
    let engine = BASE64_STANDARD.encode(packed);

    let read = |path: &str| fs::read_to_string(path).with_context(|| format!("cannot read {path}")).map(PreEscaped);
    let script = |name: &str| read(&format!("src/page/host/{name}.js"));
    let page = html! {
        (DOCTYPE)
        html {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content";
                link rel="icon" href="data:,";
                title { "marbles" }
                style { @for path in STYLES { (read(path)?) } }
            }
            body {
                // The engine replaces it. Until then there is no catalogue at hand.
                p #starting { @for language in ["en", "ko"] { span lang=(language) { (needs(language)?) } } }
                script #module type="application/octet-stream" { (engine) }
                script #worker type="text/plain" { (PreEscaped(output.js())) (script("worker")?) }
                script #python-worker type="text/plain" { (script("python-worker")?) }
                script #process type="text/plain" { (read("src/page/host/process.py")?) }
                @for name in SCRIPTS { script { (script(name)?) } }
            }
        }
    };
    Ok(page.into_string())
}

fn needs(language: &str) -> Result<String> {
    let catalogue = fs::read_to_string(format!("src/view/catalogue/{language}/site.ftl"))?;
    let sentence = catalogue.lines().find_map(|line| line.strip_prefix("site-needs = "));
    Ok(sentence.context("the catalogue has no site-needs")?.into())
}
