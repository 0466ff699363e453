import js from "@eslint/js";
import globals from "globals";

/** One step on each line, and `if` for every choice of what to do. */
const PLAIN_STYLE = {
  curly: ["error", "multi-line", "consistent"],
  "logical-assignment-operators": ["error", "never"],
  "no-cond-assign": ["error", "always"],
  "no-implicit-coercion": "error",
  "no-multi-assign": "error",
  "no-nested-ternary": "error",
  "no-return-assign": ["error", "always"],
  "no-sequences": ["error", { allowInParentheses: false }],
  "no-unused-expressions": ["error", { ignoreDirectives: true }],
  "no-void": "error",
  "one-var": ["error", "never"],
  "no-restricted-syntax": [
    "error",
    {
      selector: "VariableDeclarator[id.type='ArrayPattern'][init.type='ArrayExpression']",
      message: "Declare each of these on its own line.",
    },
    {
      selector: "AssignmentExpression[left.type='ArrayPattern'][right.type='ArrayExpression']",
      message: "Assign each of these on its own line.",
    },
  ],
};

export default [
  { ignores: [".venv", "_build", "build", "handouts"] },
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.worker } },
    rules: { eqeqeq: "error", "no-shadow": "error", "prefer-const": "error", ...PLAIN_STYLE },
  },
];
