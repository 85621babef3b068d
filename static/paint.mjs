// Paints an SVG file at a given width.
//   node paint.mjs IN_SVG OUT WIDTH png|webp
import { readFileSync, writeFileSync } from "node:fs";
import encodeWebp, { init as initWebp } from "@jsquash/webp/encode.js";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

const inModules = (path) => readFileSync(new URL(`node_modules/${path}`, import.meta.url));
await initWasm(inModules("@resvg/resvg-wasm/index_bg.wasm"));
const fontBuffers = ["fraunces", "source-sans-3"].map((name) =>
  inModules(`@fontsource-variable/${name}/files/${name}-latin-wght-normal.woff2`),
);

const [source, target, width, format] = process.argv.slice(2);
const options = { fitTo: { mode: "width", value: Number(width) }, font: { fontBuffers } };
const image = new Resvg(readFileSync(source, "utf8"), options).render();
if (format === "webp") {
  await initWebp(new WebAssembly.Module(inModules("@jsquash/webp/codec/enc/webp_enc_simd.wasm")));
  const pixels = { data: image.pixels, width: image.width, height: image.height };
  writeFileSync(target, Buffer.from(await encodeWebp(pixels, { quality: 72, use_sharp_yuv: 1 })));
} else {
  writeFileSync(target, image.asPng());
}
