// The one-time code that a guest types before their first change.
// A little less than its life. Until then, a second mail would only make the first useless.
const CODE_MS = 540000;
let afterCode = null;

const codeField = field(WORDS.code, { name: "code", autocomplete: "one-time-code", inputmode: "numeric" });
const codeForm = make(
  "form.code",
  { novalidate: true, onsubmit: submitCode },
  box("p.small", WORDS.codeSent),
  box("p.small", WORDS.allowSender(SHOP.mailDomain)),
  codeField,
  box("button.primary", WORDS.confirmCode),
  button("link.small", sendCode, WORDS.sendAgain),
);

async function askForCode(parent, then) {
  if (!(Date.now() - saved.codeSentAt < CODE_MS) && !(await sendCode())) return;
  afterCode = then;
  parent.append(codeForm);
  codeForm.code.focus({ preventScroll: true });
  codeForm.scrollIntoView({ block: "nearest" });
}

async function sendCode() {
  const { data, error } = await whileBusy("guest-codes", { language: LANGUAGE });
  if (error) return showError(error === "too_many_attempts" ? "too_many_codes" : error);
  if (!data) return;
  save({ codeSentAt: Date.now() });
  announcer.textContent = WORDS.codeSent;
  return true;
}

async function submitCode(event) {
  event.preventDefault();
  const { data, error } = await whileBusy("guest-codes/confirm", { code: codeForm.code.value });
  if (error) return showError(error === "invalid_request" ? "wrong_code" : error);
  if (!data) return;
  save({ guest: data.token, confirmed: data.token, codeSentAt: 0 });
  codeForm.reset();
  codeForm.remove();
  await afterCode();
}
