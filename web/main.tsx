import { render } from "preact";
import { simd } from "wasm-feature-detect";
import { App, follow } from "./app.tsx";
import { Desk } from "./shell/desk.ts";
import { viewOf } from "./shell/link.ts";
import { restore } from "./shell/storage.ts";
import "./shell/page.css";
import "./shell/controls.css";
import "./mu/mu.css";
import "./epic/epic.css";

const root = document.getElementById("app") as HTMLElement;

if (await simd().catch(() => false)) {
  const [mu, epic] = await Promise.all([restore("mu"), restore("epic")]);
  const desks = { mu: new Desk("mu", mu), epic: new Desk("epic", epic) };
  await follow(desks, viewOf(location.hash));
  root.replaceChildren();
  render(<App desks={desks} />, root);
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
