// Reports the gzipped size of the site's files.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "./server.js";

/** A file belongs to the first group that it matches. */
const GROUPS = [
  ["on demand", /^on-demand/],
  ["wasm", /\.wasm$/],
  ["HTML, CSS and JS", /\.(html|css|js)$/],
  ["fonts", /\.woff2$/],
  ["icons and the rest", /./],
];

const files = readdirSync(DIST, { recursive: true }).filter((file) =>
  statSync(join(DIST, file)).isFile(),
);
const kilobytes = (file) => gzipSync(readFileSync(join(DIST, file))).length / 1000;

for (const group of GROUPS) {
  const members = files.filter((file) => GROUPS.find(([, names]) => names.test(file)) === group);
  const total = members.reduce((sum, file) => sum + kilobytes(file), 0);
  console.log(`Gzipped, ${group[0]}: ${total.toFixed(0)} KB in ${members.length} files`);
  if (group[0] === "wasm")
    for (const file of members) console.log(`  ${file}: ${kilobytes(file).toFixed(0)} KB`);
}
