// The widget's entry: it takes its place on the page, gets the page's language, and then starts the rest.
import "./style.css";
import { languageFor, useLanguage } from "../shared/words.js";
import { API, options } from "./page.js";

const TRANSLATION_PATIENCE_MS = 8000;

async function usePagesLanguage() {
  const code = languageFor(options.lang) ?? languageFor(document.documentElement.lang) ?? SHOP.language;
  if (code === SHOP.language) return;
  try {
    const signal = AbortSignal.timeout(TRANSLATION_PATIENCE_MS);
    const response = await fetch(`${API}widget.js?words=${code}`, { credentials: "omit", signal });
    if (!response.ok) throw new Error(`The API answered ${response.status}.`);
    useLanguage(code, await response.json());
  } catch (error) {
    console.warn(`imadoko: the words for ${code} could not be had, so the shop's language is used`, error);
  }
}

/** @param {HTMLElement} host */
async function load(host) {
  await usePagesLanguage();
  // The other modules make their elements as they load, so they must wait for the words. They are in this bundle too.
  const { start } = await import("./start.js");
  return start(host);
}

function takePlace() {
  // The page has the tag twice.
  if (document.querySelector("imadoko-chat")) return;
  const host = document.body.appendChild(document.createElement("imadoko-chat"));
  const loading = load(host);
  // The page may call these before the words have come.
  window.imadoko = {
    open: () => loading.then((chat) => chat.open()),
    close: () => loading.then((chat) => chat.close()),
    refresh: () => loading.then((chat) => chat.refresh()),
    ask: (text) => loading.then((chat) => chat.ask(text)),
  };
}

if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", takePlace);
else takePlace();
