import { useEffect } from "preact/hooks";
import { texts } from "../i18n/language";
import { useReply } from "../net/useReply";
import { Failure } from "../practice/Failure";
import { Felt } from "../practice/Felt";
import { redirect } from "../router";
import { DeadEnd } from "../ui/Backdrop";
import { fetchPuzzles, findPuzzle } from "./api";
import { Overview } from "./Overview";
import { addressOf, isScope, within } from "./order";
import { nextPuzzle } from "./progress";
import { Solving, ToOverview } from "./Solving";
import "./puzzles.css";

function OnePuzzle({ id }: { id: string }) {
  const t = texts().puzzles;
  const { body, trouble, retry } = useReply(() => findPuzzle(id));
  if (body) return <Solving puzzle={body.puzzle} set={body.set} />;
  if (trouble === "unknownTable") return <DeadEnd title={t.unknown} advice={t.unknownAdvice} />;
  return <Felt menu={<ToOverview />}>{trouble && <Failure trouble={trouble} retry={retry} />}</Felt>;
}

function NextOfScope({ scope }: { scope: string }) {
  const { body, trouble, retry } = useReply(fetchPuzzles);
  useEffect(() => {
    const next = body && nextPuzzle(within(body, scope));
    if (next) redirect(addressOf(next, scope));
  }, [body]);
  return <Felt menu={<ToOverview />}>{trouble && <Failure trouble={trouble} retry={retry} />}</Felt>;
}

/** The screens at /puzzles, /puzzles/ID, and /puzzles/THEME for the next one of a theme. */
export function Puzzles({ puzzle }: { puzzle?: string }) {
  if (puzzle && isScope(puzzle)) return <NextOfScope key={puzzle} scope={puzzle} />;
  return puzzle ? <OnePuzzle key={puzzle} id={puzzle} /> : <Overview />;
}
