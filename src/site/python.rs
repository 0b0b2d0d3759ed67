//! Pyodide and the editor, each with its licence. `package-lock.json` has their versions and checksums.

use std::{fs, path::Path, process::Command};

use anyhow::{Context, Result, anyhow, ensure};
use license::License;

const DOWNLOADS: &str = "target/site-downloads";
const PYODIDE: &str = "pyodide.mjs pyodide.asm.mjs pyodide.asm.wasm python_stdlib.zip pyodide-lock.json";
/// The four modules that `code-editor.js` loads, and all that they import.
const EDITOR: &str = "index.js extensions/commands/index.js prism/languages/python.js languages/python.js layout.css \
    commands-jZ0uQlAY.js core-BIWFpCIO.js core-Dr0o9A-8.js jsx-shared-BgBgis07.js language-CXbc22uF.js \
    patterns-DSInPV_c.js shared-DXMiLwjC.js shared-oTKIFAwH.js utils--SPWoSa0.js utils-CCBdbU1o.js";

pub fn put_in(folder: &Path) -> Result<()> {
    copy("package.json package-lock.json", Path::new("src/site"), Path::new(DOWNLOADS))?;
    // npm knows the registry and the proxy that its user has chosen.
    let installed = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" })
        .args(["ci", "--ignore-scripts", "--prefer-offline", "--no-audit", "--no-fund", "--loglevel=error"])
        .current_dir(DOWNLOADS)
        .status()
        .context("npm did not start. It comes with Node.js, and only --python needs it")?;
    ensure!(installed.success(), "npm could not fetch Pyodide and the editor");
    let packages = Path::new(DOWNLOADS).join("node_modules");
    copy(PYODIDE, &packages.join("pyodide"), folder)?;
    copy(EDITOR, &packages.join("prism-code-editor/dist"), &folder.join("editor"))?;
    copy("LICENSE", &packages.join("prism-code-editor"), &folder.join("editor"))?;
    // Pyodide's package has neither its own licence nor that of the Python in it.
    let text = |id: &str| id.parse::<&dyn License>().map(License::text).map_err(|error| anyhow!("{id}: {error}"));
    let notice = "Pyodide, unchanged. Its source is at https://github.com/pyodide/pyodide.";
    fs::write(folder.join("LICENSE"), format!("{notice}\n\n{}", text("MPL-2.0")?))?;
    Ok(fs::write(folder.join("LICENSE-PYTHON"), text("Python-2.0.1")?)?)
}

/// `files` has spaces between their names.
fn copy(files: &str, from: &Path, to: &Path) -> Result<()> {
    for file in files.split(' ') {
        fs::create_dir_all(to.join(file).with_file_name(""))?;
        fs::copy(from.join(file), to.join(file)).with_context(|| format!("cannot copy {file} from {from:?}"))?;
    }
    Ok(())
}
