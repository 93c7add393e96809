/** The folder that the script came from is named for its version. */
export const OWN_VERSION = new URL(import.meta.url).pathname.split("/").at(-2) ?? "";
