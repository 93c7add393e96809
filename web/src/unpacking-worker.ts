/** Answers each Zstandard archive with its content, or with null if it is damaged. */

import { decompress } from "fzstd";

addEventListener("message", ({ data, ports: [port] }: MessageEvent<Uint8Array>) => {
  try {
    const content = decompress(data);
    port?.postMessage(content, [content.buffer]);
  } catch {
    port?.postMessage(null);
  }
});
