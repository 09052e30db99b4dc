// The widget's entry: it takes its place on the page, gets the page's language, and then starts the rest.
import "./style.css";
import { fetchWords, pagesLanguage, speak } from "./languages.js";

/** @param {HTMLElement} host */
async function load(host) {
  await fetchWords(pagesLanguage());
  speak(pagesLanguage());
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
