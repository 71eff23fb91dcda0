/** One step in words. A new term is marked with *asterisks*. */
export interface Wording {
  teach: string;
  task: string;
  /** By letter, where the step is a question. */
  answers?: Record<string, string>;
  /** The replies to wrong tries, by what was tried; `other` is for the rest. The table itself answers illegal cards. */
  wrong?: Record<string, string>;
  done: string;
}
