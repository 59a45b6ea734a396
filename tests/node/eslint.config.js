// For all the repository's JavaScript. `.ci/lint` runs it from the root.
import js from "@eslint/js";
import globals from "globals";

export default [js.configs.recommended, { languageOptions: { globals: { ...globals.browser, ...globals.node } } }];
