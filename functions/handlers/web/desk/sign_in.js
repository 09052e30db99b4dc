// Cognito's managed login, with the code grant and PKCE, and the calls that carry its token.
const API = new URL("v1/desk/", SHOP.desk).href;
// Shared by this browser's tabs, so that the link in each mail does not ask for the password again.
const TOKENS = `imadoko desk ${SHOP.client}`;
const ATTEMPT = "imadoko desk sign-in";

const base64url = (bytes) => btoa(String.fromCharCode(...new Uint8Array(bytes))).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
const randomText = () => base64url(crypto.getRandomValues(new Uint8Array(32)));
const storedTokens = () => JSON.parse(localStorage[TOKENS] ?? "null");
const atLogin = (path, parameters) => `${SHOP.login}${path}?${new URLSearchParams({ client_id: SHOP.client, ...parameters })}`;
const untilThePageGoes = () => new Promise(() => {});

let leaving = null; // Two calls may find the session over at once, and only one attempt can be remembered.
const signIn = () => (leaving ??= leaveForLogin());

async function leaveForLogin() {
  const attempt = { state: randomText(), verifier: randomText(), place: location.hash };
  sessionStorage[ATTEMPT] = JSON.stringify(attempt);
  const code_challenge = base64url(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(attempt.verifier)));
  const asked = { response_type: "code", redirect_uri: SHOP.desk, scope: "openid email", lang: LANGUAGE };
  location.assign(atLogin("/oauth2/authorize", { ...asked, state: attempt.state, code_challenge, code_challenge_method: "S256" }));
  return untilThePageGoes();
}

// Says whether someone is signed in. A code that this tab did not ask for is not used.
async function finishSignIn() {
  const answer = new URLSearchParams(location.search);
  if (!answer.has("code") && !answer.has("error")) return Boolean(storedTokens()) || signIn();
  const attempt = JSON.parse(sessionStorage[ATTEMPT] ?? "{}");
  delete sessionStorage[ATTEMPT];
  history.replaceState(null, "", location.pathname + (attempt.place ?? ""));
  if (!answer.has("code") || answer.get("state") !== attempt.state) return Boolean(storedTokens());
  const grant = { grant_type: "authorization_code", code: answer.get("code"), redirect_uri: SHOP.desk, code_verifier: attempt.verifier };
  return exchange(grant).catch(() => false);
}

// Says whether Cognito took the grant. It throws if Cognito could not be asked, which signs nobody out.
async function exchange(grant) {
  const body = new URLSearchParams({ client_id: SHOP.client, ...grant });
  const response = await fetch(`${SHOP.login}/oauth2/token`, { method: "POST", body, signal: AbortSignal.timeout(15000) });
  if (response.status === 400 || response.status === 401) return false;
  if (!response.ok) throw new Error(`The login answered ${response.status}.`);
  const { id_token, refresh_token = grant.refresh_token, expires_in } = await response.json();
  if (leaving) return false; // They signed out meanwhile.
  localStorage[TOKENS] = JSON.stringify({ id_token, refresh_token, renewAt: Date.now() + (expires_in - 60) * 1000 });
  return true;
}

async function idToken(renew) {
  const tokens = storedTokens();
  if (tokens && !renew && Date.now() < tokens.renewAt) return tokens.id_token;
  if (tokens && (await exchange({ grant_type: "refresh_token", refresh_token: tokens.refresh_token }))) return storedTokens().id_token;
  delete localStorage[TOKENS];
  return signIn();
}

function myAddress() {
  const claims = storedTokens()?.id_token.split(".")[1].replaceAll("-", "+").replaceAll("_", "/");
  return claims && JSON.parse(atob(claims)).email;
}

async function signOut() {
  leaving = untilThePageGoes();
  const body = new URLSearchParams({ client_id: SHOP.client, token: storedTokens()?.refresh_token });
  delete localStorage[TOKENS];
  sessionStorage.clear();
  await fetch(`${SHOP.login}/oauth2/revoke`, { method: "POST", body, signal: AbortSignal.timeout(3000) }).catch(() => {});
  location.assign(atLogin("/logout", { logout_uri: SHOP.desk })); // Only this ends the login page's own cookie.
}

// Gives { data } or { error }.
async function api(path, body, renew = false) {
  try {
    const response = await fetch(API + path, {
      method: body ? "POST" : "GET",
      headers: { "Content-Type": "application/json", Authorization: await idToken(renew) },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(35000),
    });
    if (response.status === 401 && !renew) return await api(path, body, true);
    const answer = await response.json();
    return response.ok ? { data: answer } : { error: answer.error?.code ?? "unavailable" };
  } catch {
    return { error: "offline" };
  }
}
