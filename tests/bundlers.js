// Bundles a program that uses the library, as its author would, with no configuration to speak of.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { build } from "esbuild";
import webpack from "webpack";

/** Both write `outfile` in `folder`, from `program.js` in `root`. */
export async function withWebpack(root, folder, outfile, target, module = false) {
  const stats = await promisify(webpack)({
    context: root,
    entry: "./program.js",
    mode: "production",
    target,
    output: { path: folder, filename: outfile, module },
    experiments: { outputModule: module },
    performance: false,
  });
  if (stats.hasErrors() || stats.hasWarnings()) throw new Error(stats.toString());
}

export function withEsbuild(root, folder, outfile, platform, format) {
  const entryPoints = [join(root, "program.js")];
  const options = { bundle: true, minify: true, logLevel: "error", platform, format };
  return build({ entryPoints, outfile: join(folder, outfile), ...options });
}

/** esbuild leaves this to its user. */
export function copyFiles(root, folder, ...names) {
  for (const name of names)
    cpSync(join(root, "node_modules/mumoore/lib", name), join(folder, name));
}
