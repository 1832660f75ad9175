import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    files: ["static/start-analyst.js", "workshop/worker.js"],
    languageOptions: { globals: globals.worker },
  },
  {
    files: ["static/boot.js", "workshop/{page,editor}.js"],
    languageOptions: { globals: globals.browser },
  },
  {
    files: ["static/sw.js"],
    languageOptions: { globals: globals.serviceworker, sourceType: "script" },
  },
  {
    files: ["tests/**", "workshop/build.js", "scripts/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
