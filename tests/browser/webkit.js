// WebKitGTK, Safari's engine, on a display of its own and driven by WebDriver.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import { installEventClock } from "./event-clock.js";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
const ENTER = "\uE007";

export const hasWebKit = !spawnSync("WebKitWebDriver", ["--help"]).error;

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export class WebKit {
  #address;
  #processes = [];

  async start() {
    const display = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1400x1000x24"], {
      stdio: ["ignore", "pipe", "ignore"],
    });
    this.#processes.push(display);
    const DISPLAY = `:${String(await once(display.stdout, "data")).trim()}`;
    const port = await freePort();
    const env = {
      ...process.env,
      DISPLAY,
      GDK_BACKEND: "x11",
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    };
    this.#processes.push(spawn("WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore" }));
    this.#address = `http://127.0.0.1:${port}`;
    await expect(() => fetch(`${this.#address}/status`)).toPass({ timeout: 30_000 });
    const { sessionId } = await this.#send("/session", { capabilities: {} });
    this.#address += `/session/${sessionId}`;
    await this.#send("/timeouts", { implicit: 60_000 });
    await this.#send("/window/rect", { width: 1360, height: 900 });
  }

  async stop() {
    await fetch(this.#address, { method: "DELETE" }).catch(() => {});
    this.#processes.forEach((process) => process.kill());
  }

  async #send(path, body) {
    const request = body && { method: "POST", body: JSON.stringify(body) };
    const { value } = await (await fetch(this.#address + path, request)).json();
    if (value?.error) throw new Error(`${value.error} at ${path} ${JSON.stringify(body)}`);
    return value;
  }

  open(url) {
    return this.#send("/url", { url });
  }

  reload() {
    return this.#send("/refresh", {});
  }

  /** Runs `script` in the page. */
  evaluate(script, ...args) {
    return this.#send("/execute/sync", { script: `return (${script})(...arguments)`, args });
  }

  /** Waits until the last element that `selector` finds has these words. */
  expectText(selector, words) {
    const read = (selector) => [...document.querySelectorAll(selector)].at(-1)?.textContent ?? "";
    return expect.poll(() => this.evaluate(read, selector), { timeout: 90_000 }).toContain(words);
  }

  async enter(selector, text) {
    const field = await this.#send("/element", { using: "css selector", value: selector });
    await this.#send(`/element/${field[ELEMENT]}/value`, { text: text + ENTER });
  }

  /** With the mouse, since the driver's own click refuses a drawing. */
  async #click(using, value) {
    await this.evaluate(installEventClock);
    const middle = (element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    };
    const place = await this.evaluate(middle, await this.#send("/element", { using, value }));
    const actions = [
      { type: "pointerMove", ...place },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    await this.#send("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  press(name) {
    return this.#click(
      "xpath",
      `//button[not(@disabled)][starts-with(., "${name}") or @aria-label="${name}"]`,
    );
  }

  tapRoom(name) {
    return this.#click("css selector", `[role=gridcell][aria-label^="${name},"]`);
  }
}
