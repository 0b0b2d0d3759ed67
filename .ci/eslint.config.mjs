import js from "@eslint/js";

export default [
  js.configs.recommended,
  // The scripts share their names without imports, and the type checker finds one that is not defined.
  { languageOptions: { sourceType: "script" }, rules: { "no-undef": "off" } },
];
