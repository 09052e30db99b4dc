// The shopper proves who they are: at the shop's own sign-in, or as a guest with the mailed code.
const LINK_TOKEN = LINK.get("token");
const ERRORS = {
  order_not_found: inLanguage("注文が見つかりません。注文番号とメールアドレスをご確認ください。", "We couldn't find that order. Please check the number and the address."),
  invalid_request: inLanguage("入力内容をご確認ください。", "Please check what you entered."),
  too_many_attempts: inLanguage("試行回数が多すぎます。時間をおいてお試しください。", "Too many attempts. Please try again later."),
  code_not_sent: inLanguage("確認コードをお送りできませんでした。LINEから担当者にご連絡ください。", "We couldn't mail a code. Please contact a person on LINE."),
  wrong_code: inLanguage("確認コードが違います。最後に届いたメールの6桁の数字を入力してください。", "That is not the code. Please enter the 6 digits from our latest mail."),
  code_expired: inLanguage("このコードは使えなくなりました。コードを再送してください。", "That code no longer works. Please send a new one."),
  unauthorized: inLanguage("有効期限が切れました。LINEで「連携」と送って、やり直してください。", "This has expired. Send “link” on LINE to start again."),
};

const field = (label, attributes) => box("label", label, make("input", { required: true, ...attributes }));

function form(onValues, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    onValues(Object.fromEntries(new FormData(event.target)));
  };
  return make("form", { onsubmit }, ...children);
}

const sendCode = (guest) => post("guest-codes", { language: LANGUAGE }, ERRORS, guest);

async function findOrder(proof) {
  const guest = await post("guest-tokens", proof, ERRORS);
  if (guest && (await sendCode(guest.token))) askForCode(guest.token);
}

function askForCode(guest) {
  // A code works once, so its token is kept for a second try at the last step.
  let confirmed = null;
  async function confirm({ code }) {
    confirmed ??= await post("guest-codes/confirm", { code }, ERRORS, guest);
    const next = confirmed && (await post("line/links", { link_token: LINK_TOKEN }, ERRORS, confirmed.token));
    if (next) location.assign(next.url);
  }
  step.replaceChildren(
    form(
      confirm,
      box("p", inLanguage("ご注文のメールアドレスに6桁のコードをお送りしました。", "We have mailed a 6-digit code to the order's address.")),
      field(inLanguage("確認コード", "Confirmation code"), { name: "code", autocomplete: "one-time-code", inputmode: "numeric" }),
      box("button.primary", inLanguage("連携する", "Link")),
      button("secondary", () => sendCode(guest), inLanguage("コードを再送する", "Send a new code")),
    ),
  );
  step.querySelector("input").focus();
}

function waysIn() {
  const ways = [];
  if (SHOP.url) {
    const href = `${SHOP.url.split("#")[0]}#${new URLSearchParams({ "imadoko-line": LINK_TOKEN })}`;
    ways.push(make("a.primary", { href }, inLanguage("ショップにログインして連携する", "Sign in at the shop, and link")));
  }
  if (SHOP.codes) {
    ways.push(
      box("h2", inLanguage("会員登録なしでご注文の方", "If you ordered as a guest")),
      form(
        findOrder,
        field(inLanguage("注文番号", "Order number"), { name: "order_id", autocomplete: "off", autocapitalize: "characters" }),
        field(inLanguage("メールアドレス", "Email address"), { name: "email", autocomplete: "email", inputmode: "email", autocapitalize: "off" }),
        box("button.secondary", inLanguage("確認コードを受け取る", "Mail me a code")),
      ),
    );
  }
  if (ways.length) return ways;
  return [box("p", inLanguage("ただいま連携をご利用いただけません。LINEから担当者にご連絡ください。", "Linking is not available. Please contact a person on LINE."))];
}

showPage(inLanguage("LINEとの連携", "Link your LINE account"));
if (LINK_TOKEN) {
  const about = inLanguage(
    "連携すると、LINEでご注文の確認や変更の依頼ができます。LINEで「連携解除」と送れば、いつでも解除できます。",
    "Once linked, you can see your orders and ask for changes on LINE. Send “unlink” there to undo it at any time.",
  );
  step.append(box("p", about), ...waysIn());
} else {
  trouble.textContent = ERRORS.unauthorized;
}
