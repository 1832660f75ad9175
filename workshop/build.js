// Bundles the workshop's JavaScript into dist/, beside a copy of Python.
import { copyFileSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

process.chdir(fileURLToPath(new URL(".", import.meta.url)));
const { version } = JSON.parse(readFileSync("node_modules/pyodide/package.json", "utf8"));
const PYTHON = {
  // Its version is in its name, so that no cache can mix two.
  folder: `python-${version}/`,
  files: [
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
  ],
  bytes: 0,
  gzipped: 0,
};

rmSync("dist", { recursive: true, force: true });
mkdirSync(`dist/${PYTHON.folder}`, { recursive: true });
for (const file of PYTHON.files) {
  const contents = readFileSync(`node_modules/pyodide/${file}`);
  copyFileSync(`node_modules/pyodide/${file}`, `dist/${PYTHON.folder}${file}`);
  PYTHON.bytes += contents.length;
  PYTHON.gzipped += gzipSync(contents).length;
}
await build({
  absWorkingDir: process.cwd(),
  entryPoints: ["page.js", "worker.js"],
  outdir: "dist",
  bundle: true,
  minify: true,
  format: "esm",
  loader: { ".py": "text" },
  define: { PYTHON: JSON.stringify(PYTHON) },
});
