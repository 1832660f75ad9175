//! Holds the source to what `docs/architecture.md` says of it.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::fs::read_to_string;
use std::path::Path;

use walkdir::WalkDir;

/// The modules that each one imports. All are named from the root, as in `crate::world::cave::room`.
type Imports = BTreeMap<String, BTreeSet<String>>;

/// What one file says, with paths as they are written.
#[derive(Default)]
struct File {
    /// The path behind each name that a `use` brings in.
    names: BTreeMap<String, String>,
    /// Every path but those of a `pub use`, which only passes a name on.
    paths: Vec<String>,
}

impl File {
    fn read(text: &str) -> Self {
        let mut file = Self::default();
        let mut lines = text.lines();
        while let Some(line) = lines.next() {
            let code = line.split("//").next().unwrap().trim();
            let is_public = code.starts_with("pub");
            let item = if is_public { code.split_once(' ').unwrap_or_default().1 } else { code };
            if code.starts_with("#[cfg(test)]") || code.starts_with("#[cfg(all(test") {
                // rustfmt ends an item at the depth where it began.
                let depth = |line: &str| line.len() - line.trim_start().len();
                lines.find(|last| depth(last) == depth(line) && last.ends_with([';', '}']));
            } else if let Some(tree) = item.strip_prefix("use ") {
                let mut tree = tree.to_owned();
                while !tree.ends_with(';') {
                    tree += lines.next().unwrap();
                }
                file.add_use(&tree, is_public);
            } else {
                let words = code.split(|c: char| !c.is_alphanumeric() && !"_:".contains(c));
                file.paths.extend(words.map(|word| word.trim_matches(':').to_owned()));
            }
        }
        file
    }

    /// Opens the braces of a tree such as `a::{self, b::C as D};`.
    fn add_use(&mut self, tree: &str, is_public: bool) {
        let mut stems = Vec::new();
        for piece in tree.split_inclusive(['{', '}', ',', ';']) {
            let (leaf, mark) = piece.split_at(piece.len() - 1);
            let leaf = leaf.trim();
            if mark == "{" {
                stems.push(leaf);
            } else if !leaf.is_empty() {
                let whole = stems.concat() + leaf;
                let (path, alias) = whole.split_once(" as ").unwrap_or((&whole, &whole));
                let name = alias.trim_end_matches("::self").rsplit("::").next().unwrap();
                self.names.insert(name.into(), path.into());
                self.paths.extend((!is_public).then(|| path.into()));
            }
            if mark == "}" {
                stems.pop();
            }
        }
    }
}

/// Where a path leads.
enum Target {
    Module(String),
    ItemOf(String),
    OtherCrate,
}

fn follow(files: &BTreeMap<String, File>, from: &str, path: &str) -> Target {
    let mut module = from.to_owned();
    for (at, name) in path.split("::").enumerate() {
        let child = format!("{module}::{name}");
        // `use anyhow::anyhow` would be followed for ever.
        let used = files[&module].names.get(name);
        let used = used.filter(|path| path.split("::").next() != Some(name));
        module = match (name, used) {
            ("crate", _) => name.into(),
            ("self", _) => module,
            ("super", _) => module.rsplit_once("::").unwrap().0.into(),
            _ if files.contains_key(&child) => child,
            (_, Some(path)) => match follow(files, &module, path) {
                Target::Module(module) => module,
                end => return end,
            },
            _ if at == 0 => return Target::OtherCrate,
            _ => return Target::ItemOf(module),
        };
    }
    Target::Module(module)
}

/// `sources` gives each module's name and text.
fn imports(sources: impl Iterator<Item = (String, String)>) -> Imports {
    let files: BTreeMap<_, _> = sources.map(|(name, text)| (name, File::read(&text))).collect();
    let imports_of = |(name, file): (&String, &File)| {
        let used = file.paths.iter().filter_map(|path| match follow(&files, name, path) {
            Target::ItemOf(module) if module != *name => Some(module),
            _ => None,
        });
        (name.clone(), used.collect())
    };
    files.iter().map(imports_of).collect()
}

