// The manager's figures. functions/staff/report.py defines each.
import { box, dotted, make } from "../../shared/elements.js";
import { day } from "../../shared/formats.js";
import { kindOf, language, lookUp, say } from "../../shared/words.js";
import { loader } from "../api.js";
import { addressOf, ENDINGS } from "../conversations/address.js";
import { drawDraftsFigure } from "../drafts_figure.js";
import { drawFigure, duration, keyed, NO_FIGURE, paint, percent, spelledOut } from "../parts.js";

const PERIODS = [1, 7, 30, 90];
const USUAL_PERIOD = 30;
/** @type {Record<string, string | undefined>} */
const FLAG_OF_CAUSE = { thumbs_down: "thumbs_down", marked_wrong: "wrong", ungrounded: "blocked", urgent: "urgent" };

const periodBox = make(
  "select",
  { "aria-label": say("desk.period"), onchange: load },
  PERIODS.map((count) => {
    const label = count === 1 ? say("desk.today") : say("desk.last_days", { count });
    return make("option", { value: count, selected: count === USUAL_PERIOD }, label);
  }),
);
const figures = box("div.figures");
const callReport = loader((/** @type {Api["Report"]} */ report) =>
  paint(figures, [report, periodBox.value], () => drawReport(report)),
);

/** @type {DeskScreen} */
export default {
  name: "report",
  tab: { label: say("desk.tabs.report"), position: 40 },
  view: box("div.page", box("div.row", box("h2", say("desk.tabs.report")), periodBox), figures),
  onArrive: load,
};

function load() {
  callReport(`report?days=${periodBox.value}`);
}

/** @param {number} value */
const number = (value) => value.toLocaleString(language());

/** @param {number} value */
function dollars(value) {
  const maximumFractionDigits = value < 1 ? 4 : 2;
  return value.toLocaleString(language(), { style: "currency", currency: "USD", maximumFractionDigits });
}

/** @param {number | null} minutes */
const waited = (minutes) => (minutes === null ? NO_FIGURE : duration(minutes, 1));

/** @param {Api["Report"]} report */
function drawReport(report) {
  const questions = report.unanswered_questions.map(({ question, ids }) => ({ label: question, count: ids.length }));
  const waitedFor = report.waited_for.map(({ name, product, shoppers }) => ({
    label: dotted(name, product),
    count: shoppers,
  }));
  return [
    box(
      "div.tiles.narrow",
      drawFigure(say("desk.conversations"), number(report.conversations), listLink({}, say("desk.read_them"))),
      drawShareWithoutPerson(report),
      drawFirstReply(report.first_reply),
      drawCost(report.cost),
    ),
    box(
      "div.tiles.narrow",
      drawDraftsFigure(report.drafts),
      drawFigure(
        say("desk.marked_wrong"),
        number(report.marked_wrong),
        listLink({ flag: "wrong" }, say("desk.read_them")),
      ),
      drawFigure(
        say("desk.thumbs"),
        say("desk.thumb_counts", { up: report.thumbs_up, down: report.thumbs_down }),
        listLink({ flag: "thumbs_down" }, say("desk.read_thumbs_down")),
      ),
    ),
    drawChart(report),
    box(
      "div.tiles",
      drawRanking(say("desk.hand_overs"), byCause(report.hand_overs)),
      drawRanking(say("desk.shortfalls"), byCause(report.unanswered)),
      drawRanking(say("desk.top_questions"), questions),
    ),
    waitedFor.length > 0 && drawRanking(say("desk.waited_for"), waitedFor),
    box("p.small", say("desk.definitions")),
  ];
}

/**
 * To the period's conversations that fit.
 * @param {Record<string, string>} filters
 * @param {string} label
 */
const listLink = (filters, label) => make("a", { href: addressOf({ ...filters, days: periodBox.value }) }, label);

/** @param {Api["Report"]} report */
function drawShareWithoutPerson({ conversations: all, endings: { answered: part } }) {
  return drawFigure(say("desk.without_person"), percent(part, all), say("desk.of_all", { part, all }));
}

