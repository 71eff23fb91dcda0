import { texts } from "../i18n/language";
import { Backdrop } from "../ui/Backdrop";
import "./player.css";

interface Props {
  /** Empty for someone who has given no name. */
  owner: string;
  situation: string;
  keep: string;
  take: string;
  /** Of taking the link. */
  consequence: string;
  onKeep: () => void;
  onTake: () => void;
}

/** Asks someone who has opened another person's private link. The first answer changes nothing. */
export function WhoseLink({ owner, situation, keep, take, consequence, onKeep, onTake }: Props) {
  const t = texts().player;
  return (
    <Backdrop>
      <div class="sheet whose-link" data-whose-link>
        <h1>{owner ? t.linkOf(owner) : t.linkOfAnother}</h1>
        <p>{situation}</p>
        <button type="button" class="button primary" data-keep onClick={onKeep}>
          {keep}
        </button>
        <button type="button" class="button" data-take onClick={onTake}>
          {take}
        </button>
        <p class="friends-note">{consequence}</p>
      </div>
    </Backdrop>
  );
}
