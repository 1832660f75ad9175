/** How a chalk cave's proof may end, and the line that then makes its move. */
export const PROOF_ENDINGS = [
  [/^.*So (\w\d) is safe\.$/, "enter $1"],
  [/^.*So (\w\d) is a pit\.$/, "plank $1"],
  [/^.* (\w+) is the liar\.$/, "accuse $1"],
  [/^.*a shot (\w+) from (\w\d) must hit\.$/, "go to $2, shoot $1"],
];
