/** The lessons that this browser's player has finished. */
import type { LessonId } from "./course";

const key = "finishedLessons";

const finished = () => localStorage.getItem(key)?.split(" ") ?? [];

export function isFinished(lesson: LessonId): boolean {
  return finished().includes(lesson);
}

export function finish(lesson: LessonId): void {
  if (!isFinished(lesson)) localStorage.setItem(key, [...finished(), lesson].join(" "));
}
