/** The private link that adds a device. Its secrets are in the fragment, which a browser sends to no server. */

export interface LinkSecrets {
  secret: string;
  /** The token of a seat at the table that the link leads to. It works where cookies are blocked. */
  seat?: string;
}

export function formatLink(address: string, { secret, seat }: LinkSecrets): string {
  return `${address}#${new URLSearchParams({ player: secret, ...(seat && { seat }) })}`;
}

export function linkInAddress(): LinkSecrets | undefined {
  const fields = new URLSearchParams(location.hash.slice(1));
  const secret = fields.get("player");
  return secret ? { secret, seat: fields.get("seat") ?? undefined } : undefined;
}
