// What the small pages share. A link gives its values in the fragment, which a browser sends to no server.
// Mailers append ?utm_source=…
const LINK = new URLSearchParams(location.hash.slice(1).replaceAll("?", "&"));
const LANGUAGE = ["ja", "en"].find((each) => each === LINK.get("lang")) ?? SHOP.language;
const inLanguage = (ja, en) => (LANGUAGE === "ja" ? ja : en);
const UNAVAILABLE = inLanguage("ただいま応答できません。少し待ってからお試しください。", "We can't answer right now. Please try again in a moment.");

const step = box("div.step");
const trouble = make("p", { role: "alert" });
let isBusy = false;

function showPage(title) {
  document.documentElement.lang = LANGUAGE;
  document.title = dotted(title, SHOP.name);
  for (const color of Object.entries(SHOP.colors)) document.documentElement.style.setProperty(...color);
  document.body.append(box("main", box("p.small", SHOP.name), box("h1", title), step, trouble));
}

// Gives the reply. After a refusal it shows the words that `errors` has for its code, and gives nothing.
async function post(path, body, errors, token) {
  if (isBusy) return;
  isBusy = true;
  trouble.textContent = "";
  try {
    const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
    // Both pages are two levels below the API's root, under any custom domain.
    const root = location.pathname.replace(/(\/[^/]+){2}\/?$/, "");
    const response = await fetch(`${root}/v1/${path}`, { method: "POST", headers, body: JSON.stringify(body) });
    const reply = await response.json();
    if (response.ok) return reply;
    trouble.textContent = errors[reply.error.code] ?? UNAVAILABLE;
  } catch {
    trouble.textContent = UNAVAILABLE;
  } finally {
    isBusy = false;
  }
}

// A second link that opens in the same tab changes only the fragment.
addEventListener("hashchange", () => location.reload());
