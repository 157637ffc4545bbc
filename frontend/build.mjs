// Bundles each frontend/<page>/index.ts into vector_app/static/dist/<page>.js, and its CSS into <page>.css.
// An argument names another folder to write to.

import { existsSync, readdirSync } from "node:fs";
import { build } from "esbuild";

const entries = readdirSync("frontend")
  .map((page) => ({ in: `frontend/${page}/index.ts`, out: page }))
  .filter((entry) => existsSync(entry.in));

await build({
  entryPoints: entries,
  outdir: process.argv[2] ?? "vector_app/static/dist",
  assetNames: "assets/[name]",
  loader: { ".svg": "file", ".woff2": "file" },
  bundle: true,
  minify: true,
  target: ["chrome123", "firefox121", "safari17.5"],
  logLevel: "warning",
}).catch(() => process.exit(1));
