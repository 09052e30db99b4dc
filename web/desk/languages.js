// Each of the staff chooses the desk's language for their own browser.
import { button } from "../shared/elements.js";
import { language } from "../shared/words.js";

const STORAGE_KEY = "imadoko desk language";

export function chosenLanguage() {
  return SHOP.languages.find((code) => code === localStorage[STORAGE_KEY]) ?? SHOP.language;
}

/**
 * In the desk's language.
 * @param {string} code
 */
export function languageName(code) {
  return new Intl.DisplayNames(language(), { type: "language" }).of(code);
}

/** @param {string} code */
function switchTo(code) {
  localStorage[STORAGE_KEY] = code;
  location.reload();
}

/** A button for each other language, named as its own readers name it. */
export function drawLanguageSwitch() {
  const others = SHOP.languages.filter((code) => code !== language());
  return others.map((code) => button("link", () => switchTo(code), SHOP.translations[code]?.name));
}
