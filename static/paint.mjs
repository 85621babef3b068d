// Paints FOLDER/in.svg at a given width, as FOLDER/out/png, FOLDER/out/webp or both.
//   node paint.mjs FOLDER WIDTH png|webp...
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import encodeWebp, { init as initWebp } from "@jsquash/webp/encode.js";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

const inModules = (path) => readFileSync(new URL(`node_modules/${path}`, import.meta.url));
await initWasm(inModules("@resvg/resvg-wasm/index_bg.wasm"));
const fontBuffers = ["fraunces", "source-sans-3"].map((name) =>
  inModules(`@fontsource-variable/${name}/files/${name}-latin-wght-normal.woff2`),
);

const [folder, width, ...formats] = process.argv.slice(2);
const options = { fitTo: { mode: "width", value: Number(width) }, font: { fontBuffers } };
const image = new Resvg(readFileSync(join(folder, "in.svg"), "utf8"), options).render();
if (formats.includes("png")) writeFileSync(join(folder, "out", "png"), image.asPng());
if (formats.includes("webp")) {
  await initWebp(new WebAssembly.Module(inModules("@jsquash/webp/codec/enc/webp_enc_simd.wasm")));
  const pixels = { data: image.pixels, width: image.width, height: image.height };
  writeFileSync(join(folder, "out", "webp"), Buffer.from(await encodeWebp(pixels, { quality: 72, use_sharp_yuv: 1 })));
}
