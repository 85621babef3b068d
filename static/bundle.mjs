// Bundles scripts and style sheets. esbuild's own module knows where its program is on each system.
//   node bundle.mjs OUT_FOLDER ENTRY...
import { build } from "esbuild";

const [outdir, ...entryPoints] = process.argv.slice(2);
await build({
  entryPoints,
  outdir,
  bundle: true,
  minify: true,
  format: "esm",
  loader: { ".woff2": "file" },
  assetNames: "[name]",
  entryNames: "[name]",
});
