// The mail that reached neither the agent nor the inbox.
import { box, button, dotted } from "../../shared/elements.js";
import { moment } from "../../shared/formats.js";
import { lookUp, say } from "../../shared/words.js";
import { call, errorText, loader, showActionError } from "../api.js";
import { carefulButton, chip, keyed, paint } from "../parts.js";
import { drawWholeMail } from "../requests/mail.js";

const list = box("div.mails");
const callList = loader(show);
const load = () => callList("set-aside");

/** @type {DeskScreen} */
export default {
  name: "set-aside",
  tab: { label: say("desk.tabs.set_aside"), position: 90 },
  isOff: !SHOP.receivesMail,
  view: box(
    "div.page",
    box("div.row", box("h2", say("desk.mail.set_aside")), button("link", load, say("desk.refresh"))),
    box("p.lead", say("desk.mail.set_aside_lead")),
    list,
  ),
  onArrive: load,
};

/** @param {Api["SetAsidePage"]} page */
function show({ mails, next }) {
  const older = () => callList(`set-aside?${new URLSearchParams({ after: next ?? "" })}`);
  paint(list, [mails, next], () => [
    mails.map(drawMail),
    !mails.length && box("p.nothing", say("desk.mail.none_set_aside")),
    next && button("secondary", older, say("desk.next_page")),
  ]);
}

/** @param {Api["SetAside"]} mail */
function drawMail({ id, at, sender, subject, reason }) {
  async function takeUp() {
    /** @type {Result<Api["TakenUp"]>} */
    const { data, error } = await call(`received-mail/${id}/take-up`, {});
    if (data) location.hash = `#/requests/${data.request_id}`;
    else showActionError(errorText(error));
  }
  const tone = reason === "stuck" || reason === "virus" ? "trouble" : "still";
  return box(
    "div.tile",
    box("p.row.small", box("span", dotted(sender, moment(at))), chip(tone, lookUp("desk.mail.reasons", reason))),
    box("h3", subject || say("desk.mail.no_subject")),
    drawWholeMail(id, say("desk.mail.read")),
    reason !== "own" && box("p.buttons", keyed(id, carefulButton("link", takeUp, say("desk.mail.take_up")))),
  );
}
