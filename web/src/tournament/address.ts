import { isLoopback, publicLink } from "../friends/address";
import { call } from "../net/api";
import { useReply } from "../net/useReply";

/** `reach` gives a link as others must open it, and nothing where it would lead each phone to itself. */
export function useAddress() {
  const asked = useReply(() => call("GET /api/address", {}));
  function reach(link: string): string | undefined {
    const reached = asked.body && publicLink(link, asked.body);
    return reached && !isLoopback(reached) ? reached : undefined;
  }
  return { ...asked, reach };
}
