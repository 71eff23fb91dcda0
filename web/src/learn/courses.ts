/** The two courses as one list of lessons. */

import { texts } from "../i18n/language";
import { beyond } from "./beyond";
import { course, type Lesson, type Step } from "./course";
import type { Wording } from "./wording";

export const findLesson = (id: string) => [...course, ...beyond].find((lesson) => lesson.id === id);

const courseOf = (lesson: Lesson) => (beyond.includes(lesson) ? beyond : course);

export function lessonAfter(lesson: Lesson): Lesson | undefined {
  return courseOf(lesson)[courseOf(lesson).indexOf(lesson) + 1];
}

export function lessonName({ id }: Lesson): string {
  return { ...texts().learn.lessons, ...texts().beyond.lessons }[id];
}

export function numberedName(lesson: Lesson): string {
  return `${courseOf(lesson).indexOf(lesson) + 1}. ${lessonName(lesson)}`;
}

export function wordingOf({ id, numbers }: Step): Wording {
  const wording = { ...texts().learn.steps, ...texts().beyond.steps }[id];
  return numbers ? { ...wording, answers: Object.fromEntries(numbers.map((number) => [number, number])) } : wording;
}
