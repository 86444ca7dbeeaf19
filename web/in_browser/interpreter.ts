/** Pyodide inside the worker: starting it, adding libraries, and handing it a task. */

import type { Lockfile, PyodideAPI } from "pyodide";
import type { Downloads } from "./downloads.ts";
import { ALL_LIBRARIES, LIBRARIES, type Library, listNames } from "./libraries.ts";
import type { Report, Task } from "./protocol.ts";

/** Written by coursekit/assets/pyodide.py. */
interface Manifest {
  folder: string;
  sizes: Record<string, number>;
  info: Lockfile["info"];
}

// The worker is served from assets/course/in_browser/.
const MANIFEST = new URL("../../python/manifest.json", location.href);
/** Written by coursekit/assets/libraries.py. */
const LIBRARY_SOURCE = new URL("../../libraries/source.json", location.href);
const WASM = "pyodide.asm.wasm";
const STDLIB = "python_stdlib.zip";
const START_FILES = [WASM, STDLIB, "python.pack"];
/** See coursekit/in_browser/unpack.py. */
const PACK_FOLDER = "/packs";
const DATA_FOLDER = "/data";
const ADDED_FOLDER = "/added";
/** On an iPhone, Chrome and Firefox use WebKit, and give other names. */
const IS_WEBKIT = !/(Chrome|Firefox)\//.test(navigator.userAgent);

export class Interpreter {
  #manifest?: Manifest;
  #folder!: URL;
  #pyodide?: PyodideAPI;
  #loaded = new Set<Library>();
  #isRunning = false;
  #lockFile?: URL;
  #dataFiles = new Set<string>();
  #specs = new Map<string, string>();

  constructor(
    private online: boolean,
    private downloads: Downloads,
    private report: (report: Report) => void,
  ) {}

