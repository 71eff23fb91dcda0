import { useEffect, useState } from "preact/hooks";
import type { Trouble } from "../net/api";
import type { Grade, GradeLine } from "../wire";
import { streamGrades } from "./api";

interface Findings {
  /** Each seat's chance after 0, 1, 2 … cards. */
  chart?: number[][];
  /** The same for not being Schneider, where that is paid. */
  free?: number[][];
  /** In the order of the decisions, as far as they have come. */
  grades: Grade[];
  /** They come last. */
  turningPoints?: number[];
}

export interface Grading extends Findings {
  trouble?: Trouble;
  retry: () => void;
}

function withNews(known: Findings, news: GradeLine): Findings {
  if ("chart" in news) return { ...known, chart: news.chart, free: news.free };
  if ("turning_points" in news) return { ...known, turningPoints: news.turning_points };
  // A second attempt repeats what the first had sent.
  return news.grade.index < known.grades.length ? known : { ...known, grades: [...known.grades, news.grade] };
}

export function useGrading(review: string): Grading {
  const [findings, setFindings] = useState<Findings>({ grades: [] });
  const [trouble, setTrouble] = useState<Trouble>();
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    const leaving = new AbortController();
    setTrouble(undefined);
    void streamGrades(review, leaving.signal, (news) => setFindings((known) => withNews(known, news))).then(
      (failure) => leaving.signal.aborted || setTrouble(failure),
    );
    return () => leaving.abort();
  }, [attempt]);
  return { ...findings, trouble, retry: () => setAttempt(attempt + 1) };
}
