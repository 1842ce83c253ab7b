// Two tabs share one stored draft. Each writes only what it changed, and where both changed the
// same text, the earlier goes on the shelf.
import { isText, readDraft, VERSION, type View } from "./schema.ts";

type Fields = Partial<Record<string, string>>;

export interface Stored {
  version: number;
  draft: Fields;
  own: string[];
  shelf: Fields[];
}

function sameFields(a: Fields, b: Fields): boolean {
  return Object.keys({ ...a, ...b }).every((field) => a[field] === b[field]);
}

/** `base` is what this tab last saw, `mine` what it has now, and `stored` what is there now. */
export function merge(
  view: View,
  stored: Stored | undefined,
  base: Stored | undefined,
  mine: Stored,
): Stored {
  if (!stored || !base) return mine;
  if (stored.version > VERSION) throw new Error("a newer version has written here");
  try {
    const theirs: Fields = readDraft(view, stored.draft);
    const changed = Object.keys(mine.draft).filter(
      (field) => mine.draft[field] !== base.draft[field],
    );
    const pick = (fields: string[], from: Fields): Fields =>
      Object.fromEntries(fields.map((field) => [field, from[field]]));
    const contested = changed.filter(
      (field) =>
        isText(view, field) &&
        stored.own.includes(field) &&
        ![base.draft[field], mine.draft[field]].includes(theirs[field]),
    );
    const shelvedElsewhere = stored.shelf.filter(
      (entry) => !base.shelf.some((known) => sameFields(known, entry)),
    );
    return {
      version: VERSION,
      draft: { ...mine.draft, ...theirs, ...pick(changed, mine.draft) },
      own: [...new Set([...mine.own, ...stored.own.filter((field) => !changed.includes(field))])],
      shelf: [
        ...shelvedElsewhere,
        ...mine.shelf,
        ...(contested.length > 0 ? [pick(contested, theirs)] : []),
      ],
    };
  } catch {
    return mine; // What was stored is corrupt.
  }
}
