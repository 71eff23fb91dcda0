import { line, wash } from "./draw";

export const ranks = ["A", "Z", "K", "O", "U", "9", "8", "7"] as const;
export type Rank = (typeof ranks)[number];

/** A French deck has a queen and a jack. */
export type Letter = Rank | "Q" | "J";

/** Filled outlines, 40 high and centred on x = 0. Counters wind against their outline. */
const outlines: Record<Letter, string> = {
  A: "M-4 0H5L17 35 20 36V40H4V36L7.5 35 5.5 29H-7L-9 35-5 36V40H-19V36L-15.5 35ZM-5.2 23.5H3.7L-.7 10Z",
  Z: "M-21 5-12 0H-7V35L-4 36V40H-20V36L-15.5 35V10L-21 11ZM9-.5C18-.5 21 9 21 20S18 40.5 9 40.5-3 31-3 20 0-.5 9-.5ZM9 5C5.5 5 5 11 5 20S5.5 35 9 35 13 29 13 20 12.5 5 9 5Z",
  K: "M-18 0H-2V4L-5 5V18L7 5 4 4V0H18V4L14.5 5 4 16 16.5 35 20 36V40H8L-2.5 22.5-5 25V35L-2 36V40H-18V36L-14 35V5L-18 4Z",
  O: "M0-.5C12-.5 19.5 8 19.5 20S12 40.5 0 40.5-19.5 32-19.5 20-12-.5 0-.5ZM0 5C-7 5-10 11-10 20S-7 35 0 35 10 29 10 20 7 5 0 5Z",
  U: "M-19 0H-3V4L-6.5 5V25Q-6.5 34 1.5 34T9.5 25V5L5.5 4V0H19V4L15.5 5V25Q15.5 40.5 0 40.5T-15.5 25V5L-19 4Z",
  Q: "M0-.5C12-.5 19 8 19 19Q19 33 9 37Q13 41 20 40V44Q7 47 1 38.5C-12 38.5-19 31-19 19S-12-.5 0-.5ZM0 5C-7 5-9.5 11-9.5 19S-7 33 0 33 9.5 27 9.5 19 7 5 0 5Z",
  J: "M-5 0H15V4L10.5 5V27Q10.5 40.5-3 40.5Q-15 40.5-15 31Q-15 26-10.5 26T-6 31Q-6 35.5-2.5 35.5Q1 35.5 1 29V5L-5 4Z",
  9: "M0-.5C10-.5 15 7 15 18C15 32 8 41-9 40.5V35Q4 35 6 24Q3 26-2 26C-10 26-15 21-15 13S-9-.5 0-.5ZM0 5Q-6.3 5-6.3 13T0 20.5Q6.3 20.5 6.3 13T0 5Z",
  8: "M0-.5C8-.5 13.5 3 13.5 10Q13.5 16 7.5 19Q15 22 15 29C15 37 8 40.5 0 40.5S-15 37-15 29Q-15 22-7.5 19Q-13.5 16-13.5 10C-13.5 3-8-.5 0-.5ZM0 5Q-5.3 5-5.3 10.5T0 16.3Q5.3 16 5.3 10.5T0 5ZM0 22.5Q-6.3 23-6.3 29T0 35Q6.3 35 6.3 29T0 22.5Z",
  7: "M-15 0H15V6Q3 21 2 40H-8Q-6 22 7 8H-9L-10.5 13H-15Z",
};

export const glyph = (letter: Letter, colour: string): string =>
  wash(outlines[letter], colour) + line(outlines[letter], 0.6, colour);
