#!/bin/sh
# try-program.sh PROGRAM: has an installed terminal program play a liar's cave, mark a zipped class and write worksheets.
set -eu
program=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Each round replays the moves so far, and adds the one that the hint then gives.
: >"$work/moves"
while
  state=$("$program" play --rules chalk --level 7 --seed 1 --json --analyse <"$work/moves" | tail -n 1)
  best=$(echo "$state" | sed -n 's/.*"best":"\([^"]*\)".*/\1/p')
  [ -n "$best" ] && [ "$(wc -l <"$work/moves")" -lt 100 ]
do
  echo "$best" >>"$work/moves"
done
echo "$state" | grep -o '"laws":\["liar"\]'
echo "$state" | grep -o '"outcome":"escaped"'

python=python3
set --
if [ "${OS:-}" = Windows_NT ]; then
  python=python
  set -- --unconfined
fi
mkdir "$work/class"
cp -R "$(dirname "$0")/../tests/data/class/uci-python" "$work/class"
cp -R "$work/class/uci-python" "$work/class/twin"
"$python" -m zipfile -c "$work/class.zip" "$work/class"/*
"$program" arena --course uci --submissions "$work/class.zip" --games 20 --seed 1 --out "$work/marks" "$@"
grep '^uci-python,-762.250,' "$work/marks/marks.csv"

printf 'Ada Vole\nBo Toad\n' >"$work/roster.txt"
"$program" exercises --roster "$work/roster.txt" --out "$work/sheets"
[ "$(grep -c '^Bo Toad,' "$work/sheets/key.csv")" = 6 ]
