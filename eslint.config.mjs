import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv/", "probesite-runs/", "examples/ticket-app/dist/"] },
  js.configs.recommended,
  {
    files: ["static/**/*.js", "probesite/**/*.js", "tools/*.js", "templates/starters/*.js"],
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  { files: ["examples/*.mjs", "examples/ticket-app/*.js"], languageOptions: { globals: globals.nodeBuiltin } },
  // Classic scripts, which must run before the page that they watch or cover.
  {
    files: ["static/{recorder,proxy}/*.js", "static/traps/{modal,window}.js", "static/dashboard/rebuild.js", "static/apps/saved/*.js"],
    languageOptions: { sourceType: "script" },
  },
];
