// The manager's figures. functions/staff/report.py defines each.
const ENDINGS = Object.keys(WORDS.endings);

const periodBox = make(
  "select",
  { "aria-label": WORDS.period, onchange: () => loadReport() },
  [7, 30, 90].map((days) => make("option", { value: days, selected: days === 30 }, WORDS.lastDays(days))),
);
const figures = box("div.figures");
const reportView = box("div.page", box("div.row", box("h2", WORDS.tabs.report), periodBox), figures);

const reportLoader = loader((report) => paint(figures, report, () => drawReport(report)));
const loadReport = () => reportLoader(`report?days=${periodBox.value}`);

const number = (value) => value.toLocaleString(LANGUAGE);
const dollars = (value) => value.toLocaleString(LANGUAGE, { style: "currency", currency: "USD", maximumFractionDigits: value < 1 ? 4 : 2 });

function drawReport(report) {
  const { conversations, endings: { answered }, first_reply: reply, cost } = report;
  const figure = (title, value, detail) => box("div.tile", box("h3.small", title), box("p.figure", value), detail && box("p.small", detail));
  const waited = (minutes) => (minutes === null ? "—" : duration(minutes, 1));
  const tokens = WORDS.tokens(number(cost.tokens));
  const costDetail = cost.usd === null ? WORDS.noPrices : dotted(cost.usd_per_conversation && WORDS.each(dollars(cost.usd_per_conversation)), tokens);
  const byCause = (counts) => Object.entries(counts).map(([name, count]) => [named({ ...WORDS.kinds, ...WORDS.causes }, name), count]);
  return [
    box(
      "div.tiles.narrow",
      figure(WORDS.conversations, number(conversations)),
      figure(WORDS.withoutPerson, conversations ? `${Math.floor((100 * answered) / conversations)}%` : "—", WORDS.ofAll(answered, conversations)),
      figure(WORDS.firstReply, waited(reply.median_minutes), WORDS.replyDetail(waited(reply.ninth_decile_minutes), reply.waiting, reply.ended_unanswered)),
      figure(WORDS.thumbs, WORDS.thumbCounts(report.thumbs_up, report.thumbs_down)),
      figure(WORDS.cost, cost.usd === null ? tokens : dollars(cost.usd), costDetail),
    ),
    drawChart(report),
    box(
      "div.tiles",
      drawRanking(WORDS.handOvers, byCause(report.hand_overs)),
      drawRanking(WORDS.shortfalls, byCause(report.unanswered)),
      drawRanking(WORDS.topQuestions, report.unanswered_questions.map(({ question, ids }) => [question, ids.length])),
    ),
    box("p.small", WORDS.definitions),
  ];
}

function sized(kind, side, share) {
  const bar = box(kind);
  bar.style[side] = `${share * 100}%`;
  return bar;
}

function drawChart({ days, endings }) {
  const totalOf = (counts) => ENDINGS.reduce((sum, ending) => sum + counts[ending], 0);
  const highest = Math.max(1, ...days.map(totalOf));
  function drawDay(counts) {
    const title = dotted(day(counts.day), ...ENDINGS.map((ending) => `${WORDS.endings[ending]} ${counts[ending]}`));
    return make("div", { title }, ENDINGS.map((ending) => sized(`div.${ending}`, "height", counts[ending] / highest)));
  }
  const row = (cell, texts) => box("tr", texts.map((text) => box(cell, String(text))));
  const table = box(
    "table",
    row("th", [WORDS.day, ...Object.values(WORDS.endings)]),
    days.filter(totalOf).map((counts) => row("td", [day(counts.day, "short"), ...ENDINGS.map((ending) => counts[ending])])),
  );
  return box(
    "div.tile",
    box("h3", WORDS.byDay),
    box("p.buttons.small", ENDINGS.map((ending) => box("span", box(`span.swatch.${ending}`), `${WORDS.endings[ending]} ${endings[ending]}`))),
    make("div.chart", { role: "img", "aria-label": WORDS.byDay, "data-highest": highest }, days.map(drawDay)),
    box("p.row.small", box("span", day(days[0].day)), box("span", day(days.at(-1).day))),
    keyed("table", box("details.small", box("summary", WORDS.asTable), table)),
  );
}

function drawRanking(title, counts) {
  const highest = Math.max(...counts.map(([, count]) => count));
  const drawCount = ([label, count]) => box("div", box("p.row", box("span.preview", label), box("strong", number(count))), sized("div.bar", "width", count / highest));
  return box("div.tile", box("h3", title), counts.length ? counts.map(drawCount) : box("p.small", WORDS.none));
}
