/** The progress page's list of challenges. */

import { summariseTries } from "../progress/challenges.ts";
import { type Progress, recordOf, type Records } from "../progress/format.ts";
import { ProgressView } from "../progress/view.ts";
import { showScore } from "./score.ts";

class ChallengeScores extends ProgressView {
  protected show(progress: Progress): void {
    for (const line of this.querySelectorAll<HTMLElement>("[data-challenge]")) {
      const record = recordOf(progress, "challenges", line.dataset.challenge!);
      line.textContent = record?.tries.length ? describe(record, line) : "Not tried yet.";
    }
  }
}

function describe(record: Records["challenges"], line: HTMLElement): string {
  const names: string[] = JSON.parse(line.dataset.rungs!);
  const { count, best, rung } = summariseTries(record);
  const reached = Math.min(rung, names.length); // The record may be from another release.
  const { final } = record;
  return [
    `${count} ${count === 1 ? "try" : "tries"}.`,
    best === undefined
      ? "No rung yet."
      : `Best: ${showScore(best, line)}, rung ${reached} of ${names.length}, ` +
        `“${names[reached - 1]}”.`,
    final ? `Final score: ${showScore(final.score, line)}.` : "",
  ].join(" ").trim();
}

customElements.define("course-challenge-scores", ChallengeScores);
