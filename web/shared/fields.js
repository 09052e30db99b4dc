// The fields by which a guest proves who they are, in the widget and on the page that links LINE.
import { make } from "./elements.js";

export function orderNumberInput() {
  return make("input", { required: true, name: "order_id", autocomplete: "off", autocapitalize: "characters" });
}

export function emailInput() {
  const forKeyboards = { autocomplete: "email", inputmode: "email", autocapitalize: "off" };
  return make("input", { required: true, name: "email", ...forKeyboards });
}

export function codeInput() {
  return make("input", { required: true, name: "code", autocomplete: "one-time-code", inputmode: "numeric" });
}
