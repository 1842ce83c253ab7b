// Links. A short one names its fields, as in `#/mu?word=MIIU&rules=hofstadter`, and a long one packs
// them, as in `#/mu?v=1&d=DATA`. Both are fragments, which never reach a server.
import { MAX_INT, MAX_OPPONENT_STATES, MAX_SEED, ROUNDS } from "../solver/limits.ts";
import { LinkError, pack, unpack } from "./packed.ts";
import {
  CHOICES,
  DEFAULTS,
  type Drafts,
  type Fields,
  readDraft,
  TEXTS,
  type View,
} from "./schema.ts";

const VERSION = 1;
const MAX_PLAIN_LENGTH = 300;

const RANGES: Partial<Record<string, [min: number, max: number]>> = {
  size: [1, MAX_OPPONENT_STATES],
  seed: [0, MAX_SEED],
  machine: [1, MAX_INT],
  start: [1, MAX_OPPONENT_STATES],
  round: [1, ROUNDS],
  rounds: [1, ROUNDS],
  maxStates: [1, MAX_INT],
};

/** Fields that are on the screen only while another has one of these values. The first is implied. */
const SHOWN_BY: Partial<Record<string, [field: string, ...values: string[]]>> = {
  word: ["mode", "word"],
  from: ["mode", "word"],
  game: ["tool", "play"],
  proof: ["tool", "check"],
  batch: ["mode", "batch"],
  output: ["mode", "batch"],
  start: ["tool", "watch", "test"],
  round: ["tool", "watch", "test"],
  mine: ["tool", "test"],
  rounds: ["tool", "test"],
  maxStates: ["tool", "test"],
  family: ["tool", "make"],
  size: ["tool", "make"],
  seed: ["tool", "make"],
};

export function viewOf(hash: string): View {
  return /^#[/!]*epic\b/i.test(hash) ? "epic" : "mu";
}

/** A link carries what is on the screen, and no text that a closed tool hides. */
function visible(view: View, draft: Fields): Fields {
  const screen: Fields = draft.mode === "batch" ? { ...draft, tool: "" } : draft;
  const shown = Object.keys(DEFAULTS[view]).filter((field) => {
    const [by, ...values] = SHOWN_BY[field] ?? [];
    if (draft[field] === undefined || field === "compare") return false;
    if (field === "output" && draft.compare === "closed") return false;
    return by ? values.includes(screen[by]) : field !== "tool" || screen.tool;
  });
  return Object.fromEntries(shown.map((field) => [field, draft[field]]));
}

/**
 * A link must look the same to all who follow it. So it resets the options and places that it does
 * not name, a start and a game. The output and its tool go with the batch. The reader's other texts stay.
 */
function resets(view: View, fields: Fields): Fields {
  const due: Partial<Record<string, boolean>> = {
    from: true,
    game: true,
    output: "batch" in fields,
    compare: "batch" in fields || "output" in fields,
  };
  return Object.fromEntries(
    Object.entries(DEFAULTS[view]).filter(([field]) => due[field] ?? !(field in TEXTS[view])),
  );
}

/** What a link that names `fields` opens. */
function complete(view: View, fields: Fields): Fields {
  const implied = Object.entries(SHOWN_BY).flatMap(([field, by = []]) =>
    field in fields ? [by] : [],
  );
  return { ...resets(view, fields), ...Object.fromEntries(implied), ...fields };
}

function refuse(cause: string): never {
  throw new LinkError(`This link was not opened: ${cause}. Your own input is unchanged.`);
}

const quoted = (text: string): string => `“${text.length > 30 ? `${text.slice(0, 30)}…` : text}”`;
const anyOf = (items: readonly string[]): string =>
  new Intl.ListFormat("en-GB", { type: "disjunction" }).format(items);

function readValue(view: View, field: string, value: string): string {
  if (field in TEXTS[view]) return value;
  const [choices, [min, max] = [0, 0]] = [CHOICES[view][field], RANGES[field]];
  const given = value.trim().toLowerCase();
  if (given === "") return (DEFAULTS[view] as Fields)[field];
  if (choices?.includes(given)) return given;
  if (!choices && /^\d+$/.test(given) && +given >= min && +given <= max) return String(+given);
  const wanted = choices ? anyOf(choices) : `a whole number from ${min} to ${max}`;
  return refuse(`${quoted(field)} must be ${wanted}, not ${quoted(value)}`);
}

function readPlain(view: View, query: URLSearchParams): Fields {
  const known = Object.keys(DEFAULTS[view]);
  const fields: Fields = {};
  for (const [field, value] of query) {
    if (!known.includes(field)) refuse(`${quoted(field)} is not a field. Use ${anyOf(known)}`);
    if (field in fields) refuse(`it gives ${quoted(field)} twice`);
    fields[field] = readValue(view, field, value);
  }
  return fields;
}

async function readPacked(view: View, data: string): Promise<object> {
  try {
    return readDraft(view, await unpack(data));
  } catch (error) {
    if (error instanceof LinkError) throw error;
    throw new LinkError("This link is damaged, perhaps cut short. Your own input is unchanged.");
  }
}

/** Nothing, if the fragment only names a view. Throws `LinkError`. */
export async function readLink(view: View, hash: string): Promise<Fields | undefined> {
  const query = new URLSearchParams(hash.replace(/^[^?]*/, ""));
  if (query.toString() === "") return undefined;
  if (!query.has("v") && !query.has("d")) return complete(view, readPlain(view, query));
  if (Number(query.get("v")) > VERSION)
    throw new LinkError("This link is from a newer Mumoore. Update the page, and open it again.");
  // Fields added by hand count. Whatever else has stuck to a link on its travels does not.
  const added = new URLSearchParams(
    [...query].filter(([key]) => Object.hasOwn(DEFAULTS[view], key)),
  );
  const packed = await readPacked(view, query.get("d") ?? "");
  return complete(view, { ...packed, ...readPlain(view, added) });
}

/** The fields that a link cannot leave unsaid, unless they are too long or would be refused. */
function plainQuery(view: View, fields: Fields): string | undefined {
  if (Object.values(fields).some(({ length }) => length > MAX_PLAIN_LENGTH)) return undefined;
  const unsaid = resets(view, fields);
  const query = new URLSearchParams(
    Object.entries(fields).filter(([field, value]) => value !== unsaid[field]),
  );
  try {
    readPlain(view, query);
  } catch {
    return undefined; // A number that is still being typed.
  }
  // A message's link ends before a full stop or the like.
  const text = query.toString().replace(/[.*_-]$/, (last) => `%${last.charCodeAt(0).toString(16)}`);
  return text.length <= MAX_PLAIN_LENGTH ? text : undefined;
}

/** The fragment that opens what `draft` shows. It needs no DOM. Throws `LinkError`. */
export async function makeLink<V extends View>(
  view: V,
  draft: Partial<Drafts[V]>,
): Promise<string> {
  const fields = visible(view, complete(view, draft as Fields));
  return `#/${view}?${plainQuery(view, fields) ?? `v=${VERSION}&d=${await pack(fields)}`}`;
}
