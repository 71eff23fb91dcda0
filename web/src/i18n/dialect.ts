/** How the table talks: as its language is written, or in a dialect that the language offers. */
import { speaksDialect } from "../settings";
import type { Texts } from "../texts/en";
import type { table } from "../texts/en/table";
import type { Call, Contract } from "../wire";
import { texts } from "./language";
import { callName, contractName } from "./words";

/** Whatever a dialect leaves out is said as usual. */
export interface Dialect {
  /** The setting's caption, and a taste of it. */
  label: string;
  sample: string;
  wouldPlay: string;
  calls: Partial<Record<Call, string>>;
  contract: (contract: Contract) => string | undefined;
  table: Partial<typeof table>;
}

const spoken = () => (speaksDialect.value ? texts().dialect : undefined);

export function tableTexts(): Texts["table"] {
  const dialect = spoken();
  return dialect ? { ...texts().table, ...dialect.table } : texts().table;
}

export function spokenCall(call: Call, lowestBid?: Call): string {
  return (call === lowestBid ? spoken()?.wouldPlay : spoken()?.calls[call]) ?? callName(call, lowestBid);
}

export const spokenContract = (contract: Contract): string => spoken()?.contract(contract) ?? contractName(contract);
