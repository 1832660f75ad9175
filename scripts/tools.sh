# shellcheck shell=bash
# Finds or installs the tools that ./run needs: first what is on PATH, then conda-forge where
# micromamba exists, then rustup, cargo or the system's packages.

TOOLS="$PWD/.tools"
BINDGEN_VERSION=$(sed -n 's/^wasm-bindgen = "=\(.*\)"/\1/p' Cargo.toml)
TRUNK_VERSION=0.21.14
PATH="$TOOLS/conda/bin:$TOOLS/bin:$PWD/tests/browser/node_modules/.bin:$PATH"

has() { command -v "$1" >/dev/null; }
say() { echo "run: $*" >&2; }

from_conda() {
  local place="$TOOLS/$1"
  shift
  say "installing $* from conda-forge into $place"
  micromamba create --quiet --yes --prefix "$place" --override-channels --channel conda-forge "$@"
  hash -r
}

has_wasm_target() {
  has rustc && [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ]
}

need_page_tools() {
  if has_wasm_target && has trunk; then
    :
  elif has micromamba; then
    from_conda conda rust=1.96 rust-std-wasm32-unknown-unknown=1.96 "trunk=$TRUNK_VERSION"
  elif has rustup; then
    say "adding the wasm32 target with rustup"
    rustup target add wasm32-unknown-unknown
    if ! has trunk; then
      say "compiling Trunk into $TOOLS, which takes about ten minutes, once"
      cargo install trunk --version "$TRUNK_VERSION" --locked --root "$TOOLS"
    fi
  else
    say "Rust is needed. Install rustup from https://rustup.rs and run this again."
    exit 1
  fi
  if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $BINDGEN_VERSION" ]; then
    say "compiling wasm-bindgen $BINDGEN_VERSION into $TOOLS, which takes a minute, once"
    CARGO_PROFILE_DEV_DEBUG=false cargo install wasm-bindgen-cli --version "$BINDGEN_VERSION" \
      --locked --debug --no-default-features --bin wasm-bindgen --root "$TOOLS" --force
  fi
}

# need PROGRAM CONDA_PACKAGE DEBIAN_PACKAGES...; "-" where conda-forge has none.
need() {
  local program=$1 conda=$2
  shift 2
  PATH="$PATH:$TOOLS/$program/bin"
  if has "$program"; then
    return
  elif [ "$conda" != - ] && has micromamba; then
    from_conda "$program" "$conda"
  elif has apt-get; then
    say "installing $* with apt-get, system-wide"
    local sudo=sudo
    [ "$(id -u)" != 0 ] || sudo="env"
    "$sudo" apt-get update -qq
    "$sudo" apt-get install -qq -y "$@"
  else
    say "the tests need $program. Install it and run this again."
    exit 1
  fi
}

# It fails where Node cannot be had. A player's system is not changed for the workshop's sake.
need_workshop_tools() {
  PATH="$PATH:$TOOLS/npm/bin"
  if ! has npm && has micromamba; then
    from_conda npm nodejs
  fi
  has npm || return 1
  if [ ! workshop/node_modules/.package-lock.json -nt workshop/package-lock.json ]; then
    say "installing Python for the page, and its editor, into workshop/node_modules"
    npm ci --prefix workshop --ignore-scripts
  fi
}

need_test_tools() {
  need npm nodejs nodejs npm
  need shellcheck shellcheck shellcheck
  need python3 python python3
  need ps - procps
  need swipl swi-prolog swi-prolog-core
  need javac openjdk=17 default-jdk-headless
  # An older java, from a system with no compiler, could not run what this javac makes.
  PATH="$TOOLS/javac/bin:$PATH"
  need firefox firefox firefox-esr
  export FIREFOX="${FIREFOX:-$(command -v firefox)}"
  PATH="$PATH:$TOOLS/python/bin"
  if ! has ruff || ! has mypy; then
    say "installing ruff and mypy into $TOOLS/python"
    python3 -c "import ensurepip" 2>/dev/null || need ensurepip - python3-venv
    python3 -m venv "$TOOLS/python"
    "$TOOLS/python/bin/pip" install --quiet --disable-pip-version-check ruff==0.17.8 mypy==2.5.0
  fi
  if [ -z "${CHROMIUM:-}" ]; then
    has google-chrome || need chromium - chromium
    CHROMIUM=$(command -v google-chrome || command -v chromium)
  fi
  export CHROMIUM
  if [ ! tests/browser/node_modules/.package-lock.json -nt tests/browser/package-lock.json ]; then
    say "installing Playwright and the JavaScript checkers into tests/browser/node_modules"
    npm ci --prefix tests/browser
  fi
}
