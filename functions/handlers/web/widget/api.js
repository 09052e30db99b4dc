// Requests give { data } or { error, message, status }. Each is safe to send again.
const ATTEMPTS = 3;
// API Gateway gives up at 29 s.
const PATIENCE_MS = 35000;

const sleep = (seconds) => new Promise((wake) => setTimeout(wake, seconds * 1000));
const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

const bearer = (token, isGuests) => ({ Authorization: `Bearer ${token}${isGuests ? `~${browserKey()}` : ""}` });

async function call(path, body, headers) {
  try {
    const response = await fetch(`${API}v1/${path}`, {
      method: body ? "POST" : "GET",
      headers: { "Content-Type": "application/json", ...headers },
      body: JSON.stringify(body),
      credentials: "omit",
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    if (response.ok) return { data: await response.json() };
    const { error } = await response.json().catch(() => ({}));
    const wait = Number(response.headers.get("Retry-After"));
    return { error: error?.code ?? "unavailable", message: error?.message, status: response.status, wait };
  } catch {
    return { error: "offline" };
  }
}

// Sent as the conversation's owner, or not at all.
async function request(path, body, headers) {
  const { owner } = saved;
  const until = Date.now() + PATIENCE_MS;
  // Asked for from the first 401 on.
  let refresh = false;
  for (let attempt = 1; ; ) {
    const token = await currentToken(refresh).catch(() => false);
    if (token === false) return { error: "offline" };
    if (holderOf(token) !== owner) return { error: "changed", lost: true };
    const result = await call(path, body, { ...bearer(token, token === saved.guest), ...headers });
    if (result.status === 401) {
      const kind = ["guest", "visitor"].find((kind) => token === saved[kind]);
      if (kind) {
        save({ [kind]: null });
        guestForm.order_id.value = guestOrder() ?? "";
        return { error: "expired", lost: true };
      }
      if (refresh) return result;
      refresh = true;
      continue;
    }
    const passing = result.status >= 500 || ["offline", "throttled", "conversation_busy"].includes(result.error);
    if (Date.now() > until || !(result.error === "in_progress" || (passing && attempt++ < ATTEMPTS))) return result;
    await sleep(Math.min(result.wait || attempt / 2, 5));
  }
}
