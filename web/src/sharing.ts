/** What only the browser can do with something shared: the clipboard, the share sheet, QR codes and PNG. */

import { renderSVG } from "uqr";
import { notify } from "./notice";
import { asBase64, withPicture } from "./pictures";

/** Safari draws no canvas larger than this. */
const MOST_PIXELS = 16_000_000;

export function listenForSharing(): void {
  document.documentElement.toggleAttribute("data-can-share", "share" in navigator);
  document.addEventListener("click", ({ target }) => {
    const { copy, share, text } = (target as Element).closest?.("button")?.dataset ?? {};
    const field = document.getElementById(copy ?? share ?? "") as HTMLTextAreaElement | null;
    if (share && field) navigator.share({ url: field.value }).catch(() => {});
    else if (text || field) void toClipboard(text ?? field?.value ?? "", field);
  });
  customElements.define(
    "qr-code",
    class extends HTMLElement {
      static observedAttributes = ["data-text"];

      attributeChangedCallback(): void {
        const root = this.shadowRoot ?? this.attachShadow({ mode: "open" });
        root.innerHTML = renderSVG(this.dataset.text ?? "", { border: 3 });
      }
    },
  );
}

async function toClipboard(text: string, field: HTMLTextAreaElement | null): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify({ text: "Copied.", bad: false });
  } catch {
    field?.select();
    notify({ text: "This browser would not copy it. Copy it from the box.", bad: true });
  }
}

/** Python gives a picture as SVG, and a background as a mark. */
export async function finished(name: string, text: string): Promise<string | Blob> {
  const lost = () => notify({ text: "The map’s picture is damaged or missing, so the file leaves it out.", bad: true });
  if (name.endsWith(".png")) return rasterised(await withPicture(text, lost));
  if (!name.endsWith(".dd2vtt")) return withPicture(text, lost);
  const map = JSON.parse(text);
  return JSON.stringify({ ...map, image: await asBase64(await rasterised(await withPicture(map.image, lost))) });
}

async function rasterised(svg: string): Promise<Blob> {
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / image.width / image.height));
  const canvas = new OffscreenCanvas(Math.floor(image.width * scale), Math.floor(image.height * scale));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
