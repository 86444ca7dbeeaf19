/** The worker's downloads, with progress and with failures that are heard. */

import type { Report } from "./protocol.ts";

export const plainFetch = globalThis.fetch.bind(globalThis);
const REPORT_MILLISECONDS = 100;
/** A blocking download shows no progress, so this is for the whole of it: about a megabyte. */
const BLOCKING_SECONDS = 60;

/** A network's filter or sign-in page answers with success. No file of ours is a web page. */
function isWebPage(start: Uint8Array): boolean {
  return /^\s*<(?!\?xml)/.test(new TextDecoder().decode(start.subarray(0, 1000)));
}

export class Downloads {
  /** By address. A file of a known size must have that size. */
  readonly sizes = new Map<string, number>();
  /** Addresses for which the browser's own copy must not be used. */
  distrusted: string[] = [];
  hasFailed = false;
  readonly #underWay = new Set<URL>();
  readonly #onArrival = new Map<string, () => void>();
  #received = 0;
  #expected?: number;
  #reportedAt = 0;

  constructor(private report: (report: Report) => void) {}

  /** Count afresh, towards this many bytes if their number is known. */
  expect(bytes?: number): void {
    this.#received = 0;
    this.#expected = bytes;
  }

  /** The moment when a file that is yet to be asked for has all come. */
  arrival(address: URL): Promise<void> {
    return new Promise((resolve) => this.#onArrival.set(address.href, resolve));
  }

  /** Pyodide's own loader hangs on some failed downloads, and passes over others in silence. */
  takeOverFetch(): void {
    globalThis.fetch = async (input, options) => {
      const address = new URL(input as string | URL, location.href);
      const response = await this.fetch(address);
      if (address.pathname.endsWith(".json")) {
        await response.clone().json().catch(() => this.#fail(address));
      }
      if (!options?.integrity) return response;
      // Given a hash, fetch shows nothing until the last byte. So the hash is checked afterwards.
      const copy = URL.createObjectURL(await response.blob());
      return plainFetch(copy, options)
        .catch(() => this.#fail(address))
        .finally(() => URL.revokeObjectURL(copy));
    };
  }

  async fetch(address: URL, cache: RequestCache = "default"): Promise<Response> {
    const size = this.sizes.get(address.href);
    const fail = () => this.#fail(address);
    if (this.distrusted.includes(address.href)) cache = "reload";
    this.#begin(address);
    const response = await plainFetch(address, { cache }).catch(fail);
    const isHtml = response.headers.get("Content-Type")?.startsWith("text/html");
    if (!response.ok || !response.body || (isHtml && size === undefined)) fail();
    const reader = response.body!.getReader();
    let length = 0;
    const pull = async (stream: ReadableStreamDefaultController) => {
      const { value } = await reader.read().catch(fail);
      if (value) {
        if (!length && isWebPage(value)) fail();
        length += value.length;
        this.#count(value.length);
        return stream.enqueue(value);
      }
      if (size === undefined ? !length : length !== size) fail();
      this.#end(address);
      stream.close();
    };
    // Set here because a plain server may not know the type, without which nothing compiles.
    const type = address.pathname.endsWith(".wasm") ? "application/wasm" : "";
    const body = new ReadableStream({ pull }, { highWaterMark: Infinity });
    return new Response(body, { headers: { "Content-Type": type } });
  }

  async bytes(address: URL, cache?: RequestCache): Promise<Uint8Array> {
    return new Uint8Array(await (await this.fetch(address, cache)).arrayBuffer());
  }

  async json<Value>(address: URL, cache?: RequestCache): Promise<Value> {
    return await (await this.fetch(address, cache)).json().catch(() => this.#fail(address));
  }

  async module<Module>(address: URL): Promise<Module> {
    if (this.distrusted.includes(address.href)) await this.bytes(address);
    this.#begin(address);
    const module = await import(address.href).catch(() => this.#fail(address));
    this.#end(address);
    return module;
  }

  /** For Python in the middle of an import, which cannot wait in any other way. */
  block(address: URL): Uint8Array {
    const text = "Loading more of Python";
    this.report({ type: "loading", text, awaited: address.href, seconds: BLOCKING_SECONDS });
    const request = new XMLHttpRequest();
    const fresh = this.distrusted.includes(address.href) ? `?${Date.now()}` : "";
    request.open("GET", address + fresh, false);
    request.responseType = "arraybuffer";
    try {
      request.send();
    } catch {
      this.#fail(address);
    }
    if (request.response?.byteLength !== this.sizes.get(address.href)) this.#fail(address);
    this.report({ type: "loading", text });
    return new Uint8Array(request.response);
  }

  #fail(address: URL): never {
    this.hasFailed = true;
    this.report({ type: "undelivered", address: address.href });
    throw new Error(`Could not download ${address}`);
  }

  #begin(address: URL): void {
    this.#underWay.add(address);
    this.tell();
  }

  #end(address: URL): void {
    this.#underWay.delete(address);
    this.#onArrival.get(address.href)?.();
    this.tell();
  }

  #count(bytes: number): void {
    this.#received += bytes;
    if (performance.now() - this.#reportedAt > REPORT_MILLISECONDS) this.tell();
  }

  tell(): void {
    this.#reportedAt = performance.now();
    const fraction = this.#expected && Math.min(1, this.#received / this.#expected);
    const megabytes = `${(this.#received / 1e6).toFixed(1)} MB`;
    const text = `Loading Python: ${fraction ? `${Math.round(fraction * 100)}%` : megabytes}`;
    const [awaited] = this.#underWay;
    this.report({ type: "loading", text, fraction, awaited: awaited?.href });
  }
}
