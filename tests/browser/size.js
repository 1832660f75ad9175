// Checks the gzipped size of what must load before play.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "./server.js";

const BUDGETS = [
  // The worker, the other screens and the service worker load after play has begun.
  [
    "HTML, CSS, JS and wasm",
    /^(?!analyst|worker\.js|extras|sw\.js|on-demand).*\.(html|css|js|wasm)$/,
    295_000,
  ],
  ["fonts", /\.woff2$/, 60_000],
];

for (const [name, pattern, budget] of BUDGETS) {
  const files = readdirSync(DIST, { recursive: true }).filter((file) => pattern.test(file));
  const bytes = files.reduce(
    (sum, file) => sum + gzipSync(readFileSync(join(DIST, file))).length,
    0,
  );
  console.log(`${name}: ${bytes} bytes gzipped in ${files.length} files, of ${budget} allowed`);
  if (bytes > budget || files.length === 0) process.exitCode = 1;
}
