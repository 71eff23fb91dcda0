/** The lessons that this browser's player has finished. */

import { localStore } from "../storage";
import type { LessonId } from "./course";

const key = "finishedLessons";

const finished = () => localStore.getItem(key)?.split(" ") ?? [];

export function isFinished(lesson: LessonId): boolean {
  return finished().includes(lesson);
}

export function finish(lesson: LessonId): void {
  if (!isFinished(lesson)) localStore.setItem(key, [...finished(), lesson].join(" "));
}
