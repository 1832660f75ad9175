#!/bin/sh
# try-program.sh PROGRAM: has an installed terminal program play a chalk cave and grade a submission.
set -eu
program=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Each round replays the moves so far, and adds the one that the hint then gives.
: >"$work/moves"
while
  state=$("$program" play --rules chalk --level 3 --seed 1 --json --analyse <"$work/moves" | tail -n 1)
  best=$(echo "$state" | sed -n 's/.*"best":"\([^"]*\)".*/\1/p')
  [ -n "$best" ] && [ "$(wc -l <"$work/moves")" -lt 100 ]
do
  echo "$best" >>"$work/moves"
done
echo "$state" | grep -o '"outcome":"escaped"'

mkdir "$work/class"
cp -R "$(dirname "$0")/../tests/data/class/uci-python" "$work/class"
set -- arena --course uci --submissions "$work/class" --games 20 --seed 1 --out "$work/marks"
if [ "${OS:-}" = Windows_NT ]; then set -- "$@" --unconfined; fi
"$program" "$@"
grep '^uci-python,-762.250,' "$work/marks/marks.csv"
