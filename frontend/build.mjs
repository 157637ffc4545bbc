// Bundles each frontend/<page>/index.ts into vector_app/static/dist/<page>.js, and its CSS into <page>.css.
// An argument names another folder to write to.

import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const outdir = process.argv[2] ?? "vector_app/static/dist";
const entries = readdirSync("frontend")
  .map((page) => ({ in: `frontend/${page}/index.ts`, out: page }))
  .filter((entry) => existsSync(entry.in));

const { metafile } = await build({
  entryPoints: entries,
  outdir,
  assetNames: "assets/[name]",
  loader: { ".svg": "file", ".woff2": "file" },
  bundle: true,
  minify: true,
  metafile: true,
  target: ["chrome123", "firefox121", "safari17.5"],
  logLevel: "warning",
}).catch(() => process.exit(1));

// The licences of the bundled packages ask to be passed on with them.
const packages = Object.keys(metafile.inputs).flatMap(
  (path) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? [],
);
const licences = [...new Set(packages)].sort().flatMap((folder) =>
  readdirSync(folder)
    .filter((name) => /^licen[cs]e/i.test(name))
    .map((name) => `${folder.replace("node_modules/", "")}\n\n${readFileSync(`${folder}/${name}`, "utf8")}`),
);
writeFileSync(`${outdir}/licences.txt`, licences.join("\n\n"));
