/** Scripts that main.ts loads only when they are needed. */

import { siteRoot } from "./page.ts";

/** A browser asks for a module's address only once, so each new try needs an address of its own. */
export function scriptAddress(path: string, failures: number): string {
  const address = new URL(`assets/course/${path}`, siteRoot);
  address.search = new URL(import.meta.url).search; // The version of the site's scripts.
  if (failures) address.searchParams.set("try", String(failures));
  return address.href;
}
