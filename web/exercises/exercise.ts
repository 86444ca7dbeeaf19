/** <course-exercise>: an editor with Check, and hints that come one at a time. */

import { button, element } from "../page.ts";
import { keepVersion } from "../progress/drafts.ts";
import { add, load, timeAfter } from "../progress/store.ts";
import type { Verdict } from "../in_browser/protocol.ts";
import { Assignment } from "./assignment.ts";
import { showVerdict } from "./verdict.ts";

const UNTRIED = { solved: false, hints: 0, code: "", at: 0 };

class Exercise extends Assignment {
  protected readonly kind = "exercise";
  protected readonly script = "exercise.py";
  readonly editorLabel = "Your answer, in Python";
  readonly #helpButton = button("", () => this.#revealNext());
  readonly #solvedMark = element("span", { class: "exercise-solved" });
  /** The verdict "Solved", while it shows, and the code that earned it. */
  #passed?: { verdict: HTMLElement; code: string };

  /** The hints, then the solution. */
  get #helps(): HTMLDetailsElement[] {
    return [...this.querySelectorAll<HTMLDetailsElement>(".exercise-hint, .exercise-solution")];
  }

  get #saved() {
    return load("exercises", this.dataset.id!) ?? UNTRIED;
  }

  protected override upgrade(): void {
    this.find(".practice-kind").append(this.#solvedMark);
    this.append(element("div", { class: "course-actions" }, this.#helpButton));
    super.upgrade();
  }

  protected override isWorthKeeping(code: string): boolean {
    const saved = this.#saved;
    return saved.solved && code === saved.code;
  }

  protected judge(verdict: Verdict, code: string): HTMLElement {
    const shown = showVerdict(verdict);
    if (!verdict.passed) return shown;
    this.#passed = { verdict: shown, code };
    const at = timeAfter(this.#saved.at);
    add("exercises", this.dataset.id!, { ...UNTRIED, solved: true, code, at });
    keepVersion(this.draftId, code); // The reader may have typed on during the check.
    return shown;
  }

  #revealNext(): void {
    const { hints } = this.#saved;
    const help = this.#helps[hints];
    add("exercises", this.dataset.id!, { ...UNTRIED, hints: hints + 1 });
    help.open = true;
    help.querySelector("summary")!.focus();
  }

  protected showProgress(): void {
    const { solved, hints, code } = this.#saved;
    const helps = this.#helps;
    const hintCount = helps.length - 1;
    // Whoever has solved it may compare their answer with ours.
    helps.forEach((help, index) =>
      help.hidden = index >= hints && !(solved && index === hintCount)
    );
    this.#solvedMark.hidden = !solved;
    // Version 1 did not record which code passed.
    this.#solvedMark.textContent = code === this.code ? "Solved" : "Solved earlier";
    if (this.#passed && this.#passed.code !== this.code) {
      this.#passed.verdict.className = "exercise-verdict is-outdated";
      this.#passed.verdict.replaceChildren(
        element("p", {}, "The code has changed. Check it again."),
      );
      this.#passed = undefined;
    }
    this.#helpButton.parentElement!.hidden = solved || hints > hintCount;
    this.#helpButton.textContent = hints < hintCount
      ? `Show hint ${hints + 1} of ${hintCount}`
      : "Show the solution";
  }
}

customElements.define("course-exercise", Exercise);
