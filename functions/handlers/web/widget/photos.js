// Photos for a return. They go from the browser straight to the shop's bucket.
const PHOTO_TYPES = ["image/jpeg", "image/png", "image/webp"];

// `show` takes the request as it stands, and offers the button while it has room for more.
function drawPhotos() {
  let current = {};
  const chooser = make("input", { type: "file", multiple: true, hidden: true, accept: PHOTO_TYPES.join(), onchange: upload });
  const add = button("secondary", () => chooser.click());
  const status = make("p.small", { role: "status" });
  const drawn = box("div.photos", chooser, add, status);

  function show({ request_id, photos_left }) {
    current = { request_id, photos_left };
    add.textContent = WORDS.addPhotos(photos_left);
    drawn.replaceChildren(...(photos_left ? [chooser, add] : []), ...(photos_left || status.textContent ? [status] : []));
  }

  async function upload() {
    const files = [...chooser.files];
    // Or choosing the same file again would be no change.
    chooser.value = "";
    if (!files.length) return;
    if (files.length > current.photos_left) return showError("no_more_photos");
    if (files.some(({ type }) => !PHOTO_TYPES.includes(type))) return showError("invalid_photo");
    await send(files);
  }

  async function send(files) {
    const path = `requests/${current.request_id}`;
    const signed = await whileBusy(`${path}/photo-forms`, { types: files.map(({ type }) => type) });
    if (signed.error === "code_required") return askForCode(drawn, () => send(files));
    if (!signed.data) return signed.error && showError(signed.error);
    if (files.some(({ size }) => size > signed.data.max_bytes)) return showError("photo_too_large");
    status.textContent = WORDS.uploading;
    add.disabled = true;
    const arrived = await Promise.all(signed.data.forms.map((form, index) => post(form, files[index])));
    const { data, error } = await request(`${path}/photos`, {});
    add.disabled = false;
    const added = data ? current.photos_left - data.photos_left : 0;
    status.textContent = added ? WORDS.photosAdded(added) : "";
    if (data) show({ ...current, photos_left: data.photos_left });
    if (error || arrived.includes(false)) showError(error ?? "photo_failed");
    // The other files may have been taken.
    if (error) await refreshConversation();
  }

  function post({ url, fields }, file) {
    const body = new FormData();
    // S3 wants the file last.
    for (const each of Object.entries({ ...fields, file })) body.append(...each);
    return fetch(url, { method: "POST", body, credentials: "omit" }).then(({ ok }) => ok, () => false);
  }

  return { drawn, show };
}
