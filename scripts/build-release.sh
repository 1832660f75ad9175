#!/bin/sh
# build-release.sh COMMIT: leaves that commit's site in target/releases/COMMIT/dist, for the update test.
set -eu
place="target/releases/$1"
if [ -f "$place/dist/sw.js" ]; then exit; fi
if ! git cat-file -e "$1" 2>/dev/null; then
  echo "The update test is skipped, since this copy lacks commit $1." >&2
  exit
fi
mkdir -p "$place"
# That commit may have no .gitattributes to keep its scripts' line endings.
git -c core.autocrlf=false archive "$1" | tar -xf - -C "$place"
# Most of its dependencies are compiled there already.
export CARGO_TARGET_DIR="$PWD/target"
cd "$place"
# The test needs how that release behaves, not its size or speed. So its own code is compiled once,
# unoptimised. Its dependencies keep their profile, since any change to that would compile them again.
printf '\n[profile.page.package.wumpus]\nopt-level = 0\ncodegen-units = 16\n' >>Cargo.toml
# The examiner is only for the workshop, which is not built here.
page=$(sed '/data-bin="examiner"/d; s/profile-release="worker"/profile-release="page"/' index.html)
printf '%s\n' "$page" >index.html
trunk build --release
