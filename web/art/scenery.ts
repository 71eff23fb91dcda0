import { hatch, line, shape } from "./draw";
import { lime, pine } from "./palette";

/** The turf at the foot of a card; it stops short of the lower index. */
export const ground =
  shape("M-86 316Q-88 302-70 300Q-44 291-16 295Q20 290 38 299Q48 304 46 316Z", lime) +
  hatch([-80, 314], [38, 314], 30, "l3-5") +
  line("M-74 301l-3-7m3 7l1-9m-1 9l5-6M-2 302l-3-6m3 6v-8m0 8l4-6", 1.1, pine);
