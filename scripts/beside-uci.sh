#!/bin/bash
# beside-uci.sh ENGINE CLASS: times the arena and UCI's own Python engine on a class, over 1,000 worlds.
# ENGINE is that course's Wumpus_World_Python_Shell/src, and each folder in CLASS holds one MyAI.py.
set -euo pipefail
engine=$1 class=$2
cargo build --quiet --locked --release --bin wumpus
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
target/release/wumpus deal --count 1000 --size 4-7 --format uci --seed 1 --out "$work/worlds"
mkdir "$work/class"
for student in "$class"/*; do
  agent=$(find -L "$student" -name MyAI.py | sort | sed -n 1p)
  copy="$work/class/$(basename "$student")"
  cp -r "$(dirname "$agent")" "$copy"
  cp "$engine"/{Main,World,Agent,RandomAI,ManualAI}.py "$copy"
done

engines() {
  printf '%s/Main.py\0' "$work"/class/* | xargs -0 -P "$1" -I {} python3 {} -f "$work/worlds" >/dev/null
}
TIMEFORMAT="  %R s"
echo "UCI's engine, one student after another"
time engines 1
echo "UCI's engine, two at a time"
time engines 2
echo "The arena, with feedback"
time target/release/wumpus arena --course uci --submissions "$work/class" --worlds "$work/worlds" \
  --threads 2 --out "$work/marks" >/dev/null
mkdir "$work/tenfold"
for student in "$work"/class/*; do
  for copy in {0..9}; do cp -r "$student" "$work/tenfold/$(basename "$student")-$copy"; done
done
echo "The arena, on ten times the class"
time target/release/wumpus arena --course uci --submissions "$work/tenfold" --worlds "$work/worlds" \
  --threads 2 --out "$work/more marks" >/dev/null
