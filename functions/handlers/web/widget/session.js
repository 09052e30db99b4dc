// Who is asking, and what this tab keeps across a reload. A customer's token is never stored.
const STORE = `imadoko ${API}`;
let saved = {};

try {
  saved = JSON.parse(sessionStorage[STORE]);
} catch {
  // Nothing is stored yet, or storage is blocked.
}

function save(changes) {
  Object.assign(saved, changes);
  try {
    sessionStorage[STORE] = JSON.stringify(saved);
  } catch {}
}

// Others may know a guest's order number and address, or have their link. Only this browser has this key, so only it
// reads what they wrote. It outlasts the tab, since they come back for the staff's answer.
function browserKey() {
  if (!saved.browserKey) {
    try {
      saved.browserKey = localStorage[STORE] ??= newKey();
    } catch {}
    save({ browserKey: saved.browserKey ?? newKey() });
  }
  return saved.browserKey;
}

// Unverified, and read only to tell one shopper from the next.
function claimsOf(token) {
  try {
    return JSON.parse(atob(token.split(".")[1].replaceAll("-", "+").replaceAll("_", "/")));
  } catch {
    return {};
  }
}

function holderOf(token) {
  const claims = claimsOf(token);
  const name = ["sub", "email", "order", "visitor"].find((name) => claims[name]);
  return name ? `${name} ${claims[name]}` : null;
}

const isCustomer = (holder) => /^(sub|email) /.test(holder);
const isVisitor = () => /^visitor /.test(saved.owner);
const canUseCode = () => SHOP.mailDomain && guestOrder() && saved.guest && saved.guest !== saved.confirmed;
const guestOrder = () => saved.owner?.match(/^order (.+)/)?.[1];

async function fetchToken() {
  if (!options.tokenUrl) return null;
  const response = await fetch(options.tokenUrl, { cache: "no-store" });
  if (response.status >= 500) throw new Error(`${options.tokenUrl} answered ${response.status}`);
  if (!response.ok) return null;
  // The token alone or, as through Shopify's app proxy, {"token": …}.
  const text = await response.text();
  return text.startsWith("{") ? JSON.parse(text).token : text;
}

// Asked before every request, since another tab may have changed who is signed in.
async function currentToken(refresh = false) {
  const tooLate = () => new Promise((_, fail) => setTimeout(fail, saved.guest ? 2000 : 10000, "it took too long"));
  let token;
  try {
    token = (await Promise.race([(window.imadokoToken ?? fetchToken)({ refresh }), tooLate()]))?.trim();
  } catch (error) {
    // A guest needs nothing of the shop's backend.
    if (saved.guest) return saved.guest;
    throw error;
  }
  const customer = holderOf(token);
  if (token && !customer) console.warn("imadoko: the shop gave no JWT with sub, email or order");
  if (customer !== (saved.customer ?? null)) save({ customer, guest: null, visitor: null });
  return saved.guest ?? (customer ? token : saved.visitor);
}

// Whoever steps aside, as a customer does for a guest's order, finds their conversation again when they return.
// Nothing waits through another customer's sign-in. A draft goes along with someone who has only now proved more.
function handSessionTo(owner) {
  const { conversation, draft } = saved;
  const staysBehind = isCustomer(saved.owner);
  const parked = { ...saved.parked, [saved.owner]: { conversation, draft: staysBehind ? draft : "" } };
  const { [owner]: theirs, ...others } = parked;
  save({
    owner,
    conversation: theirs?.conversation,
    draft: [theirs?.draft, !staysBehind && draft].filter(Boolean).join("\n"),
    parked: isCustomer(owner) ? {} : others,
    sent: null,
    previous: null,
    codeSentAt: 0,
  });
}
