/** The zip library, on the browser's own compression. It is fetched when a backup first needs it. */

import { configure } from "@zip.js/zip.js/lib/zip-core-custom.js";

configure({ useWebWorkers: false });

export { BlobReader, TextReader, TextWriter, ZipReader, ZipWriter } from "@zip.js/zip.js/lib/zip-core-custom.js";