  /** It lists the wheels beside it: at Pyodide's own address, or here if the site has them. */
  async lockFile(): Promise<URL> {
    return this.#lockFile ??= new URL(
      (await this.downloads.json<{ lock: string }>(LIBRARY_SOURCE, "no-cache")).lock,
      LIBRARY_SOURCE,
    );
  }

  async load(libraries: Library[]): Promise<void> {
    const wanted = libraries.filter((library) => !this.#loaded.has(library));
    if (this.#pyodide && !wanted.length) return;
    if (this.#pyodide) this.#tasks.end_session();
    const { sizes, info } = this.#manifest ??= await this.#readManifest();
    const packs = this.#packsFor(wanted);
    const files = [...packs, ...this.#pyodide ? [] : START_FILES];
    this.downloads.expect(files.reduce((sum, name) => sum + sizes[name], 0));
    const fetchPacks = () => Promise.all(packs.map((name) => this.#fetchPack(name)));
    // Python has the line to itself, and then starts while the packs arrive.
    const [fetched] = this.#pyodide ? [await fetchPacks()] : await Promise.all([
      this.downloads.arrival(new URL(WASM, this.#folder)).then(fetchPacks),
      this.#start(info),
    ]);
    packs.forEach((name, index) => {
      this.#write(`${PACK_FOLDER}/${name}`, fetched[index]);
      this.#pyodide!.pyimport("sitecustomize").install(name);
    });
    this.downloads.expect();
    if (this.online) await this.#loadOnline(wanted);
    for (const library of wanted) {
      this.report({ type: "loading", text: `Starting ${listNames([library])}…` });
      this.#tasks.prepare(library);
      this.#loaded.add(library);
    }
  }

  async perform({ added, ...task }: Task): Promise<void> {
    this.downloads.expect();
    const [spec, ...files] = await Promise.all([
      task.spec && this.#readSpec(task.spec),
      ...task.files.map((address) => this.#addDataFile(address)),
    ]);
    const own = await Promise.all((added ?? []).map((file) => this.#addOwnFile(file)));
    const loadable = ALL_LIBRARIES.filter((library) => !this.#loaded.has(library));
    this.report({ type: "running" });
    this.#isRunning = true;
    const { written, ...outcome } = JSON.parse(this.#tasks.perform(
      JSON.stringify({ ...task, files: [...files, ...own], spec, loadable, writes: !!added }),
      (output: string) => this.report({ type: "output", output: JSON.parse(output) }),
    ));
    this.#isRunning = false;
    const { FS, PATH } = this.#pyodide!;
    own.forEach((path) => FS.unlink(path));
    outcome.written = written?.map((path: string) =>
      // With this type, a file is saved and never shown as a page of the site.
      new File([FS.readFile(path)], PATH.basename(path), { type: "application/octet-stream" })
    );
    this.report({ type: "done", outcome });
  }

  hasSpec(address: string): boolean {
    return this.#specs.has(address);
  }

  /** While the reader types, so that the first Check is as quick as the next. */
  prepareChecks(address: string, spec: string): void {
    if (this.hasSpec(address)) return;
    this.#specs.set(address, spec);
    this.#tasks.prepare_checks(spec);
  }

  get #tasks() {
    return this.#pyodide!.pyimport("coursekit.in_browser.tasks");
  }

  /** The large libraries come as wheels, and import much of the standard library. */
  #packsFor(wanted: Library[]): string[] {
    if (this.online) return this.#pyodide ? [] : ["more-python.pack"];
    return wanted.length ? ["numpy.pack"] : [];
  }

  async #readManifest(): Promise<Manifest> {
    const manifest = await this.downloads.json<Manifest>(MANIFEST, "no-cache");
    this.#folder = new URL(`${manifest.folder}/`, MANIFEST);
    for (const [name, size] of Object.entries(manifest.sizes)) {
      this.downloads.sizes.set(new URL(name, this.#folder).href, size);
    }
    return manifest;
  }

  async #start(info: Lockfile["info"]): Promise<void> {
    [this.#pyodide] = await Promise.all([
      this.#loadPyodide(info, this.#fetchPack("python.pack")),
      this.#import("pyodide.asm.mjs"), // Pyodide would ask for it only after its loader has come.
    ]);
    this.downloads.tell();
    // WebKit ends a worker only while it runs JavaScript, so a stopped loop would go on for ever.
    // Nothing writes to this buffer, but Python now calls JavaScript regularly to look at it.
    // With a proxy, WebKit notices at once. With a plain array, it can take seconds.
    if (IS_WEBKIT) this.#pyodide.setInterruptBuffer(new Proxy([0], {}) as unknown as Int32Array);
    this.#pyodide.registerJsModule("course_worker", {
      fetch_pack: (name: string) => {
        this.#write(`${PACK_FOLDER}/${name}`, this.downloads.block(new URL(name, this.#folder)));
        if (this.#isRunning) this.report({ type: "running" });
      },
    });
  }

  async #loadPyodide(info: Lockfile["info"], pack: Promise<Uint8Array>): Promise<PyodideAPI> {
    const { loadPyodide } = await this.#import<typeof import("pyodide")>("pyodide.mjs");
    const lockFile = this.online ? await this.lockFile() : undefined;
    const packages = lockFile
      ? { lockFileURL: lockFile.href }
      : { lockFileContents: { info, packages: {} } };
    // Pyodide calls fsInit while it still waits for these, and they may stall.
    const arrivals = [new URL(STDLIB, this.#folder), lockFile].map((address) =>
      address && this.downloads.arrival(address)
    );
    return await loadPyodide({
      indexURL: this.#folder.href,
      ...packages,
      fsInit: async (FS) => {
        FS.mkdirTree(PACK_FOLDER);
        FS.writeFile(`${PACK_FOLDER}/python.pack`, await pack);
        await Promise.all(arrivals);
        // While Python starts, no download can report. That must not count as a stall.
        this.report({ type: "loading", text: "Starting Python…" });
      },
    });
  }

  async #loadOnline(libraries: Library[]): Promise<void> {
    // loadPackage never throws for a package that it could not install.
    const errors: string[] = [];
    await this.#pyodide!.loadPackage(libraries.map((library) => LIBRARIES[library].name), {
      checkIntegrity: true,
      messageCallback: () => {},
      errorCallback: (message) => errors.push(message),
    });
    if (errors.length) throw new Error(errors.join(" "));
  }

  #import<Module>(name: string): Promise<Module> {
    return this.downloads.module(new URL(name, this.#folder));
  }

  #fetchPack(name: string): Promise<Uint8Array> {
    return this.downloads.bytes(new URL(name, this.#folder));
  }

  async #addDataFile(address: string): Promise<string> {
    const path = `${DATA_FOLDER}/${decodeURIComponent(address.split("/").at(-1)!)}`;
    if (!this.#dataFiles.has(path)) {
      this.#write(path, await this.downloads.bytes(new URL(address)));
      this.#dataFiles.add(path);
    }
    return path;
  }

  async #addOwnFile(file: File): Promise<string> {
    const path = `${ADDED_FOLDER}/${file.name}`;
    this.#write(path, new Uint8Array(await file.arrayBuffer()));
    return path;
  }

  async #readSpec(address: string): Promise<string> {
    if (!this.#specs.has(address)) {
      this.#specs.set(address, JSON.stringify(await this.downloads.json(new URL(address))));
    }
    return this.#specs.get(address)!;
  }

  #write(path: string, content: Uint8Array): void {
    const { FS, PATH } = this.#pyodide!;
    FS.mkdirTree(PATH.dirname(path));
    FS.writeFile(path, content);
  }
}
