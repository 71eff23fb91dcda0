import type { Trouble } from "../net/api";
import { netTexts } from "../net/texts";
import { practiceTexts } from "./texts";

export function Failure({ trouble, retry }: { trouble: Trouble; retry: () => void }) {
  return (
    <div class="practice-failure" role="alert">
      <p>{netTexts().trouble[trouble]}</p>
      <button type="button" class="button primary" data-retry onClick={retry}>
        {practiceTexts().retry}
      </button>
    </div>
  );
}
