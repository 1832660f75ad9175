# shellcheck shell=bash
# Finds or installs the tools that ./run needs: first what is on PATH, then conda-forge where
# micromamba exists, then rustup, cargo or the system's packages.

TOOLS="$PWD/.tools"
BINDGEN_VERSION=$(sed -n 's/^wasm-bindgen = { version = "=\([^"]*\)".*/\1/p' Cargo.toml)
TRUNK_VERSION=0.21.14
ABOUT_VERSION=0.9.3
PATH="$TOOLS/conda/bin:$TOOLS/bin:$PWD/tests/browser/node_modules/.bin:$PATH"

has() { command -v "$1" >/dev/null; }
has_version() { [ "$("$1" --version 2>/dev/null)" = "$1 $2" ]; }
say() { echo "run: $*" >&2; }

from_conda() {
  local place="$TOOLS/$1"
  shift
  say "installing $* from conda-forge into $place"
  micromamba create --quiet --yes --prefix "$place" --override-channels --channel conda-forge "$@"
  hash -r
}

# Of a package written as "one|other", it takes the first that this system offers.
from_apt() {
  local sudo=sudo packages=() choices name
  [ "$(id -u)" != 0 ] || sudo="env"
  "$sudo" apt-get update -qq
  for choices in "$@"; do
    for name in ${choices//|/ }; do
      if apt-get install --simulate "$name" >/dev/null 2>&1; then break; fi
    done
    packages+=("$name")
  done
  say "installing ${packages[*]} with apt-get, system-wide"
  "$sudo" apt-get install -qq -y "${packages[@]}"
}

has_wasm_target() {
  has rustc && [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown)" ]
}

download_trunk() {
  local processor package
  processor=$(uname -m | sed s/arm64/aarch64/)
  case "$(uname -s)" in
    Linux) package=$processor-unknown-linux-musl.tar.gz ;;
    Darwin) package=$processor-apple-darwin.tar.gz ;;
    MINGW* | MSYS* | CYGWIN*) package=x86_64-pc-windows-msvc.zip ;;
    *) return 1 ;;
  esac
  say "downloading Trunk $TRUNK_VERSION into $TOOLS"
  mkdir -p "$TOOLS/bin"
  curl --fail --silent --show-error --location --output "$TOOLS/$package" \
    "https://github.com/trunk-rs/trunk/releases/download/v$TRUNK_VERSION/trunk-$package" || return
  case "$package" in
    *.zip) unzip -oq "$TOOLS/$package" -d "$TOOLS/bin" ;;
    *) tar -xzf "$TOOLS/$package" -C "$TOOLS/bin" ;;
  esac
  rm "$TOOLS/$package"
  hash -r
  has_version trunk "$TRUNK_VERSION"
}

# Another version may minify or name the files otherwise than scripts/seal.sh expects.
need_trunk() {
  if has_version trunk "$TRUNK_VERSION" || download_trunk; then return; fi
  say "compiling Trunk into $TOOLS, which takes about ten minutes, once. With GCC 16 or later, set CC to clang or an older GCC."
  cargo install trunk --version "$TRUNK_VERSION" --locked --root "$TOOLS" --force
  hash -r
}

need_page_tools() {
  if has_wasm_target && has_version trunk "$TRUNK_VERSION"; then
    :
  elif has micromamba; then
    from_conda conda rust=1.96 rust-std-wasm32-unknown-unknown=1.96 "trunk=$TRUNK_VERSION"
  elif has_wasm_target; then
    need_trunk
  elif has rustup; then
    say "adding the wasm32 target with rustup"
    rustup target add wasm32-unknown-unknown
    need_trunk
  else
    say "Rust is needed. Install rustup from https://rustup.rs and run this again."
    exit 1
  fi
  if ! has_version wasm-bindgen "$BINDGEN_VERSION"; then
    say "compiling wasm-bindgen $BINDGEN_VERSION into $TOOLS, which takes a minute, once"
    CARGO_PROFILE_DEV_DEBUG=false cargo install wasm-bindgen-cli --version "$BINDGEN_VERSION" \
      --locked --debug --no-default-features --bin wasm-bindgen --root "$TOOLS" --force
    hash -r
  fi
}

