/** Text in the forms in which names are compared. */

/** Without case, or the full-width letters of East Asian keyboards. */
export function plain(text: string): string {
  return text.normalize("NFKC").trim().toLowerCase();
}

/** Letters that Unicode does not take apart, as they are typed on a keyboard that lacks them. */
const SPELLINGS: Record<string, string> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ø: "o",
  đ: "d",
  ł: "l",
  ı: "i",
};

/** In other scripts a mark makes another letter, so it stays. */
const ACCENTS = /(?<=[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}])\p{M}+/gu;

/** Also without accents: "Crème Brûlée" is "creme brulee". */
export function unaccented(text: string): string {
  return plain(text).normalize("NFD").replace(ACCENTS, "").normalize("NFC")
    .replace(/\P{ASCII}/gu, (letter) => SPELLINGS[letter] ?? letter);
}
