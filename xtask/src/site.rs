//! Putting the site together.
//!
//! All but the page and the service worker goes in a folder that is named for its contents, so no
//! cache can mix the files of two releases.

use std::collections::BTreeMap;
use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::Path;

use anyhow::{Context, Result};

/// The contents of each path.
pub type Files = BTreeMap<String, Vec<u8>>;

/// The files whose addresses must last. The build fills in their `{{blanks}}`.
const AT_THE_TOP: [&str; 3] = ["index.html", "worker.js", "manifest.webmanifest"];

pub fn assemble(site: &Path, bindings: &Path) -> Result<Files> {
    let mut sources = Files::new();
    read_folder(site, "", &mut sources)?;
    read_folder(bindings, "", &mut sources)?;
    sources.retain(|path, _| !path.ends_with(".d.ts"));
    let release = format!("{:016x}", BuildHasherDefault::<DefaultHasher>::new().hash_one(&sources));

    let (top, rest): (Files, Files) =
        sources.into_iter().partition(|(path, _)| AT_THE_TOP.contains(&path.as_str()));
    let mut files: Files =
        rest.into_iter().map(|(path, bytes)| (format!("{release}/{path}"), bytes)).collect();
    let scripts = files.keys().filter(|path| path.ends_with(".js"));
    let preloads: String =
        scripts.map(|path| format!("<link rel=\"modulepreload\" href=\"{path}\" />\n")).collect();
    let listed = files.keys().cloned().collect::<Vec<_>>().join(" ");
    for (path, bytes) in top {
        let text = String::from_utf8(bytes)?
            .replace("{{release}}", &release)
            .replace("{{files}}", &listed)
            .replace("<!-- {{preloads}} -->", &preloads);
        files.insert(path, text.into());
    }
    Ok(files)
}

fn read_folder(folder: &Path, prefix: &str, files: &mut Files) -> Result<()> {
    for entry in fs::read_dir(folder).with_context(|| folder.display().to_string())? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if entry.path().is_dir() {
            read_folder(&entry.path(), &format!("{prefix}{name}/"), files)?;
        } else if !name.starts_with('.') {
            files.insert(format!("{prefix}{name}"), fs::read(entry.path())?);
        }
    }
    Ok(())
}

/// Replaces whatever an earlier build left.
pub fn write(files: &Files, dist: &Path) -> Result<()> {
    if dist.exists() {
        fs::remove_dir_all(dist).with_context(|| format!("cannot clear {}", dist.display()))?;
    }
    for (name, bytes) in files {
        let path = dist.join(name);
        fs::create_dir_all(path.parent().unwrap_or(dist))
            .and_then(|()| fs::write(&path, bytes))
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}
