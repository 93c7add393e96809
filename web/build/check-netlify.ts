/** Reads `netlify.toml` with Netlify's own parser, which drops a rule that it cannot use with only a warning. */

import { strict as assert } from "node:assert";
import { readFileSync } from "node:fs";
import { resolveConfig } from "@netlify/config";

const { config } = await resolveConfig({ cwd: process.cwd(), offline: true, branch: "main" });
const written = readFileSync("netlify.toml", "utf8").match(/^for = .*/gm) ?? [];
assert.deepEqual(
  config.headers.map((rule: { for: string }) => `for = "${rule.for}"`),
  written,
);
assert.equal(config.build.command, "make dist");
console.log(`netlify.toml: ${written.length} header rules`);