/** @param {Api["FirstReply"]} firstReply */
function drawFirstReply({ median_minutes, ninth_decile_minutes, waiting, ended_unanswered }) {
  const detail = say("desk.reply_detail", { ninth: waited(ninth_decile_minutes), waiting, ended: ended_unanswered });
  return drawFigure(say("desk.first_reply"), waited(median_minutes), detail);
}

/** @param {Api["Cost"]} cost */
function drawCost({ tokens, usd, usd_per_conversation }) {
  const inTokens = say("desk.tokens", { count: number(tokens) });
  if (usd === null) return drawFigure(say("desk.cost"), inTokens, say("desk.no_prices"));
  const each = usd_per_conversation ? say("desk.each", { cost: dollars(usd_per_conversation) }) : null;
  return drawFigure(say("desk.cost"), dollars(usd), dotted(each, inTokens));
}

/**
 * @param {string} kind
 * @param {"width" | "height"} side
 * @param {number} share
 */
function drawBar(kind, side, share) {
  const bar = box(kind);
  bar.style[side] = `${share * 100}%`;
  return bar;
}

/** @param {Api["Endings"]} counts */
const totalOf = (counts) => ENDINGS.reduce((sum, ending) => sum + counts[ending], 0);

/**
 * @param {Api["Endings"]} counts
 * @param {keyof Api["Endings"]} ending
 */
const describe = (counts, ending) => `${lookUp("desk.endings", ending)} ${counts[ending]}`;

/** @param {Api["Report"]} report */
function drawChart({ days, endings }) {
  const highest = Math.max(1, ...days.map(totalOf));
  const columns = days.map((counts) => {
    const title = dotted(day(counts.day), ...ENDINGS.map((ending) => describe(counts, ending)));
    const bars = ENDINGS.map((ending) => drawBar(`div.${ending}`, "height", counts[ending] / highest));
    return make("div", { title }, bars);
  });
  const legend = ENDINGS.map((ending) =>
    box("span", box(`span.swatch.${ending}`), listLink({ ending }, describe(endings, ending))),
  );
  const axis = [days.at(0), days.at(-1)].map((end) => box("span", end && day(end.day)));
  return box(
    "div.tile",
    box("h3", say("desk.by_day")),
    box("p.buttons.small", legend),
    make("div.chart", { role: "img", "aria-label": say("desk.by_day"), "data-highest": highest }, columns),
    box("p.row.small", axis),
    keyed("table", box("details.small", box("summary", say("desk.as_table")), drawTable(days))),
  );
}

/** @param {Api["Day"][]} days */
function drawTable(days) {
  const headings = ENDINGS.map((ending) => box("th", lookUp("desk.endings", ending)));
  const rows = days.filter(totalOf).map((counts) => {
    const cells = ENDINGS.map((ending) => box("td", String(counts[ending])));
    return box("tr", box("td", day(counts.day, "short")), cells);
  });
  return box("table", box("tr", box("th", say("desk.day")), headings), rows);
}

/** @param {Record<string, number>} counts */
function byCause(counts) {
  return Object.entries(counts).map(([cause, count]) => ({
    label: lookUp("desk.causes", cause) ?? lookUp("desk.reasons", cause) ?? kindOf(cause)?.label ?? spelledOut(cause),
    count,
    flag: FLAG_OF_CAUSE[cause],
  }));
}

/**
 * @param {string} title
 * @param {{ label: string, count: number, flag?: string }[]} counts
 */
function drawRanking(title, counts) {
  const highest = Math.max(...counts.map(({ count }) => count));
  const rows = counts.map(({ label, count, flag }) => {
    const heading = box(
      "p.row",
      box("span.preview", flag ? listLink({ flag }, label) : label),
      box("strong", number(count)),
    );
    return box("div", heading, drawBar("div.bar", "width", count / highest));
  });
  return box("div.tile", box("h3", title), rows.length ? rows : box("p.small", say("desk.none")));
}
