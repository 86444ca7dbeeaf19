import type { Records } from "./format.ts";

/** What a challenge's tries come to. Only a score that earned a rung can be the best. */
export function summariseTries({ tries }: Records["challenges"]) {
  const scores = tries.filter(({ rung }) => rung).map(({ score }) => score).sort((a, b) => a - b);
  return {
    count: tries.length,
    best: scores.at(-1),
    rung: Math.max(0, ...tries.map(({ rung }) => rung)),
  };
}
