/** What Review fetches: the scheduler, and each question from its chapter's page. */

import { addressOf } from "../progress/outline.ts";
import { scriptAddress } from "../scripts.ts";
import type { Entry } from "./queue.ts";

export type Schedule = typeof import("./schedule.ts");

const PATIENCE_MS = 15_000;
const pages = new Map<string, Document>();
let schedule: Schedule | undefined;
let failures = 0;

async function patiently<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), PATIENCE_MS);
  const givenUp = new Promise<never>((_, reject) => controller.signal.onabort = reject);
  try {
    return await Promise.race([work(controller.signal), givenUp]);
  } catch (error) {
    failures++;
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

export async function loadSchedule(): Promise<Schedule> {
  const address = scriptAddress("review/schedule.js", failures);
  return schedule ??= await patiently<Schedule>(() => import(address));
}

export function anchorOf(id: string): string {
  return id.startsWith("drill:") ? id.replace(":", "-") : `quiz-${id}`;
}

/** The question as its chapter has it. Throws if it cannot be had. */
export async function fetchQuestion({ id, chapter }: Entry): Promise<HTMLElement> {
  const address = addressOf(chapter.id);
  const page = pages.get(address) ?? await patiently(async (signal) => {
    const response = await fetch(address, { signal, cache: failures ? "reload" : "default" });
    return new DOMParser().parseFromString(await response.text(), "text/html");
  });
  const question = page.getElementById(anchorOf(id));
  if (!question) { // An error page, a network's own page, or an older copy of the chapter.
    failures++;
    pages.delete(address);
    throw new Error(`${address} does not hold ${id}`);
  }
  pages.set(address, page);
  for (const name of ["href", "src"]) {
    for (const each of question.querySelectorAll(`[${name}]`)) {
      each.setAttribute(name, new URL(each.getAttribute(name)!, address).href);
    }
  }
  return question;
}
