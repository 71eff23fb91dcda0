/** Amounts as people write and type them. With a currency an amount is hundredths of it, whatever its own digits. */

const formats = new Map<string, Intl.NumberFormat>();

/** Making a format is slow, and a sheet has hundreds of amounts. */
function formatOf(language: string, currency: string): Intl.NumberFormat {
  const key = `${language} ${currency}`;
  const digits = { minimumFractionDigits: 2, maximumFractionDigits: 2 };
  const format = formats.get(key) ?? new Intl.NumberFormat(language, { style: "currency", currency, ...digits });
  formats.set(key, format);
  return format;
}

export interface Money {
  /** "0,20 €", or "20" without a currency. */
  plain(amount: number): string;
  /** "+0,20 €" */
  signed(amount: number): string;
  /** "0,20": for a field, or a column whose heading names the currency. */
  bare(amount: number): string;
  /** "€", or empty. */
  symbol: string;
}

export function moneyIn(language: string, currency?: string): Money {
  const format = currency ? formatOf(language, currency) : undefined;
  const part = (type: string) => format?.formatToParts(0).find((part) => part.type === type)?.value ?? "";
  const minus = (amount: number) => (amount < 0 ? "−" : "");
  const plain = (amount: number) => minus(amount) + (format?.format(Math.abs(amount) / 100) ?? Math.abs(amount));
  return {
    plain,
    signed: (amount) => (amount > 0 ? "+" : "") + plain(amount),
    bare: (amount) =>
      format ? minus(amount) + (Math.abs(amount) / 100).toFixed(2).replace(".", part("decimal")) : plain(amount),
    get symbol() {
      return part("currency");
    },
  };
}

function unitsOf(currency: string): string[] {
  const symbols = (["symbol", "narrowSymbol"] as const).flatMap((currencyDisplay) =>
    new Intl.NumberFormat("en", { style: "currency", currency, currencyDisplay })
      .formatToParts(0)
      .filter(({ type }) => type === "currency")
      .map(({ value }) => value),
  );
  const names = new Intl.DisplayNames("en", { type: "currency" }).of(currency)?.split(" ").slice(-1) ?? [];
  return ["", currency, ...symbols, ...names].map((unit) => unit.toLowerCase());
}

function hundredths(text: string, currency: string): number | undefined {
  const cents = text.match(/^(\d+) ?(c|ct|cents?|¢|øre|öre|rp|rappen|p)\.?$/);
  if (cents) return Number(cents[1]);
  const [, before = "", figures = "", after = ""] =
    text.match(/^([^\d.,]*?) ?([\d.,][\d.,' -]*?) ?([^\d.,' -]*)$/) ?? [];
  if ((before && after) || !unitsOf(currency).includes(before || after)) return undefined;
  // Thousands are marked only where decimals follow: "1.000" is one or a thousand, depending on who reads it.
  const [, whole, fraction = ""] =
    figures.match(/^(\d+)(?:[.,](\d\d?)|[.,]--?)?$/) ??
    figures.match(/^()[.,](\d\d?)$/) ??
    figures.match(/^(\d{1,3}(?:[. ']\d{3})+),(\d\d?)$/) ??
    figures.match(/^(\d{1,3}(?:[, ']\d{3})+)\.(\d\d?)$/) ??
    [];
  return whole === undefined ? undefined : Number(whole.replace(/\D/g, "") + fraction.padEnd(2, "0"));
}

/**
 * Reads "0,20", "0.2", "−0,20 €" and "20 ct" as hundredths, and "2" as 200. Without a currency it reads a whole number.
 * Whatever would need rounding or a guess gives undefined.
 */
export function parseMoney(text: string, currency?: string): number | undefined {
  const tidy = text.trim().toLowerCase().replace(/\s+/g, " ").replace(/[−–]/g, "-").replace(/’/g, "'");
  const [, sign, rest = ""] = tidy.match(/^([+-]?) ?(.*)$/) ?? [];
  const size = currency ? hundredths(rest, currency) : /^\d+$/.test(rest) ? Number(rest) : undefined;
  if (size === undefined || !Number.isSafeInteger(size)) return undefined;
  return sign === "-" ? 0 - size : size;
}
