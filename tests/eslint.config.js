import js from "@eslint/js";
import globals from "globals";

export default [
    js.configs.recommended,
    { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
    { files: ["web/**"], languageOptions: { globals: globals.browser } },
    { files: ["src/hosts/module/**", "src/hosts/process/**"], languageOptions: { globals: globals["shared-node-browser"] } },
    { files: ["scripts/**"], languageOptions: { globals: globals.node } },
    // Tests send functions to the page.
    { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
