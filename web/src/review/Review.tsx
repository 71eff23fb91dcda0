import { texts } from "../i18n/language";
import { useReply } from "../net/useReply";
import { DeadEnd } from "../ui/Backdrop";
import { Page } from "../ui/Page";
import { Pending } from "../ui/Pending";
import { Analysis } from "./Analysis";
import { fetchReview } from "./api";
import { useGrading } from "./grading";
import { Import } from "./Import";

function Stored({ review }: { review: string }) {
  const t = texts().review;
  const asked = useReply(() => fetchReview(review));
  const grading = useGrading(review);
  if (asked.body) return <Analysis review={review} deal={asked.body} grading={grading} />;
  if (asked.trouble === "unknownTable") return <DeadEnd title={t.unknown} advice={t.checkLink} />;
  function retry() {
    asked.retry();
    grading.retry();
  }
  return (
    <Page title={t.title}>
      <Pending asked={{ ...asked, retry }} />
    </Page>
  );
}

/** The screens at /review and /review/ID. */
export function Review({ review }: { review?: string }) {
  return review ? <Stored key={review} review={review} /> : <Import />;
}
