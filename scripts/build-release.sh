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
trunk build --release
