// Share links: `#/VIEW?v=1&d=DATA`, where DATA is JSON, zlib-compressed, in base64url. A fragment
// never reaches the server, and zlib's checksum shows up damage.
import { MAX_TEXT_BYTES } from "../solver/limits.ts";
import { type Drafts, readDraft, VERSION, type View } from "./schema.ts";

/** Its message is for the user. */
export class LinkError extends Error {}

/** Chromium opens no address longer than 2 MB. */
const MAX_LINK_LENGTH = 2_000_000;

export function viewOf(hash: string): View {
  return /^#\/epic\b/.test(hash) ? "epic" : "mu";
}

export async function makeLink(view: View, draft: object): Promise<string> {
  const tooLong = new LinkError("This input is too large for a link. Share it as a file.");
  const json = new Blob([JSON.stringify(draft)]);
  if (json.size > MAX_TEXT_BYTES) throw tooLong;
  const packed = await new Response(
    json.stream().pipeThrough(new CompressionStream("deflate")),
  ).arrayBuffer();
  if ((packed.byteLength * 4) / 3 > MAX_LINK_LENGTH) throw tooLong;
  const base64 = btoa(
    Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""),
  );
  const data = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return new URL(`#/${view}?v=${VERSION}&d=${data}`, location.href).href;
}

async function unpack(data: string): Promise<string> {
  const packed = Uint8Array.from(atob(data.replaceAll("-", "+").replaceAll("_", "/")), (byte) =>
    byte.charCodeAt(0),
  );
  // A kilobyte unpacks to a megabyte at most, so small sips keep the overshoot small.
  let at = 0;
  const sips = new ReadableStream<BufferSource>({
    pull(controller) {
      if (at < packed.length) controller.enqueue(packed.subarray(at, at + 1024));
      else controller.close();
      at += 1024;
    },
  });
  const reader = sips.pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    size += chunk.value.length;
    if (size > MAX_TEXT_BYTES) {
      await reader.cancel();
      throw new LinkError("This link was not opened: it unpacks to more than the limit of 32 MB.");
    }
    chunks.push(chunk.value);
  }
  return new Blob(chunks).text();
}

/** Nothing, if the fragment only names a view. */
export async function readLink<V extends View>(
  view: V,
  hash: string,
): Promise<Partial<Drafts[V]> | undefined> {
  if (!hash.includes("?")) return undefined;
  const query = new URLSearchParams(hash.slice(hash.indexOf("?")));
  if (Number(query.get("v")) > VERSION) {
    throw new LinkError("This link is from a newer Mumoore. Update the page, and open it again.");
  }
  try {
    return readDraft(view, JSON.parse(await unpack(query.get("d") ?? "")));
  } catch (error) {
    throw error instanceof LinkError
      ? error
      : new LinkError("This link is damaged, perhaps cut short. Your own input is unchanged.");
  }
}
