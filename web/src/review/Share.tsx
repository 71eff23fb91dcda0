import { hasServer } from "../deployment";
import { SharedLink } from "../friends/SharedLink";
import { texts } from "../i18n/language";
import { Takeaway } from "../result/Takeaway";
import { ShareButton } from "../ui/ShareButton";

export function Share({ link, record }: { link: string; record?: string }) {
  return (
    <ShareButton>
      {hasServer && <SharedLink link={link} advice={texts().review.shareAdvice} />}
      {record && (
        <div class="result-links">
          <Takeaway record={record} name="review" />
        </div>
      )}
    </ShareButton>
  );
}
