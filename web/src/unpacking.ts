/** Hosts do not compress archives, so the build has. A worker unpacks them while the page gets on with starting. */

import { decompress } from "fzstd";

type Bytes = Uint8Array<ArrayBuffer>;

export class Unpacker {
  private worker?: Worker;
  /** A sandboxed frame can have no worker. */
  private readonly hasFailed = new Promise<null>((failed) => {
    this.worker = new Worker(new URL("unpacking-worker.js", import.meta.url));
    this.worker.onerror = () => failed(null);
  }).catch(() => null);

  async unpack(archive: Bytes): Promise<Bytes> {
    const { port1, port2 } = new MessageChannel();
    const answer = new Promise<Bytes | null>((heard) => {
      port1.onmessage = ({ data }) => heard(data);
    });
    this.worker?.postMessage(archive, [port2]);
    const content = await Promise.race([answer, this.hasFailed]);
    port1.close();
    return content ?? (decompress(archive) as Bytes);
  }

  stop(): void {
    this.worker?.terminate();
  }
}
