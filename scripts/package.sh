#!/bin/sh
# package.sh PROGRAM TARGET NAME: packs the terminal program, with what its README refers to, as NAME.tar.gz.
set -eu
program=$1 target=$2 name=$3
source=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

mkdir "$work/$name"
cp "$program" "$work/$name"
(
  cd "$source"
  cp -R README.md CHANGELOG.md LICENSE docs examples "$work/$name"
  sh scripts/notices/crates.sh "$work/$name/NOTICES.txt" --target "$target"
)
tar -czf "$name.tar.gz" --exclude __pycache__ -C "$work" "$name"
