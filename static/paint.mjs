// Paints an SVG file as a PNG of a given width, for icons and link previews, which cannot be SVG.
//   node paint.mjs IN_SVG OUT_PNG WIDTH
import { readFileSync, writeFileSync } from "node:fs";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

const inModules = (path) => readFileSync(new URL(`node_modules/${path}`, import.meta.url));
await initWasm(inModules("@resvg/resvg-wasm/index_bg.wasm"));
const fontBuffers = ["fraunces", "source-sans-3"].map((name) =>
  inModules(`@fontsource-variable/${name}/files/${name}-latin-wght-normal.woff2`),
);

const [source, target, width] = process.argv.slice(2);
const options = { fitTo: { mode: "width", value: Number(width) }, font: { fontBuffers } };
writeFileSync(target, new Resvg(readFileSync(source, "utf8"), options).render().asPng());
