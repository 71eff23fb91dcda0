import { texts } from "../i18n/language";
import { DeadEnd } from "../ui/Backdrop";
import { Contents } from "./Contents";
import { findLesson } from "./courses";
import { FirstDeal } from "./FirstDeal";
import { Steps } from "./Steps";
import "./learn.css";

export function Learn({ lesson: id }: { lesson?: string }) {
  if (!id) return <Contents />;
  const lesson = findLesson(id);
  if (!lesson) return <DeadEnd title={texts().net.noPage} />;
  return lesson.steps.length ? <Steps key={id} lesson={lesson} /> : <FirstDeal lesson={lesson} />;
}
