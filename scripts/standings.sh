#!/bin/sh
# Prints the agents' results in docs/agents.md, and the arena's times in docs/figures.md.
set -eu
cargo build --quiet --locked --release --bin wumpus
arena() {
  printf '\nwumpus arena %s\n' "$*"
  bash -c 'TIMEFORMAT="  %R s"; time target/release/wumpus arena "$@"' arena "$@" | grep -E '^[a-z]|mean  |given up|wins  |deaths  '
}
for agent in optimal cautious expert; do
  arena --agent "$agent" --all
done
arena --agent optimal,expert,cautious --rules textbook --games 100000
arena --agent classroom,random --games 5000
arena --agent classroom,random --rules textbook --games 5000
arena --agent expert --rules yob --games 500
