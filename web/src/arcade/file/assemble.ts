/** Writes a game and its settings as one HTML file. The maker and `parlor make` both run this. */

import { allowed, type Definition, fieldsOf, labelOf, type Translate, type Values } from "../kit/fields";

/** A game's code, styles and messages, from the build. */
export interface Parts {
  script: string;
  style: string;
}

export interface Order {
  definition: Definition;
  /** Checked, and complete. */
  settings: Values;
  language: string;
  languages: string[];
}

const FORMAT = 1;
const MOST_KILOBYTES = 150;
/** The file can reach nothing outside itself, whatever is pasted into it. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:";
const VIEWPORT = "width=device-width, initial-scale=1, viewport-fit=cover";

/** With no `<`, nothing in a text can end its script or open a comment. */
const literal = (value: unknown) =>
  JSON.stringify(value).replace(
    /[<\u2028\u2029]/g,
    (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

const comment = (text: string, indent = "") => text.split("\n").map((line) => `${indent}// ${line}`);

function questionLines(question: object): string[] {
  const shown = (value: unknown) =>
    Array.isArray(value) ? `[${value.map(literal).join(", ")}]` : literal(value);
  return ["  {", ...Object.entries(question).map(([key, value]) => `    ${key}: ${shown(value)},`), "  },"];
}

function settingsBlock({ definition, settings, language, languages }: Order, t: Translate): string[] {
  const fields = fieldsOf(definition);
  const entry = (note: string, key: string, value: unknown) => [
    ...comment(note, "  "),
    `  ${key}: ${literal(value)},`,
  ];
  const plain = fields.filter(([, { kind }]) => kind !== "questions");
  const questions = fields
    .filter(([, { kind }]) => kind === "questions")
    .map(([key]) => settings[key] as object[]);
  return [
    "// ==================== SETTINGS ====================",
    ...comment(t("arcade-file-note")),
    "const SETTINGS = {",
    ...plain.flatMap(([key, field]) =>
      entry(`${labelOf(definition, key, t)}: ${allowed(field, t)}`, key, settings[key]),
    ),
    ...entry(allowed({ kind: "choice", options: languages }, t), "language", language),
    "};",
    ...questions.flatMap((list) => [
      "",
      ...comment(t("arcade-file-questions")),
      "const QUESTIONS = [",
      ...list.flatMap(questionLines),
      "];",
    ]),
    "// ================= END OF SETTINGS =================",
  ];
}

export function assemble(order: Order, { script, style }: Parts, t: Translate): string {
  const title = `${order.settings.title}`.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return [
    `<!doctype html><html lang="${order.language}" data-format="${FORMAT}"><meta charset="utf-8">`,
    "<script>onerror = (text, file, line) => { window.slip ??= { text, line } }</script>",
    "<script>",
    ...settingsBlock(order, t),
    "</script>",
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
    `<meta name="viewport" content="${VIEWPORT}"><meta name="color-scheme" content="light dark">`,
    `<title>${title}</title><link rel="icon" href="data:,">`,
    `<style>${style}</style>`,
    "<!-- Made with Parlor (MIT). It includes Preact (MIT) and @fluent/bundle (Apache-2.0). -->",
    `<body><script>${script}</script></body></html>`,
    "",
  ].join("\n");
}

export function sizeWarnings(html: string, t: Translate): string[] {
  const text = html.replace(/data:image\/\w+;base64,[\w+/=]+/g, "");
  const kilobytes = Math.ceil(encodeURIComponent(text).replace(/%../g, ".").length / 1000);
  return kilobytes > MOST_KILOBYTES ? [t("arcade-file-large", { kilobytes, most: MOST_KILOBYTES })] : [];
}
