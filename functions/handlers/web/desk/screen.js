// What the desk's views share: the frame, drawing again without disturbing anyone, and a few small parts.
const trouble = make("p.trouble-bar", { role: "alert" });
const tabs = Object.fromEntries(
  Object.entries(WORDS.tabs).map(([name, label]) => [name, make("a", { href: `#/${name}` }, label, box("span.count"))]),
);

const errorText = (error) => WORDS.errors[error] ?? WORDS.errors.unavailable;
const chip = (tone, text) => box(`span.status.${tone}`, text);
const mailLink = (address) => make("a", { href: `mailto:${encodeURIComponent(address).replace("%40", "@")}` }, address);
const keyed = (key, element) => ((element.dataset.key = key), element);
const showCount = (tab, count) => (tabs[tab].lastChild.textContent = count || "");

// A view's newest call wins, so a slow poll cannot draw over what an action has just shown.
function loader(show) {
  let latest = 0;
  return async (path, body) => {
    const ours = ++latest;
    const result = await api(path, body);
    if (result.data && (ours === latest || body)) {
      if (body) latest++;
      show(result.data);
    }
    // An action's error stays until the next action. A poll's goes when a poll succeeds.
    if (body || !trouble.isOfAction) trouble.textContent = result.error ? errorText(result.error) : "";
    if (body) trouble.isOfAction = Boolean(result.error);
    return result;
  };
}

// Only if what it shows has changed, and with the focus and any unfolded parts kept.
function paint(element, facts, draw) {
  const fingerprint = JSON.stringify(facts);
  if (element.painted === fingerprint) return false;
  element.painted = fingerprint;
  const focused = element.contains(document.activeElement) && document.activeElement.dataset.key;
  const folds = new Map([...element.querySelectorAll("details[data-key]")].map((each) => [each.dataset.key, each.open]));
  element.replaceChildren(...[draw()].flat(2).filter(Boolean));
  for (const each of element.querySelectorAll("[data-key]")) {
    if (folds.has(each.dataset.key)) each.open = folds.get(each.dataset.key);
    if (each.dataset.key === focused) each.focus({ preventScroll: true });
  }
  return true;
}

function duration(minutes, maximumFractionDigits = 0) {
  const [unit, size] = [["day", 1440], ["hour", 60]].find(([, size]) => minutes >= 2 * size) ?? ["minute", 1];
  return (minutes / size).toLocaleString(LANGUAGE, { style: "unit", unit, unitDisplay: "short", maximumFractionDigits });
}
const minutesSince = (time) => Math.max(0, Math.floor((Date.now() - new Date(time)) / 60000));
