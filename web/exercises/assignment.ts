/** What an exercise and a challenge share: a starter, checks, and progress that shows. */

import { Editable } from "../editor/editable.ts";
import type { Task, Verdict } from "../in_browser/protocol.ts";
import { button, dataFiles, element, siteRoot, textOf } from "../page.ts";
import { progressEvents } from "../progress/store.ts";

export abstract class Assignment extends Editable {
  protected abstract readonly kind: "exercise" | "challenge";
  /** The name of the reader's script. */
  protected abstract readonly script: string;
  protected readonly redraw = () => this.showProgress();

  /** Saves what the verdict on this code has earned, and gives the verdict to show. */
  protected abstract judge(verdict: Verdict, code: string): HTMLElement;
  protected abstract showProgress(): void;

  get original(): string {
    return this.find(".exercise-starter code").textContent;
  }

  protected get draftId(): string {
    return `${this.kind}:${this.dataset.id}`;
  }

  protected get draftName(): string {
    return `the ${this.kind} “${textOf(this.find(".exercise-title"))}”`;
  }

  protected get listing(): HTMLElement {
    return this.find(".exercise-starter");
  }

  protected upgrade(): void {
    const spec = new URL(this.dataset.spec!, siteRoot).href;
    this.checks = { spec, judge: (verdict, code) => this.judge(verdict, code) };
    const start = button(`Start the ${this.kind}`, () => this.edit(), "primary");
    this.listing.append(element("div", { class: "course-actions" }, start));
    // A click on the code opens the editor too, unless it ends a selection.
    this.find(".exercise-starter .highlight").addEventListener("click", () => {
      if (getSelection()!.isCollapsed) this.edit();
    });
    this.showProgress();
    progressEvents.addEventListener("change", this.redraw);
    this.restoreDraft();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    progressEvents.removeEventListener("change", this.redraw);
  }

  task(): Task {
    const libraries = JSON.parse(this.dataset.libraries ?? "[]");
    return { code: this.code, earlier: [], argv: [this.script], files: dataFiles(this), libraries };
  }

  protected override onToggle(): void {
    this.showProgress();
  }
}
