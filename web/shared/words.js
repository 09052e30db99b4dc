// The words of the language in use. They are written in functions/locales/<code>/browser.toml.

/** An entry point chooses it once, before anything is drawn. */
const chosen = { code: SHOP.language, .../** @type {Translation} */ (SHOP.translations[SHOP.language]) };

/**
 * @param {string} code
 * @param {Translation} [translation] For a language that did not come with the script.
 */
export function useLanguage(code, translation = SHOP.translations[code]) {
  // A browser may have cached the script and a translation from different releases, so a key can be missing.
  const words = { ...chosen.words, ...translation?.words };
  Object.assign(chosen, translation, { code, words });
}

export const language = () => chosen.code;

/**
 * The language that we have for a tag such as "en-GB", if any.
 * @param {string | null | undefined} tag
 */
export function languageFor(tag) {
  const wanted = tag?.toLowerCase().replaceAll("_", "-");
  const longestFirst = [...SHOP.languages].sort((one, other) => other.length - one.length);
  return longestFirst.find((code) => wanted?.startsWith(code.toLowerCase()));
}

/**
 * @param {string} sentence
 * @param {Record<string, string | number>} values One for each `{placeholder}`.
 */
export function fill(sentence, values) {
  return sentence.replace(/\{(\w+)\}/g, (placeholder, name) => String(values[name] ?? placeholder));
}

/**
 * @param {string} key Write it out whole, so that a test can find it.
 * @param {Record<string, string | number>} [values]
 */
export function say(key, values = {}) {
  return fill(chosen.words[key] ?? key, values);
}

/**
 * The words for a name that the API gave, such as an error's code, if the table has any.
 * @param {string} table
 * @param {string | null | undefined} name
 */
export function lookUp(table, name) {
  return chosen.words[`${table}.${name}`];
}

export const requestKinds = () => chosen.kinds;

/** @param {string} tool */
export const kindOf = (tool) => chosen.kinds.find((kind) => kind.tool === tool);

export const channels = () => chosen.channels;

/** @param {string | null | undefined} name */
export const channelOf = (name) => chosen.channels.find((channel) => channel.name === name);
