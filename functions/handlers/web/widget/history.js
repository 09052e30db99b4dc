// Bringing the screen up to what the server has: turns from other devices, the staff's words, and proposals' states.
const drawnNotes = new Set();
// The last turn when the server was last asked. Any new note follows that one or a later.
let caughtUp = 0;

async function readConversation(after) {
  const whole = { turns: [], entries: [] };
  while (after !== null) {
    const result = await request(`conversations/${saved.conversation}?after=${after}`);
    if (!result.data) return result;
    const { turns, entries, next_after, ...rest } = result.data;
    Object.assign(whole, rest, { turns: [...whole.turns, ...turns], entries: [...whole.entries, ...entries] });
    after = next_after;
  }
  return { data: whole };
}

// Says whether it could.
async function refreshConversation() {
  const live = [...proposals.values()].filter(({ state }) => state === "pending" || state === "open");
  const asked = era;
  const { data } = await readConversation(Math.max(0, Math.min(...live.map(({ turn }) => turn), caughtUp - 1) - 1));
  if (!data || asked !== era || isBusy()) return false;
  const news = drawConversation(data);
  if (news.length) announcer.textContent = news.join("\n");
  return true;
}

// Gives the words of the notes that it added.
function drawConversation({ turns, entries, ...held }) {
  const news = [];
  for (const turn of turns) {
    const placeOf = (number) => log.querySelector(`[data-turn="${number}"]`);
    if (!placeOf(turn.turn)) {
      const later = [...log.children].find((each) => each.dataset.turn > turn.turn) ?? null;
      addReply(log.insertBefore(addQuestion(turn.question), later), turn, turn.question);
    }
    for (const approval of turn.approvals) {
      const proposal = proposals.get(approval.id);
      const hasChanged = ["state", "text", "photos_left"].some((name) => approval[name] !== proposal?.[name]);
      if (approval.state !== "pending" && hasChanged) proposal?.show(approval);
    }
    for (const note of entries.filter((each) => each.turn === turn.turn && ["staff", "notice"].includes(each.from))) {
      const key = `${note.at} ${note.from}`;
      // The hand-over's notice came with its reply, and a proposal shows its request's outcome by itself.
      const isSaid = note.from === "notice" && note.text === turn.hand_over?.text;
      if (isSaid || drawnNotes.has(key)) continue;
      drawnNotes.add(key);
      news.push(note.text);
      if (!turn.approvals.some(({ text }) => text === note.text)) placeOf(turn.turn).lastChild.append(drawNote(note));
    }
    caughtUp = turn.turn;
  }
  if (news.length) scroller.scrollTop = scroller.scrollHeight;
  if (held.open_ticket !== handOver.open_ticket || held.with_staff !== handOver.with_staff) showStaffBar(forStaff, held);
  return news;
}
