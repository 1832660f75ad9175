import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["static/worker.js"], languageOptions: { globals: globals.worker } },
  { files: ["static/boot.js"], languageOptions: { globals: globals.browser } },
  {
    files: ["static/sw.js"],
    languageOptions: { globals: globals.serviceworker, sourceType: "script" },
  },
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
