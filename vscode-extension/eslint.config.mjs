import js from "@eslint/js";
import typescript from "typescript-eslint";

export default typescript.config({
  files: ["src/**/*.ts", "src/**/*.tsx"],
  extends: [js.configs.recommended, typescript.configs.recommendedTypeChecked],
  languageOptions: { parserOptions: { projectService: true } },
  rules: {
    eqeqeq: "error",
    "no-restricted-syntax": [
      "error",
      {
        selector: "[name=/^(innerHTML|outerHTML|insertAdjacentHTML|dangerouslySetInnerHTML)$/]",
        message: "A program's values are text, never markup.",
      },
    ],
  },
});
