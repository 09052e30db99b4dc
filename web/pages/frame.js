// What the small pages share. Importing it chooses the link's language.
import "./style.css";
import { linkValues } from "../shared/calls.js";
import { box, dotted, make, useShopColors } from "../shared/elements.js";
import { language, languageFor, say, useLanguage } from "../shared/words.js";

export const link = linkValues();
useLanguage(languageFor(link.get("lang")) ?? SHOP.language);

export const step = box("div.step");
export const trouble = make("p", { role: "alert" });
const state = { isBusy: false };

/** @param {string} title */
export function showPage(title) {
  document.documentElement.lang = language();
  document.title = dotted(title, SHOP.name);
  useShopColors(document.documentElement);
  document.body.append(box("main", box("p.small", SHOP.name), box("h1", title), step, trouble));
  // A second link that opens in the same tab changes only the fragment.
  addEventListener("hashchange", () => location.reload());
}

/**
 * Gives the reply. After a refusal it shows why, and gives nothing.
 * @template Reply
 * @param {string} path
 * @param {object} body
 * @param {(code: string) => string | undefined} explain The words for an error's code.
 * @param {string} [token]
 * @returns {Promise<Reply | undefined>}
 */
export async function post(path, body, explain, token) {
  if (state.isBusy) return undefined;
  state.isBusy = true;
  trouble.textContent = "";
  try {
    const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
    // Each page is two levels below the API's root, under any custom domain.
    const root = location.pathname.replace(/(\/[^/]+){2}\/?$/, "");
    const response = await fetch(`${root}/v1/${path}`, { method: "POST", headers, body: JSON.stringify(body) });
    const reply = await response.json();
    if (response.ok) return reply;
    trouble.textContent = explain(reply.error.code) ?? say("pages.unavailable");
  } catch {
    trouble.textContent = say("pages.unavailable");
  } finally {
    state.isBusy = false;
  }
  return undefined;
}
