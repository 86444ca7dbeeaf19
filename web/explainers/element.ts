/** <course-explainer>: fetches its states, and the player with Vega, as it nears the screen. */
import { button, element, siteRoot } from "../page.ts";
import { scriptAddress } from "../scripts.ts";

const NEAR = "500px";
const PATIENCE_MS = 15_000;
const LOADING = "Loading the controls…";
const FAILED = "The controls could not be loaded, so this is a still picture. ";

type State = "loading" | "failed" | "live";
let player: typeof import("./player.ts") | undefined;
let failures = 0;

async function loadPlayer(): Promise<typeof import("./player.ts")> {
  return player ??= await import(scriptAddress("explainers/player.js", failures));
}

class CourseExplainer extends HTMLElement {
  #leaving = new AbortController();
  #attempt = new AbortController();
  readonly #notice = element("p", { class: "explainer-notice", "aria-live": "polite" });

  connectedCallback(): void {
    const { signal } = this.#leaving = new AbortController();
    this.querySelector(".explainer-reading")?.append(this.#notice);
    this.#enter("loading");
    const begin = () => {
      watcher.disconnect();
      waiting.abort();
      this.#load();
    };
    const waiting = new AbortController();
    const watcher = new IntersectionObserver((entries) => {
      if (entries.some((entry) => entry.isIntersecting)) begin();
    }, { rootMargin: NEAR });
    watcher.observe(this);
    // Tab would pass over controls that are still disabled.
    addEventListener("keydown", ({ key }) => key === "Tab" && begin(), { signal: waiting.signal });
    signal.addEventListener("abort", () => {
      watcher.disconnect();
      waiting.abort();
      this.#attempt.abort();
    });
  }

  disconnectedCallback(): void {
    this.#leaving.abort();
  }

  async #load(): Promise<void> {
    this.#attempt.abort();
    const { signal } = this.#attempt = new AbortController();
    const giveUp = () => {
      if (signal.aborted) return;
      failures++;
      this.#enter("failed");
    };
    // The downloads go on after this, so on a slow line the explainer still comes to life.
    const timer = setTimeout(giveUp, PATIENCE_MS);
    this.#enter("loading");
    try {
      // Without "reload", a new try would wait behind the old one, or get a filter's page again.
      const cache = failures ? "reload" : "default";
      const [{ Player }, script] = await Promise.all([
        loadPlayer(),
        fetch(new URL(this.dataset.script!, siteRoot), { signal, cache }).then((r) => r.json()),
      ]);
      signal.throwIfAborted();
      this.#enter("loading"); // A failed explainer has no room to draw in.
      await new Player(this, script, this.#leaving.signal).start();
      this.#enter("live");
    } catch {
      giveUp();
    } finally {
      clearTimeout(timer);
    }
  }

  /** Until it is live nothing can be moved, so the still always shows what the controls say. */
  #enter(state: State): void {
    this.dataset.state = state;
    for (const control of this.querySelectorAll<HTMLInputElement>("input, [data-action]")) {
      control.disabled = state !== "live";
    }
    const retry = button("Try again", () => this.#load());
    this.#notice.replaceChildren(
      ...{ loading: [LOADING], failed: [FAILED, retry], live: [] }[state],
    );
  }
}

customElements.define("course-explainer", CourseExplainer);
