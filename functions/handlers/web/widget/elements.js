// How elements are made, in the widget and at the desk.
// Strings become text nodes. Nothing here parses markup.
function make(kind, attributes, ...children) {
  const [tag, ...classes] = kind.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element[name] = value;
    else if (value || value === 0) element.setAttribute(name, value);
  }
  element.append(...children.flat().filter(Boolean));
  return element;
}
const box = (kind, ...children) => make(kind, {}, ...children);
const button = (kind, onclick, ...children) => make(`button.${kind}`, { type: "button", onclick }, ...children);
const dotted = (...parts) => parts.filter(Boolean).join(" · ");

const ICONS = {
  chat: "M5 4h14a2 2 0 0 1 2 2v9a2 2 0 0 1-2 2h-7l-5 4v-4H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM8 9h8M8 12.5h5",
  parcel: "M12 3l8 4v10l-8 4-8-4V7zM4 7l8 4 8-4M12 11v10M8 5l8 4",
  close: "M6 6l12 12M18 6L6 18",
  anew: "M11 5H5v14h14v-6M10 14l1-4 7-7 3 3-7 7z",
  send: "M12 19V5M6 11l6-6 6 6",
  next: "M9 6l6 6-6 6",
  up: "M7 11v9H4v-9zM7 11l4-7a2 2 0 0 1 2 2v4h5a2 2 0 0 1 2 2.4l-1.2 6A2 2 0 0 1 16.8 20H7",
  out: "M7 17L17 7M9 7h8v8",
};

function icon(name) {
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", ICONS[name]);
  svg.append(path);
  return svg;
}
