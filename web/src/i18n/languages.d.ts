/** Made from the folders in src/texts by web/languages.mjs. */
declare module "virtual:languages" {
  type Texts = import("../texts/en").Texts;
  /** What every page has of a language: enough to offer it, and to say that the rest could not be fetched. */
  type Language = Pick<Texts, "language" | "ui"> & { load: () => Promise<{ texts: Texts }> };
  export const languages: { en: Language; [code: string]: Language };
}
