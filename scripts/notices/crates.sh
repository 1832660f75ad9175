#!/bin/sh
# crates.sh FILE FLAGS...: writes the licences of the crates that go into a build with those cargo flags.
set -eu
here=$(dirname "$0")
file=$1
shift
cargo about generate --locked --fail --config "$here/about.toml" --output-file "$file" "$@" "$here/crates.hbs"
