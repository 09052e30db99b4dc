// The shop's page: its script tag, and its language.
const { src, dataset: options } = document.currentScript;
// ApiUrl ends in a slash, and people add another.
const API = new URL(".", src).href.replace(/\/+$/, "/");
const LANGUAGE = [options.lang, document.documentElement.lang, SHOP.language]
  .map((tag) => tag?.slice(0, 2).toLowerCase())
  .find((tag) => tag === "ja" || tag === "en");