/// Those of the library, without its tests.
fn imports_of_src() -> Imports {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    imports(WalkDir::new(&source).into_iter().filter_map(|entry| {
        let file = entry.unwrap().into_path();
        let name = file.strip_prefix(&source).unwrap().with_extension("");
        let mut parts = vec!["crate"];
        parts.extend(name.iter().map(|part| part.to_str().unwrap()));
        parts.retain(|part| !["mod", "lib"].contains(part));
        let is_library = !parts.iter().any(|part| ["tests", "bin"].contains(part));
        (is_library && file.extension()? == "rs")
            .then(|| (parts.join("::"), read_to_string(&file).unwrap()))
    }))
}

/// The shortest way by imports from `start` back to itself.
fn circle_through(imports: &Imports, start: &str) -> Option<String> {
    let (mut ways, mut seen) = (VecDeque::from([(start, start.to_owned())]), BTreeSet::new());
    while let Some((last, way)) = ways.pop_front() {
        for next in imports[last].iter().filter(|&next| seen.insert(next)) {
            let way = format!("{way} → {next}");
            if next == start {
                return Some(way.replace("crate::", ""));
            }
            ways.push_back((next, way));
        }
    }
    None
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let imports = imports_of_src();
    assert!(imports["crate::chalk::clue"].contains("crate::chalk::region"));
    let circles: Vec<_> =
        imports.keys().filter_map(|from| circle_through(&imports, from)).collect();
    assert!(circles.is_empty(), "\n{}", circles.join("\n"));
}

#[test]
fn a_circle_is_found_however_it_is_written() {
    let circle = |parent: &str, leaf: &str| {
        let parent = format!("mod b;\npub(crate) use b::{{\n    Leaf,\n}};\n{parent}");
        let sources = [
            ("crate", "mod a;\nmod z;"),
            ("crate::a", &parent),
            ("crate::a::b", "mod leaf;\npub use leaf::Leaf;"),
            ("crate::a::b::leaf", leaf),
            ("crate::z", "use crate::a::{self, Leaf as Green};"),
        ];
        let imports = imports(sources.into_iter().map(|(name, text)| (name.into(), text.into())));
        circle_through(&imports, "crate::a::b::leaf")
    };
    for leaf in ["use crate::z::Z;", "fn f(_: crate::z::Z) {}", "use crate::z;\nconst N: z::Z;"] {
        assert_eq!(circle("", leaf).unwrap(), "a::b::leaf → z → a::b::leaf", "{leaf}");
    }
    let child = "use super::super::A;";
    for parent in ["fn f(_: b::Leaf) {}", "struct A(Leaf);"] {
        assert_eq!(circle(parent, child).unwrap(), "a::b::leaf → a → a::b::leaf", "{parent}");
    }
    let test = "#[cfg(test)]\nmod tests {\n    use crate::z::Z;\n}\n";
    for leaf in [child, "// crate::z::Z", test] {
        assert_eq!(circle("", leaf), None, "{leaf}");
    }
    assert!(circle("", &format!("{test}use crate::z::Z;")).is_some());
}

#[test]
fn only_the_pages_entry_point_names_the_root() {
    let mut users = imports_of_src();
    users.retain(|_, used| used.contains("crate::web::root"));
    assert_eq!(users.keys().collect::<Vec<_>>(), ["crate::web"]);
}

#[test]
fn each_module_uses_only_those_above_it_in_the_table() {
    let doc =
        read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/architecture.md")).unwrap();
    let table = doc.lines().filter(|line| line.starts_with("| `"));
    let order: Vec<&str> = table.map(|row| row.split('`').nth(1).unwrap()).collect();
    let rank = |module: &str| {
        let folder = module.split("::").nth(1)?;
        Some(order.iter().position(|&name| name == folder).expect(folder))
    };
    for (module, used) in imports_of_src() {
        for file in used {
            assert!(rank(&file) <= rank(&module), "{module} uses {file}");
        }
    }
}
