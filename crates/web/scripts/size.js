// Fails if the built site is too large a download.

import { brotliCompressSync, gzipSync } from "node:zlib";
import { builtSite } from "../tests/browser/support/host.js";

const MOST_KILOBYTES = 1200;

const files = [...builtSite().values()];
const size = (compress) => files.reduce((sum, it) => sum + compress(it).length, 0) / 1000;
const [gzip, brotli] = [gzipSync, brotliCompressSync].map(size);
console.log(`All files: ${gzip.toFixed(1)} kB with gzip, ${brotli.toFixed(1)} kB with Brotli`);
if (gzip >= MOST_KILOBYTES) {
  console.error(`The site must stay under ${MOST_KILOBYTES} kB with gzip.`);
  process.exitCode = 1;
}
