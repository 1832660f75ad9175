//! Holds the source to what `docs/architecture.md` says of it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::read_to_string;
use std::path::Path;

use walkdir::WalkDir;

type ModulePath = Vec<String>;

/// Each module's path and code, without its comments and tests.
fn modules() -> BTreeMap<ModulePath, String> {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut modules = BTreeMap::new();
    for file in WalkDir::new(&source).into_iter().map(|entry| entry.unwrap().into_path()) {
        let name = file.strip_prefix(&source).unwrap().with_extension("");
        let parts = name.iter().map(|part| part.to_str().unwrap().to_owned());
        let path: ModulePath = parts.filter(|part| part != "mod").collect();
        let is_rust = file.extension().is_some_and(|extension| extension == "rs");
        if is_rust && !path.iter().any(|part| ["tests", "bin", "lib"].contains(&part.as_str())) {
            let text = read_to_string(file).unwrap();
            let code = text.lines().take_while(|line| !line.starts_with("proptest::"));
            let code = code.filter(|line| !line.trim_start().starts_with("//"));
            modules.insert(path, code.collect::<Vec<_>>().join("\n"));
        }
    }
    modules
}

/// The paths in `code` that begin with `crate` or `super`, made absolute, with braces opened.
fn paths_named(module: &ModulePath, code: &str) -> Vec<ModulePath> {
    let mut paths = Vec::new();
    for (start, base) in [("crate::", &module[..0]), ("super::", &module[..module.len() - 1])] {
        for rest in code.split(start).skip(1) {
            let end = rest.find(|c: char| !c.is_alphanumeric() && !"_:".contains(c)).unwrap_or(0);
            let (stem, after) = rest.split_at(end);
            let list = after.strip_prefix('{').and_then(|list| list.split('}').next());
            for leaf in list.unwrap_or("").split(',') {
                let parts = stem.split("::").chain([leaf.trim()]).filter(|part| !part.is_empty());
                paths.push(base.iter().cloned().chain(parts.map(String::from)).collect());
            }
        }
    }
    paths
}

/// The files that each file names or declares.
fn imports() -> BTreeMap<ModulePath, BTreeSet<ModulePath>> {
    let modules = modules();
    let file_of = |path: ModulePath| {
        (1..=path.len())
            .rev()
            .map(|length| path[..length].to_vec())
            .find(|file| modules.contains_key(file))
    };
    let imports_of = |(module, code): (&ModulePath, &String)| {
        let children = modules.keys().filter(|child| child[..child.len() - 1] == module[..]);
        let named = paths_named(module, code).into_iter().filter_map(file_of);
        (module.clone(), named.chain(children.cloned()).filter(|file| file != module).collect())
    };
    modules.iter().map(imports_of).collect()
}

#[test]
fn no_files_of_the_page_import_each_other_in_a_circle() {
    let mut left = imports();
    left.retain(|module, _| module[0] == "web");
    assert!(left.len() > 30);
    while let Some(leaf) =
        left.iter().find(|(_, used)| used.iter().all(|file| !left.contains_key(file)))
    {
        left.remove(&leaf.0.clone());
    }
    assert_eq!(left.keys().collect::<Vec<_>>(), Vec::<&ModulePath>::new());
}

#[test]
fn only_the_pages_entry_point_names_the_root() {
    let root = ["web", "root"].map(String::from).to_vec();
    let users: Vec<ModulePath> = imports()
        .into_iter()
        .filter(|(_, used)| used.contains(&root))
        .map(|(file, _)| file)
        .collect();
    assert_eq!(users, [["web"]]);
}

#[test]
fn each_module_uses_only_those_above_it_in_the_table() {
    let doc =
        read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/architecture.md")).unwrap();
    let table = doc.lines().filter(|line| line.starts_with("| `"));
    let order: Vec<&str> = table.map(|row| row.split('`').nth(1).unwrap()).collect();
    let rank =
        |module: &ModulePath| order.iter().position(|&name| name == module[0]).expect(&module[0]);
    for (module, used) in imports() {
        for file in used {
            assert!(rank(&file) <= rank(&module), "{module:?} uses {file:?}");
        }
    }
}
