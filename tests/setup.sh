#!/usr/bin/env bash
# What scripts/tools.sh does on other people's machines. Each is made up of stand-in programs.
set -euo pipefail
REPOSITORY=$(cd "$(dirname "$0")/.." && pwd)

# program NAME SCRIPT
program() {
  mkdir -p "$(dirname "$1")"
  printf '#!/bin/sh\n%s\n' "$2" >"$1"
  chmod +x "$1"
}

expect() {
  if [ "$1" != "$2" ]; then
    echo "expected '$2', and got '$1'" >&2
    return 1
  fi
}

a_named_browser_is_taken_and_none_is_installed() {
  FIREFOX=/opt/nightly CHROMIUM=/opt/canary
  need_browsers
  expect "$FIREFOX $CHROMIUM" "/opt/nightly /opt/canary"
}

browsers_are_found_in_applications() {
  local chrome="$HOME/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
  program "$chrome" :
  program Applications/Firefox.app/Contents/MacOS/firefox :
  need_browsers
  expect "${CHROMIUM#*/Applications/}" "${chrome#*/Applications/}"
  expect "${FIREFOX#*/Applications/}" Firefox.app/Contents/MacOS/firefox
}

apt_is_asked_for_the_package_that_it_has() {
  program bin/id "echo 0"
  program bin/apt-get 'case "$*" in *firefox-esr*) exit 100 ;; *-y*) echo "$*" >installed ;; esac'
  from_apt "firefox-esr|firefox" "xvfb|other"
  expect "$(<installed)" "install -qq -y firefox xvfb"
}

another_trunk_gives_way_to_the_released_binary() {
  program bin/trunk "echo trunk 0.17.0"
  program release/trunk "echo trunk $TRUNK_VERSION"
  program bin/uname 'case "$*" in -s) echo Darwin ;; -m) echo arm64 ;; esac'
  # shellcheck disable=SC2016 # The stand-in expands it.
  program bin/curl 'echo "$*" >asked; tar -czf "$6" -C release trunk'
  need_trunk
  expect "$(trunk --version)" "trunk $TRUNK_VERSION"
  expect "$(sed 's|.*/download/||' asked)" "v$TRUNK_VERSION/trunk-aarch64-apple-darwin.tar.gz"
}

windows_takes_trunk_from_its_zip() {
  program release/trunk "echo trunk $TRUNK_VERSION"
  program bin/uname "echo MINGW64_NT-10.0"
  # shellcheck disable=SC2016 # The stand-ins expand them.
  program bin/curl 'echo "$*" >asked; tar -cf "$6" -C release trunk' && program bin/unzip 'tar -xf "$2" -C "$4"'
  need_trunk
  expect "$(trunk --version)" "trunk $TRUNK_VERSION"
  expect "$(sed 's|.*/||' asked)" trunk-x86_64-pc-windows-msvc.zip
}

trunk_is_compiled_where_it_cannot_be_downloaded() {
  program bin/uname "echo Linux"
  program bin/curl "exit 22"
  program bin/cargo 'echo "$*" >asked'
  need_trunk
  expect "$(sed 's/ --root.*//' asked)" "install trunk --version $TRUNK_VERSION --locked"
}

on_a_bare_machine() (
  local machine tool
  machine=$(mktemp -d)
  cd "$machine"
  mkdir bin
  for tool in chmod dirname env gzip mkdir rm sed tar; do ln -s "$(command -v "$tool")" bin/; done
  cp "$REPOSITORY/Cargo.toml" .
  unset FIREFOX CHROMIUM
  HOME=$machine PATH=$machine/bin
  # shellcheck source=scripts/tools.sh
  source "$REPOSITORY/scripts/tools.sh"
  echo "test $1"
  "$1"
  rm -rf "$machine"
)

on_a_bare_machine a_named_browser_is_taken_and_none_is_installed
on_a_bare_machine browsers_are_found_in_applications
on_a_bare_machine apt_is_asked_for_the_package_that_it_has
on_a_bare_machine another_trunk_gives_way_to_the_released_binary
on_a_bare_machine windows_takes_trunk_from_its_zip
on_a_bare_machine trunk_is_compiled_where_it_cannot_be_downloaded
