// Who is signed in at the shop, and what the tab keeps and drops when it passes from one holder to another.

import { keptVisitors, recentConversation } from "./kept.js";
import { options } from "./page.js";
import { guestOwners, holderOf, isCustomer, isHeld, isVisitor, newKey } from "./proofs.js";
import { save, saved, state } from "./state.js";

/** @returns {Promise<string | null>} */
async function fetchToken() {
  if (!options.tokenUrl) return null;
  const response = await fetch(options.tokenUrl, { cache: "no-store" });
  if (response.status >= 500) throw new Error(`${options.tokenUrl} answered ${response.status}`);
  if (!response.ok) return null;
  // The token alone or, as through Shopify's app proxy, {"token": …}.
  const text = await response.text();
  return text.startsWith("{") ? JSON.parse(text).token : text;
}

/** @param {boolean} refresh */
async function askShopForToken(refresh) {
  const patience = saved.guest || saved.link ? 2000 : 10_000;
  const source = window.imadokoToken ?? fetchToken;
  const answer = source({ refresh });
  /** @type {Promise<never>} */
  const tooLate = new Promise((_, fail) => setTimeout(() => fail(new Error("It took too long.")), patience));
  const token = await Promise.race([answer, tooLate]);
  return token?.trim();
}

/**
 * Gives the shop's token. It is asked before every request, since another tab may have changed who is signed in.
 * @param {boolean} [refresh]
 */
export async function checkSignIn(refresh = false) {
  let token;
  try {
    token = await askShopForToken(refresh);
  } catch (error) {
    // A guest, and the reader of a link, need nothing of the shop's backend.
    if (saved.guest || saved.link) return null;
    throw error;
  }
  const customer = holderOf(token);
  if (token && !customer) console.warn("imadoko: the shop gave no JWT with sub, email or order");
  if (customer !== (saved.customer ?? null)) {
    if (saved.customer) dropWhatTheCustomerOpened();
    save({ customer, guest: null, thread: null });
  }
  return customer ? token : null;
}

function dropWhatTheCustomerOpened() {
  const writtenIn = keptVisitors().flatMap(({ owner, onlyFor }) => (onlyFor ? owner : []));
  letGo([...guestOwners(), holderOf(saved.link), ...writtenIn]);
  if (!isCustomer(saved.owner)) leaveTheScreen();
}

/**
 * Drops these proofs from the tab, with all that was written under them. The shop keeps its copy.
 * @param {(string | null | undefined)[]} owners Every guest is among them.
 */
export function letGo(owners) {
  if (owners.includes(holderOf(saved.link))) save({ link: null });
  save({
    outbox: saved.outbox?.filter(({ owner }) => !owners.includes(owner)),
    parked: Object.fromEntries(Object.entries(saved.parked ?? {}).filter(([owner]) => !owners.includes(owner))),
    guests: {},
    guest: null,
    found: null,
    addressCode: null,
    restockCode: null,
    thread: null,
    earlier: null,
    askedAgain: null,
    question: null,
  });
  if (owners.includes(saved.owner)) leaveTheScreen();
  state.shownOwner = null;
}

function leaveTheScreen() {
  save({ owner: null, conversation: null, previous: null, watching: null, draft: "", forStaff: false });
}

/**
 * Whoever steps aside, as a customer does for a guest's order, finds their conversation again when they return.
 * Nothing of a customer's waits through another's sign-in. A draft stays with its customer or its order, and any other
 * goes along with its writer.
 * @param {string} owner
 */
export function handSessionTo(owner) {
  const { owner: former, conversation, draft, forStaff, watching, outbox = [] } = saved;
  const isAnotherOrder = [former, owner].every((holder) => holder?.startsWith("order "));
  const wordsStayBehind = isCustomer(former) || isAnotherOrder;
  const parked = { ...saved.parked };
  if (former) parked[former] = { conversation, watching, ...(wordsStayBehind && { draft, forStaff }) };
  const { [owner]: theirs = { conversation: recentConversation(owner) }, ...others } = parked;
  const messages = outbox.flatMap((message) => {
    if (message.owner !== former || wordsStayBehind) return [message];
    // One in the box goes on as the draft.
    if (message.isInBox) return [];
    // Its key and its conversation mean nothing under another token, so it stays with its own while that is held.
    return [isHeld(former) ? message : { ...message, owner, conversation: null, key: newKey(), tries: [] }];
  });
  /** @param {string | null} holder */
  const mayStay = (holder) => !(isCustomer(owner) && isCustomer(holder)) || holder === owner;
  if (former && conversation && isVisitor(former)) save({ earlier: { owner: former, conversation } });
  save({
    owner,
    conversation: theirs.conversation,
    watching: theirs.watching,
    draft: [theirs.draft, !wordsStayBehind && draft].filter(Boolean).join("\n"),
    forStaff: theirs.draft ? theirs.forStaff : Boolean(!wordsStayBehind && draft && forStaff),
    outbox: messages.filter((message) => mayStay(message.owner)),
    parked: Object.fromEntries(Object.entries(others).filter(([holder]) => mayStay(holder))),
    previous: null,
    cameFrom: null,
    codeSentAt: 0,
  });
}