# need PROGRAM CONDA_PACKAGE APT_PACKAGES...; "-" where conda-forge has none.
need() {
  local program=$1 conda=$2
  shift 2
  PATH="$PATH:$TOOLS/$program/bin"
  if has "$program"; then
    return
  elif [ "$conda" != - ] && has micromamba; then
    from_conda "$program" "$conda"
  elif has apt-get; then
    from_apt "$@"
  else
    say "the tests need $program. Install it and run this again."
    exit 1
  fi
}

# find_browser MACOS_APP ITS_PROGRAM NAMES_ON_PATH...: prints the first that exists.
find_browser() {
  local inside="$1.app/Contents/MacOS/$2" place
  shift 2
  for place in "$@" "/Applications/$inside" "$HOME/Applications/$inside"; do
    if command -v "$place"; then return; fi
  done
  return 1
}

find_firefox() { find_browser Firefox firefox firefox firefox-esr "$TOOLS/firefox/bin/firefox"; }
find_chromium() { find_browser "Google Chrome" "Google Chrome" google-chrome chromium chromium-browser; }

need_browsers() {
  if [ -z "${FIREFOX:-}" ]; then
    find_firefox >/dev/null || need firefox firefox "firefox-esr|firefox"
    FIREFOX=$(find_firefox)
  fi
  if [ -z "${CHROMIUM:-}" ]; then
    find_chromium >/dev/null || need chromium - "chromium|chromium-browser"
    CHROMIUM=$(find_chromium)
  fi
  export FIREFOX CHROMIUM
}

# It opens no window for each test, which nearly halves their time. Benchmarks use the whole browser.
prefer_headless_shell() {
  if [ -z "${CHROMIUM:-}" ] && grep -qsx ID=debian /etc/os-release; then
    need chromium-headless-shell - chromium-headless-shell
    CHROMIUM=$(command -v chromium-headless-shell)
  fi
}

need_webkit() {
  if has apt-get; then
    need WebKitWebDriver - "webkit2gtk-driver|webkitgtk-webdriver"
    need Xvfb - xvfb
  elif ! has WebKitWebDriver; then
    say "WebKit's tests are skipped, since they need WebKitGTK's WebKitWebDriver and Xvfb."
  fi
}

need_cargo_about() {
  if has_version cargo-about "$ABOUT_VERSION"; then return; fi
  say "compiling cargo-about $ABOUT_VERSION into $TOOLS, which takes a minute, once"
  # Only its matching of licence texts is worth optimising.
  CARGO_PROFILE_DEV_DEBUG=false CARGO_PROFILE_DEV_DEBUG_ASSERTIONS=false \
    cargo install cargo-about --version "$ABOUT_VERSION" --features cli --locked --debug \
    --config profile.dev.package.spdx.opt-level=3 --root "$TOOLS" --force
  hash -r
}

# need_packages FOLDER PURPOSE
need_packages() {
  if [ ! "$1/node_modules/.package-lock.json" -nt "$1/package-lock.json" ]; then
    say "installing $2 into $1/node_modules"
    npm ci --prefix "$1" --include=dev --ignore-scripts
  fi
}

# It fails where Node cannot be had. A player's system is not changed for the workshop's sake.
need_workshop_tools() {
  PATH="$PATH:$TOOLS/npm/bin"
  if ! has npm && has micromamba; then
    from_conda npm nodejs
  fi
  has npm || return 1
  need_packages workshop "Python for the page, and its editor,"
}

need_test_tools() {
  need npm nodejs nodejs npm
  need shellcheck shellcheck shellcheck
  need python3 python python3
  need ps - procps
  need swipl swi-prolog swi-prolog-core
  need c++ cxx-compiler g++
  need cppcheck cppcheck cppcheck
  need javac openjdk=17 default-jdk-headless
  # An older java, from a system with no compiler, could not run what this javac makes.
  PATH="$TOOLS/javac/bin:$PATH"
  # Debian has none, so without micromamba the workflows are checked only if it is there already.
  if has micromamba; then need actionlint actionlint; fi
  PATH="$PATH:$TOOLS/python/bin"
  if ! has ruff || ! has mypy; then
    say "installing ruff and mypy into $TOOLS/python"
    python3 -c "import ensurepip" 2>/dev/null || need ensurepip - python3-venv
    python3 -m venv "$TOOLS/python"
    "$TOOLS/python/bin/pip" install --quiet --disable-pip-version-check ruff==0.17.8 mypy==2.5.0
  fi
  need_browsers
  need_packages tests/browser "Playwright and the JavaScript checkers"
}
