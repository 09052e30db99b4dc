// Becoming a guest: by the form, which stands wherever it is needed, or by a link in a mail.
const guestForm = make(
  "form",
  { novalidate: true, onsubmit: submitGuestForm },
  field(WORDS.orderNumber, { name: "order_id", autocomplete: "off", autocapitalize: "characters" }),
  field(WORDS.email, { name: "email", autocomplete: "email", inputmode: "email", autocapitalize: "off" }),
  box("button.primary", WORDS.find),
);
// What the visitor asked, to be asked again once the order is known.
let questionForForm = null;

function placeGuestForm(parent, question, orderId) {
  if (!SHOP.guests) return;
  questionForForm = question;
  guestForm.order_id.value = orderId ?? guestForm.order_id.value;
  const formerTurn = guestForm.closest(".turn");
  parent.append(guestForm);
  if (formerTurn && !formerTurn.textContent) formerTurn.remove();
}

async function submitGuestForm(event) {
  event.preventDefault();
  if (isBusy()) return;
  notice.replaceChildren();
  setBusy(true);
  const { data, error, message } = await call("guest-tokens", Object.fromEntries(new FormData(guestForm)));
  setBusy(false);
  if (showFieldError([guestForm.order_id, guestForm.email], error, message)) return;
  if (error) return showError(error);
  guestForm.reset();
  const question = questionForForm ?? saved.question;
  // The guest's conversation is a new one. What was said before stays on the screen, with nothing left to press.
  const earlier = [...log.children].filter((turn) => !turn.contains(guestForm));
  save({ guest: data.token, question: null });
  await openChat();
  for (const turn of earlier) {
    delete turn.dataset.turn;
    for (const each of turn.querySelectorAll("button")) each.remove();
  }
  if (!guestOrder()) return;
  log.prepend(...earlier);
  await (question ? ask(question) : addOrders());
}

async function leaveAsGuest() {
  save({ guest: null, owner: null, conversation: null, sent: null, previous: null });
  setDraft("");
  guestForm.reset();
  await openChat();
}

// Says whether the address had a link. A link can make its reader a guest or a visitor, and never a customer.
function takeLink() {
  if (!/^#imadoko(-request)?=./.test(location.hash)) return false;
  // Mailers append ?utm_source=…
  const link = new URLSearchParams(location.hash.slice(1).replaceAll("?", "&"));
  const token = link.get("imadoko");
  const requestId = link.get("imadoko-request");
  history.replaceState(history.state, "", location.href.split("#")[0]);
  if (/^(order|visitor) /.test(holderOf(token))) {
    followLink(token, requestId);
  } else {
    // It is kept for when they have signed in.
    save({ linkedRequest: requestId });
    openChat();
  }
  return true;
}

// Nothing changes until the link is known to work, and a signed-in customer stays who they are.
async function followLink(token, requestId) {
  const { order } = claimsOf(token);
  const asked = call(order ? "orders" : "requests", undefined, bearer(token, order));
  openPanel();
  const isSignedIn = await currentToken().then(() => saved.customer && !saved.guest, () => false);
  const linked = await asked;
  const enter = async () => {
    save({ guest: token, linkedRequest: requestId });
    await openChat();
    if (order && !requestId) addOrderTurn(drawOrders(linked.data));
  };
  if (linked.data && !isSignedIn) return enter();
  await openChat();
  const own = isSignedIn && order && (await request(`orders?order_id=${encodeURIComponent(order)}`)).data;
  const asGuest = linked.data && (requestId || !own) && button("secondary", enter, requestId ? WORDS.openAnswer : WORDS.asGuest);
  if (own || linked.data) return addOrderTurn(own ? drawOrders(own) : drawCards(linked.data.cards ?? []), asGuest);
  guestForm.order_id.value = order ?? "";
  if (linked.status === 401) showError("expired");
  else showError(linked.error, linked.status !== 404 && (() => followLink(token, requestId)));
}
