// The shopper says whether an answer helped.
function drawThumbs({ conversation_id, turn, rating }) {
  const show = (chosen) => thumbs.forEach((thumb) => (thumb.ariaPressed = thumb.classList.contains(chosen)));
  async function rate(chosen) {
    show(chosen);
    const { data, error } = await request(`conversations/${conversation_id}/ratings`, { turn, rating: chosen });
    if (data) rating = chosen;
    else showError(error);
    show(rating);
  }
  const thumbs = ["up", "down"].map((each) => iconButton(each, "up", WORDS.thumbs[each], () => rate(each)));
  show(rating);
  return box("p.thumbs", thumbs);
}
