import { texts } from "../i18n/language";
import type { Trouble } from "../net/api";

export function Failure({ trouble, retry }: { trouble: Trouble; retry: () => void }) {
  return (
    <div class="practice-failure" role="alert">
      <p>{texts().net.trouble[trouble]}</p>
      {trouble !== "fault" && (
        <button type="button" class="button primary" data-retry onClick={retry}>
          {texts().practice.retry}
        </button>
      )}
    </div>
  );
}
