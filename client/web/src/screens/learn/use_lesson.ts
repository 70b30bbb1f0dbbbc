import { useEffect, useRef, useState } from "preact/hooks";

import { lessonStep, type LessonStep, type Progress } from "../../engine/lessons";
import { language } from "../../text/tr";
import { playSound } from "../../ui/sounds";

export interface Standing {
  progress: Progress;
  step: LessonStep;
}

export interface LessonControl {
  /** Null until the referee has loaded. */
  standing: Standing | null;
  /** Why the referee did not answer. */
  problem: string | null;
  attempt: (pointOrChoice: string) => void;
  next: () => void;
  retry: () => void;
}

/** Leads through one lesson. The component that uses it must be made afresh for another. */
export function useLesson(lesson: string): LessonControl {
  const [standing, setStanding] = useState<Standing | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const latest = useRef<Promise<Standing | null>>(Promise.resolve(null));

  // Each change waits for the last, so that quick taps are all judged, in order.
  const change = (progressAfter: (before: Standing) => Progress): void => {
    latest.current = latest.current.then(async (before) => {
      const progress = before ? progressAfter(before) : { lesson, step: 0, tries: [] };
      try {
        const after = { progress, step: await lessonStep(progress) };
        const isSameStep = before?.progress.step === progress.step;
        if (isSameStep && after.step.board.game.moves.length > before.step.board.game.moves.length)
          playSound("stone");
        setStanding(after);
        setProblem(null);
        return after;
      } catch (error) {
        setProblem((error as Error).message);
        return before;
      }
    });
  };

  const retry = (): void => change(({ progress }) => progress);
  useEffect(retry, [language()]);
  return {
    standing,
    problem,
    retry,
    attempt: (tried) =>
      change(({ progress, step }) => (step.done ? progress : { ...progress, tries: [...step.taken, tried] })),
    next: () =>
      change(({ progress, step }) => (step.done ? { lesson, step: progress.step + 1, tries: [] } : progress)),
  };
}
