import { useState } from "preact/hooks";
import { hasServer } from "../deployment";
import { SharedLink } from "../friends/SharedLink";
import { texts } from "../i18n/language";
import { Takeaway } from "../result/Takeaway";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";

export function Share({ link, record }: { link: string; record?: string }) {
  const t = texts().review;
  const [shown, show] = useState(false);
  return (
    <>
      <button
        type="button"
        class="icon-button"
        aria-label={t.share}
        title={t.share}
        data-share
        onClick={() => show(true)}
      >
        <Icon name="share" />
      </button>
      {shown && (
        <Dialog title={t.share} onClose={() => show(false)}>
          {hasServer && <SharedLink link={link} advice={t.shareAdvice} />}
          {record && (
            <div class="result-links">
              <Takeaway record={record} name="review" />
            </div>
          )}
        </Dialog>
      )}
    </>
  );
}
