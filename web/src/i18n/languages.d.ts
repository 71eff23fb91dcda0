/** Made from the folders in src/texts by web/languages.mjs. */
declare module "virtual:languages" {
  type Texts = import("../texts/en").Texts;
  export const languages: { en: Texts; [code: string]: Texts };
}
