// Files that go with a reply: choosing and uploading them, and showing those that were sent.
import { box, button, make, outsideLink, setChildren } from "../../shared/elements.js";
import { kindOf, language, say } from "../../shared/words.js";
import { call, errorText, showActionError } from "../api.js";
import { keyed, paint } from "../parts.js";
import { state } from "../state.js";
import { keepUnsent, unsent } from "../unsent.js";

const MOST_IN_A_REPLY = 3;
const UPLOAD_PATIENCE_MS = 300_000;

/**
 * They are kept like unsent words, so that they outlast a reload.
 * @param {string} reference
 * @returns {Api["Attachment"][]}
 */
const chosenFor = (reference) => JSON.parse(unsent(`files#${reference}`) || "[]");

/**
 * @param {string} reference
 * @param {Api["Attachment"][]} files
 */
const choose = (reference, files) => keepUnsent(`files#${reference}`, files.length ? JSON.stringify(files) : "");

/** @param {Api["Case"]} request */
const waitsForAFile = ({ id, kind, actions }) =>
  kindOf(kind)?.answered_with_a_file && !chosenFor(id).length && !actions.some((each) => each.attachments?.length);

/** @type {ReplyToolMaker} */
export function attachmentTool(_, replyBox) {
  /** @type {Set<{ reference: string, name: string }>} */
  const uploading = new Set();
  /** @type {Map<string, string[]>} Why files were not attached, by request. It stays until it has stopped one reply. */
  const failures = new Map();
  const chooser = make("input", { type: "file", multiple: true, hidden: true, accept: ".pdf,.jpg,.jpeg,.png,.webp" });
  const attachButton = button("link", () => chooser.click(), say("desk.files.attach"));
  attachButton.title = say("desk.files.limits", { count: MOST_IN_A_REPLY });
  const list = make("div.chosen-files", { role: "status" });

  chooser.addEventListener("change", () => {
    attach([...(chooser.files ?? [])]);
    // Or choosing the same file again would be no change.
    chooser.value = "";
  });
  // Cells that were copied from a spreadsheet come with a picture of themselves.
  replyBox.addEventListener(
    "paste",
    (event) => event.clipboardData?.getData("text") || take(event, event.clipboardData),
  );
  replyBox.addEventListener("drop", (event) => take(event, event.dataTransfer));

  /**
   * @param {Event} event
   * @param {DataTransfer | null} given
   */
  function take(event, given) {
    if (!given?.files.length) return;
    event.preventDefault();
    attach([...given.files]);
  }

  /** @param {string} reference */
  const uploadsFor = (reference) => [...uploading].filter((each) => each.reference === reference);

  /** @param {File[]} files */
  function attach(files) {
    const reference = state.openCase?.id;
    if (!reference) return;
    failures.delete(reference);
    for (const file of files) attachOne(reference, file);
  }

  /**
   * @param {string} reference The staff may open another request while the file is on its way.
   * @param {File} file
   */
  async function attachOne(reference, file) {
    const isFull = chosenFor(reference).length + uploadsFor(reference).length >= MOST_IN_A_REPLY;
    const ours = { reference, name: file.name };
    if (!isFull) uploading.add(ours);
    draw();
    const { data, error } = isFull ? { error: "too_many_attachments" } : await upload(reference, file);
    uploading.delete(ours);
    if (data) {
      choose(reference, [...chosenFor(reference), data]);
    } else {
      const failure = say("desk.files.failed", { name: file.name, reason: whyNotAttached(error) });
      failures.set(reference, [...(failures.get(reference) ?? []), failure]);
    }
    draw();
  }

  /**
   * @param {string} reference
   * @param {Api["Attachment"]} file
   */
  function drawChosen(reference, file) {
    const label = say("desk.files.remove_one", { name: file.name });
    const remove = make("button.link", { type: "button", "aria-label": label }, say("desk.files.remove"));
    remove.addEventListener("click", () => {
      choose(
        reference,
        chosenFor(reference).filter(({ id }) => id !== file.id),
      );
      draw();
      attachButton.focus();
      // It may have been another shopper's. If this fails, it expires with nobody having its link.
      call(`attachments/${file.id}/delete`, {});
    });
    return box("p.file", keyed(file.id, linkTo(file)), keyed(`${file.id}#remove`, remove));
  }

  function draw() {
    const reference = state.openCase?.id;
    if (!reference) return;
    const [chosen, waiting, failed] = [chosenFor(reference), uploadsFor(reference), failures.get(reference) ?? []];
    const isWanted = state.openCase && waitsForAFile(state.openCase) && !waiting.length;
    paint(list, [chosen, waiting, failed, isWanted], () => [
      isWanted && box("p.small", say("desk.files.wanted")),
      chosen.map((file) => drawChosen(reference, file)),
      waiting.map(({ name }) => box("p.small", say("desk.files.uploading", { name }))),
      failed.map((failure) => box("p.late", failure)),
    ]);
  }

  return {
    element: box("div.attach", attachButton, chooser, list),
    show({ id, actions }) {
      // The request says which have gone, even when the answer to sending them was lost.
      const sent = actions.flatMap(({ attachments = [] }) => attachments.map((file) => file.id));
      choose(
        id,
        chosenFor(id).filter((file) => !sent.includes(file.id)),
      );
      draw();
    },
    hasContent: ({ id }) => chosenFor(id).length > 0,
    whyNot(request, action, text) {
      if (uploadsFor(request.id).length) return say("desk.files.wait");
      if (action === "done" && !text && waitsForAFile(request)) return say("desk.errors.needs_file");
      return failures.delete(request.id) ? say("desk.files.not_sent") : "";
    },
    prepare: ({ id }, reply) => ({ ...reply, attachments: chosenFor(id).map((file) => file.id) }),
  };
}

