// Picking a saved reply, and keeping a reply from going with a gap in it or without its instructions.
import { box, button, make, setChildren } from "../../shared/elements.js";
import { kindOf, language, say } from "../../shared/words.js";
import { call, errorText } from "../api.js";
import { openDialog } from "../parts.js";
import { state } from "../state.js";
import { gapsIn, selectGap } from "./gaps.js";
import { sendsSteps } from "./return_steps.js";
import { drawEditor } from "./saved_reply_editor.js";

/**
 * It is read anew each time, so that the facts are those of now.
 * @param {string} reference
 * @returns {Promise<Result<Api["SavedReplies"]>>}
 */
function load(reference, order = "") {
  return call(`requests/${reference}/saved-replies?${new URLSearchParams({ language: language(), order })}`);
}

/** @type {ReplyToolMaker} */
export function savedReplyTool(insert, replyBox) {
  const openButton = button("link", open, say("desk.saved.open"));
  openButton.title = say("desk.saved.shortcut");
  replyBox.addEventListener("keydown", (event) => {
    if (event.key !== "/" || replyBox.value || event.isComposing) return;
    event.preventDefault();
    open();
  });

  function open() {
    const request = state.openCase;
    if (request?.state === "open") openPicker(request, replyBox.value, (text) => put(request.id, text));
  }

  /**
   * @param {string} reference One shopper's facts must not land in the box of another's request.
   * @param {string} text
   */
  function put(reference, text) {
    if (reference !== state.openCase?.id) return;
    const end = replyBox.value.length;
    insert(text);
    selectGap(replyBox, end);
  }

  /** @param {string} reference */
  async function offerInstructions(reference) {
    const { data } = await load(reference);
    if (data?.instructions && !replyBox.value.trim()) put(reference, data.instructions);
  }

  return {
    element: openButton,
    show() {},
    whyNot(request, action, text) {
      if (action === "done" && !text && kindOf(request.kind)?.needs_instructions && !sendsSteps(request)) {
        // Whoever has turned the steps off wants nothing sent back.
        if (!request.return_steps) offerInstructions(request.id);
        return say("desk.errors.needs_instructions");
      }
      return selectGap(replyBox) ? say("desk.saved.gaps", { gaps: gapsIn(text).join(" ") }) : "";
    },
  };
}

/** @param {string} text Half-width and full-width letters match each other. */
const folded = (text) => text.normalize("NFKC").toLowerCase();

/**
 * @param {Api["Case"]} request
 * @param {string} typed What is in the reply box.
 * @param {(text: string) => void} onPick
 */
function openPicker(request, typed, onPick) {
  const shown = { saved: /** @type {Api["SavedReplies"] | undefined} */ (undefined), loading: Promise.resolve() };
  const label = say("desk.saved.search");
  const search = make("input", { type: "search", placeholder: label, "aria-label": label, oninput: drawList });
  const [list, source] = [box("div.saved-list"), make("p.small", { role: "status" })];
  const orders = orderChoice(request, reload);
  const addButton = button("secondary", () => edit(), typed ? say("desk.saved.add_from_box") : say("desk.saved.add"));
  const close = button("secondary", () => dialog.close(), say("desk.close"));
  const picker = box("div.stack", search, orders.element, source, list, box("p.buttons", addButton, close));
  const heading = box("h2", say("desk.saved.open"));
  const dialog = openDialog(say("desk.saved.open"), box("div.stack", heading, picker));
  picker.addEventListener("keydown", onKey);
  reload();

  function reload() {
    const order = orders.chosen();
    shown.saved = undefined;
    list.replaceChildren();
    source.textContent = say("desk.loading");
    shown.loading = load(request.id, order).then(({ data, error }) => {
      if (order !== orders.chosen()) return;
      shown.saved = data;
      if (error) setChildren(list, button("link", reload, say("desk.try_again")));
      source.textContent = data ? sourceOf(data) : errorText(error);
      drawList();
    });
  }

  function drawList() {
    if (!shown.saved) return;
    const words = folded(search.value).split(/\s+/);
    const has = (/** @type {string} */ text) => words.every((word) => folded(text).includes(word));
    const matching = shown.saved.replies.filter(({ title, text }) => has(`${title} ${text}`));
    matching.sort((one, other) => Number(has(other.title)) - Number(has(one.title)));
    const nothing = shown.saved.replies.length ? say("desk.no_match") : say("desk.saved.none");
    setChildren(list, matching.length ? matching.map(drawReply) : box("p.nothing", nothing));
  }

  /** @param {Api["SavedReply"]} reply */
  function drawReply(reply) {
    function pick() {
      dialog.close();
      onPick(reply.filled);
    }
    const editButton = button("link", () => edit(reply), say("desk.saved.edit"));
    editButton.ariaLabel = say("desk.saved.edit_one", { title: reply.title });
    const preview = box("span.small.preview", reply.filled);
    return box("div.row", button("pick", pick, box("strong", reply.title), preview), editButton);
  }

  /** @param {KeyboardEvent} event */
  async function onKey(event) {
    if (event.isComposing || event.target instanceof HTMLSelectElement) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const picksTheFirst = event.key === "Enter" && event.target === search;
    if (!step && !picksTheFirst) return;
    event.preventDefault();
    // A practised hand is quicker than the list.
    await shown.loading;
    const stops = /** @type {HTMLElement[]} */ ([search, ...list.querySelectorAll(".pick")]);
    if (step) stops[stops.indexOf(/** @type {HTMLElement} */ (document.activeElement)) + step]?.focus();
    else if (dialog.open) stops[1]?.click();
  }

  /** @param {Api["SavedReply"]} [reply] */
  async function edit(reply) {
    await shown.loading;
    /** @type {Result<Api["Template"]>} */
    const start =
      !reply && typed.trim()
        ? await call(`requests/${request.id}/saved-replies?language=${language()}`, {
            text: typed,
            order: orders.chosen(),
          })
        : {};
    if (start.error) source.textContent = errorText(start.error);
    if (start.error || !shown.saved || !picker.isConnected) return;
    const editor = drawEditor({
      reference: request.id,
      reply,
      startingText: start.data?.text,
      placeholders: shown.saved.placeholders,
      readAgain: async (id) => (await load(request.id)).data?.replies.find((each) => each.id === id),
      onEnd() {
        editor.replaceWith(picker);
        search.focus();
        reload();
      },
    });
    picker.replaceWith(editor);
    editor.querySelector("input")?.focus();
  }
}

/** @param {Api["SavedReplies"]} saved */
function sourceOf({ order_id }) {
  return order_id ? say("desk.saved.from_order", { order: order_id }) : say("desk.saved.from_no_order");
}

/**
 * For a request that names no order. Among several of the shopper's, code does not guess.
 * @param {Api["Case"]} request
 * @param {() => void} onchange
 */
function orderChoice({ order_id, cards }, onchange) {
  const numbers = order_id ? [] : cards.flatMap((card) => (card.kind === "order" ? card.order_id : []));
  if (numbers.length < 2) return { element: null, chosen: () => numbers[0] ?? "" };
  const options = numbers.map((number) => new Option(number));
  const select = make("select", { onchange }, new Option(say("desk.saved.no_order_chosen"), ""), options);
  return { element: box("label.row", say("desk.saved.order"), select), chosen: () => select.value };
}
