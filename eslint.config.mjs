import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["*", "!static/", "static/vendor/"] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, htmx: "readonly" } } },
];
