/** The notices as one page. */

import { readFileSync } from "node:fs";
import type { Notice } from "./notices";

const escaped = (text: string) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

export function noticesPage(credit: string, notices: Notice[]): string {
  const entries = notices
    .toSorted((one, other) => one.name.replace("@", "").localeCompare(other.name.replace("@", ""), "en"))
    .map(({ name, license, text }) => {
      const heading = `<summary>${escaped(name)} <small>${escaped(license)}</small></summary>`;
      return `<details>${heading}<pre>${escaped(text.trim())}</pre></details>`;
    });
  return readFileSync("web/notices.html", "utf8")
    .replace("<!-- credit -->", () => escaped(credit))
    .replace("<!-- notices -->", () => [...new Set(entries)].join("\n"));
}
