// The types that all the modules share. `make lint` makes openapi.d.ts from docs/openapi.json.

/** The API's shapes, such as Api["OrderCard"]. */
type Api = import("./openapi.js").components["schemas"];

/** What a call gives: its data, or the code of its error. */
interface Result<Data> {
  data?: Data;
  error?: string;
  message?: string;
  status?: number;
  /** The seconds of Retry-After. */
  wait?: number;
  /** The conversation's owner is no longer the one who is here. */
  lost?: boolean;
}

/** What the web Lambda puts before a bundle. Each bundle is given only the fields that it reads. */
declare const SHOP: {
  name: string;
  colors: Record<string, string>;
  /** The shop's own language, or at the desk the staff's. */
  language: string;
  /** The code of every language that there are words in. */
  languages: string[];
  /** The widget is given only the shop's own, and adds those that it fetches. */
  translations: Record<string, Translation>;

  // The widget and the desk
  timeZone: string;
  greeting: Record<string, string>;
  guests: boolean;
  visitors: boolean;
  briefing: boolean;
  line: boolean;
  mailDomain: string;

  // The desk
  desk: string;
  login: string;
  client: string;
  receivesMail: boolean;

  // The small pages
  url: string | null;
  codes: boolean;
};

/** The widget's style sheet. */
declare const STYLE: string;

/** Everything that depends on the language, from functions/handlers/web/translations.py. */
interface Translation {
  /** As its own readers name it. Only the desk is given it. */
  name?: string;
  /** By dotted key. */
  words: Record<string, string>;
  kinds: RequestKind[];
  channels: Channel[];
}

interface RequestKind {
  tool: string;
  /** Where its button stands under an order: by itself, or among the changes. */
  place: "alone" | "changes" | null;
  changes_order: boolean;
  needs_instructions: boolean;
  answered_with_a_file: boolean;
  label?: string;
  phrase?: string;
  button?: string;
  question?: string;
  carry_out?: string;
}

interface Channel {
  name: string;
  label: string;
  is_mail?: boolean;
  reach?: string;
  sign_in?: string;
  errors?: Record<string, string>;
}

/** The default export of each file in desk/screens/. */
interface DeskScreen {
  /** Its address is #/name, or #/name/id. */
  name: string;
  /** Tabs stand in the order of their positions, and the desk opens on the first. */
  tab: { label: string; position: number };
  /** This stage lacks its feature, so it has no tab. */
  isOff?: boolean;
  view: HTMLElement;
  onArrive?(id: string | undefined): unknown;
  /** Called whenever the address names another screen. */
  onLeave?(): unknown;
  /** These run whichever screen is shown, so that its tab can show a count. */
  followers?: Follower[];
}

/** What goes to the shopper with an action at the desk. */
type Reply = Partial<Pick<Api["NewAction"], "text" | "attachments" | "original" | "with_steps">>;

/** Something under the reply box that helps to write a reply, or adds to it. */
interface ReplyTool {
  element: HTMLElement;
  /** Called whenever the open request is drawn. */
  show(request: Api["Case"]): void;
  /** It has something that can go with an empty box. */
  hasContent?(request: Api["Case"]): boolean;
  /** Why this action cannot go yet, or "". It is asked first, of each action that can carry a reply. */
  whyNot?(request: Api["Case"], action: string, text: string): string;
  /** The reply as it is to be sent, or null if nothing may be sent yet. Its text may be empty. */
  prepare?(request: Api["Case"], reply: Reply): Reply | null | Promise<Reply | null>;
  onSent?(reference: string): void;
}

interface AiDraft {
  /** The request's, when it was asked for. */
  version: number;
  isWriting?: boolean;
  suggestion?: Api["Suggestion"];
  fault?: string | null;
  /** It has been put in the reply box. */
  isUsed?: boolean;
}

/** A text's translation for the staff. It has only `arrival` while it is on its way. */
interface Reading {
  arrival?: Promise<void>;
  translated?: Api["Translated"];
  fault?: string | null;
}

interface TranslatedReply {
  text: string;
  into: string;
  translated: Api["Translated"];
}

type ReplyToolMaker = (insert: (text: string) => void, replyBox: HTMLTextAreaElement) => ReplyTool;

/** Something to read once at the start, and again whenever one of its `parts` has changed. */
interface Follower {
  load(): Promise<Result<unknown> | undefined>;
  parts: (keyof Api["Changes"])[];
  /** The least time between two loads. */
  restSeconds?: number;
  /** Whether time alone has put it out of date. */
  isStale?(): boolean;
  /** Without it, nothing is loaded while the browser's tab is in the background. */
  whenHidden?: boolean;
}

declare module "all-screens" {
  const screens: DeskScreen[];
  export default screens;
}

type Nothing = false | 0 | null | undefined;
type Child = Node | string | Nothing | Child[];
type Attributes = Partial<GlobalEventHandlers> & Record<string, unknown>;
type TagOf<Kind> = Kind extends `${infer Tag}.${string}` ? Tag : Kind;
/** The element that "input" or "p.small" stands for. */
type ElementOf<Kind> =
  TagOf<Kind> extends keyof HTMLElementTagNameMap ? HTMLElementTagNameMap[TagOf<Kind>] : HTMLElement;

interface Window {
  imadoko?: { open(): unknown; close(): unknown; refresh(): unknown; ask(text: string): unknown };
  imadokoToken?: (options: { refresh: boolean }) => string | null | undefined | Promise<string | null | undefined>;
}
