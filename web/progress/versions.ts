import { element } from "../page.ts";
import type { Version } from "./format.ts";

// Version 1 had no times, and its records were given ones from 1970.
const FIRST_REAL_TIME = Date.UTC(2000, 0);
const WHEN = { dateStyle: "medium", timeStyle: "short" } as const;

/** A piece of the reader's code, under a line that says which it is. */
export function showVersion(name: string, { code, at }: Version, ...more: Node[]): HTMLElement {
  const caption = at < FIRST_REAL_TIME
    ? name
    : `${name}, ${new Date(at).toLocaleString("en-GB", WHEN)}`;
  return element(
    "div",
    { class: "draft-version" },
    element("p", {}, caption),
    element("pre", {}, element("code", {}, code)),
    ...more,
  );
}
