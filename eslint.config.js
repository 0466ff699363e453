import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv", "_build", "build", "handouts"] },
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.worker } },
    rules: { eqeqeq: "error", "no-shadow": "error", "prefer-const": "error" },
  },
];
