import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["bindings", "test-results", "site/vendor"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  { languageOptions: { globals: globals.browser } },
  { files: ["site/worker.js"], languageOptions: { globals: globals.serviceworker } },
  { ignores: ["site/**"], languageOptions: { globals: globals.node } },
];