/**
 * @param {string} reference
 * @param {File} file
 * @returns {Promise<Result<Api["Attachment"]>>}
 */
async function upload(reference, file) {
  if (!file.size) return { error: "invalid_attachment" };
  /** @type {Result<Api["Upload"]>} */
  const { data, error } = await call(`requests/${reference}/attachments`, { name: file.name, size: file.size });
  if (!data) return { error };
  const body = new FormData();
  for (const [name, value] of Object.entries(data.form.fields)) body.append(name, value);
  // S3 wants the file last.
  body.append("file", file);
  const signal = AbortSignal.timeout(UPLOAD_PATIENCE_MS);
  const response = await fetch(data.form.url, { method: "POST", body, credentials: "omit", signal }).catch(() => null);
  return response?.ok ? call(`attachments/${data.id}/check`, {}) : { error: "unavailable" };
}

/** @param {string | undefined} error The words for these two are about a poll and about a reply. */
function whyNotAttached(error) {
  if (error === "another_owner") return say("desk.order_warnings.another_owner");
  return errorText(error === "offline" ? "unavailable" : error);
}

/** @param {Api["Attachment"]} file It opens by the shopper's own link, so the staff see what the shopper gets. */
function linkTo({ id, name }) {
  return outsideLink({ href: new URL(`v1/attachments?key=${id}&lang=${language()}`, SHOP.desk).href }, name);
}

/**
 * Under the reply that it went with. One that went to the wrong person can be deleted.
 * @param {Api["Attachment"]} file
 */
export function drawSentFile(file) {
  const { id, name } = file;
  const label = say("desk.files.delete_one", { name });
  const deleteButton = make("button.link", { type: "button", "aria-label": label }, say("desk.files.delete"));
  const element = make("p.file", { tabindex: -1 }, keyed(id, linkTo(file)), keyed(`${id}#delete`, deleteButton));
  const showGone = () => setChildren(element, box("span.small", say("desk.files.gone", { name })));

  deleteButton.addEventListener("click", async () => {
    if (!confirm(say("desk.files.sure_to_delete", { name }))) return;
    const { error } = await call(`attachments/${id}/delete`, {});
    showActionError(errorText(error));
    if (error) return;
    element.focus();
    showGone();
  });
  call(`attachments/${id}`).then(({ error }) => error === "attachment_not_found" && showGone());
  return element;
}
