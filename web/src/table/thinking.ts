/** Milliseconds. A longer wait was an interruption, and would run into the shortest move clock. */
const longest = 7000;

/** How long a person takes over a card. A forced card that waits as long looks like one that he chose. */
export class Thinking {
  /** His latest times. Each pushes out one of these, which stand in until he has played. */
  private times = [900, 1300, 1800, 2500, 3500, 5000];

  note(time: number): void {
    this.times = [...this.times.slice(1), Math.min(time, longest)];
  }

  /** One of his times, blurred so that none comes twice. */
  draw(random = Math.random): number {
    return (this.times[Math.floor(random() * this.times.length)] ?? longest) * (0.8 + random() * 0.4);
  }
}
