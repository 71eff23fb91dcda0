import { Link } from "../router";
import { Icon } from "../ui/Icon";
import "./signpost.css";

/** Points whoever wants company to another way of getting it. */
export function Signpost({ href, question, answer }: { href: string; question: string; answer: string }) {
  return (
    <Link href={href} class="signpost">
      <span>
        {question} <b>{answer}</b>
      </span>
      <Icon name="forward" />
    </Link>
  );
}
