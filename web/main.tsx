import { render } from "preact";
import { simd } from "wasm-feature-detect";
import { App, type Desks, follow } from "./app.tsx";
import { Desk } from "./shell/desk.ts";
import { archive, reloaded } from "./shell/drafts/tab.ts";
import { keepFocus } from "./shell/focus.ts";
import "./shell/page.css";
import "./shell/controls.css";
import "./shell/editor.css";
import "./shell/messages.css";
import "./mu/mu.css";
import "./epic/epic.css";

const root = document.getElementById("app") as HTMLElement;

if (await simd().catch(() => false)) {
  const { mu, epic } = await archive.resume(reloaded);
  const desks: Desks = { mu: new Desk(archive, mu), epic: new Desk(archive, epic) };
  await follow(desks);
  root.replaceChildren();
  render(<App desks={desks} />, root);
  keepFocus(root);
} else {
  root.replaceChildren();
  render(
    <main>
      <h1>This browser cannot run Mumoore</h1>
      <p role="alert">
        The solvers need WebAssembly with SIMD, which is missing or switched off here. Current
        versions of Chrome, Edge, Firefox and Safari all have it.
      </p>
    </main>,
    root,
  );
}
