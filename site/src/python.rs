//! Pyodide and the editor, from npm at pinned versions, each with its licence.

use std::{fs, path::Path, process::Command};

use anyhow::{Context, Result, anyhow, ensure};
use flate2::read::GzDecoder;
use license::License;
use sha2::{Digest, Sha256};

const DOWNLOADS: &str = "target/site-downloads";

struct Package {
    name: &'static str,
    version: &'static str,
    sha256: &'static str,
    /// Of the archive, between spaces.
    files: &'static str,
}

const PYODIDE: Package = Package {
    name: "pyodide",
    version: "314.0.8",
    sha256: "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb",
    files: "pyodide.mjs pyodide.asm.mjs pyodide.asm.wasm python_stdlib.zip pyodide-lock.json",
};

/// The four modules that `pane.js` loads, and all that they import.
const EDITOR: Package = Package {
    name: "prism-code-editor",
    version: "5.4.0",
    sha256: "b735273a0e5aeed63492d0e2a18d75e7e72ccbb960e25b55d75fc4be3eddffa2",
    files: "index.js extensions/commands/index.js prism/languages/python.js languages/python.js layout.css LICENSE \
        commands-jZ0uQlAY.js core-BIWFpCIO.js core-Dr0o9A-8.js jsx-shared-BgBgis07.js language-CXbc22uF.js \
        patterns-DSInPV_c.js shared-DXMiLwjC.js shared-oTKIFAwH.js utils--SPWoSa0.js utils-CCBdbU1o.js",
};

pub fn put_in(folder: &Path) -> Result<()> {
    PYODIDE.unpack(folder)?;
    EDITOR.unpack(&folder.join("editor"))?;
    // Its package has neither its own licence nor that of the Python in it.
    let text = |id: &str| id.parse::<&dyn License>().map(License::text).map_err(|error| anyhow!("{id}: {error}"));
    let Package { name, version, .. } = PYODIDE;
    let notice = format!("{name} {version}, unchanged. Its source is at https://github.com/pyodide/pyodide.");
    fs::write(folder.join("LICENSE"), format!("{notice}\n\n{}", text("MPL-2.0")?))?;
    Ok(fs::write(folder.join("LICENSE-PYTHON"), text("Python-2.0.1")?)?)
}

impl Package {
    fn unpack(&self, folder: &Path) -> Result<()> {
        let Self { name, version, .. } = self;
        let archive = self.archive().with_context(|| format!("cannot download {name} {version}"))?;
        for entry in tar::Archive::new(GzDecoder::new(&archive[..])).entries()? {
            let mut entry = entry?;
            let path = String::from_utf8(entry.path_bytes().into())?;
            let file = path.trim_start_matches("package/").trim_start_matches("dist/");
            if self.files.split(' ').any(|it| it == file) {
                fs::create_dir_all(folder.join(file).with_file_name(""))?;
                std::io::copy(&mut entry, &mut fs::File::create(folder.join(file))?)?;
            }
        }
        Ok(())
    }

    /// npm knows the registry and the proxy that its user has chosen.
    fn archive(&self) -> Result<Vec<u8>> {
        let Self { name, version, sha256, .. } = *self;
        let path = Path::new(DOWNLOADS).join(format!("{name}-{version}.tgz"));
        let checksum = |bytes: &[u8]| Sha256::digest(bytes).iter().map(|it| format!("{it:02x}")).collect::<String>();
        if let Some(kept) = fs::read(&path).ok().filter(|it| checksum(it) == sha256) {
            return Ok(kept);
        }
        fs::create_dir_all(DOWNLOADS)?;
        let packed = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" })
            .args(["pack", "--loglevel=error", &format!("{name}@{version}")])
            .current_dir(DOWNLOADS)
            .output()
            .context("npm did not start. It comes with Node.js, and only --python needs it")?;
        ensure!(packed.status.success(), "npm says:\n{}", String::from_utf8_lossy(&packed.stderr).trim_end());
        let bytes = fs::read(&path)?;
        ensure!(checksum(&bytes) == sha256, "its SHA-256 is {}, and should be {sha256}", checksum(&bytes));
        Ok(bytes)
    }
}
