import type { Dialect } from "../../i18n/dialect";

/** A way of speaking that the table can be set to, where the language has one: see ../de/dialect.ts. */
export const dialect = undefined as Dialect | undefined;
