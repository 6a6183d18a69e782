// Fills dist/ with all that the .vsix holds beside its static files: code, examples and the wheel.

import { execFileSync } from "node:child_process";
import { cpSync, rmSync } from "node:fs";
import { build } from "esbuild";

const shared = { bundle: true, minify: true, logLevel: "warning" };

rmSync("dist", { recursive: true, force: true });
await build({
  ...shared,
  entryPoints: ["src/host/extension.ts"],
  outdir: "dist",
  platform: "node",
  target: "node20",
  external: ["vscode"],
});
await build({
  ...shared,
  entryPoints: ["src/panel/main.tsx"],
  outdir: "dist/panel",
  target: "chrome122",
  loader: { ".ttf": "file" },
});
cpSync("../examples", "dist/examples", {
  recursive: true,
  filter: (file) => file.endsWith("examples") || file.endsWith(".m"),
});
execFileSync(
  "python",
  [
    "-m",
    "pip",
    "wheel",
    "-q",
    "--disable-pip-version-check",
    "--no-deps",
    "-w",
    "dist/wheel",
    "..",
  ],
  { stdio: "inherit" },
);
