// A slow line and a slow processor. DevTools' own throttling binds neither workers nor the service worker.
import { setTimeout as sleep } from "node:timers/promises";

const BYTES_A_MILLI = 1_600_000 / 8 / 1000;
const LATENCY_MILLIS = 150;
const PACKET_BYTES = 1460;
const SLOWDOWN = 4;
const SLICE_MILLIS = 3;

/** One line of 1.6 Mbps and 150 ms, on which the open responses take turns, a packet each. */
export class Line {
  bytes = 0;
  #open = 0;
  #freeAt = 0;

  async deliver(response, body) {
    this.#open++;
    await sleep(LATENCY_MILLIS);
    for (let at = 0; at < body.length && !response.destroyed; at += PACKET_BYTES) {
      const packet = body.subarray(at, at + PACKET_BYTES);
      // Within a file, the time by which a timer was late is made up.
      if (at === 0) this.#freeAt = Math.max(this.#freeAt, performance.now());
      this.#freeAt += packet.length / BYTES_A_MILLI;
      await sleep(Math.max(0, this.#freeAt - performance.now()));
      response.write(packet);
      this.bytes += packet.length;
    }
    response.end();
    this.#open--;
  }

  /** Waits until nothing has been asked for or sent for `millis`. */
  async quiet(millis) {
    for (let before; before !== this.bytes || this.#open > 0;) {
      before = this.bytes;
      await sleep(millis);
    }
  }
}

/**
 * Lets Chromium's renderers, which hold the page and all its workers, run for only a quarter
 * of the time. Returns the function that ends this.
 */
export async function slowDown(browser) {
  const devtools = await browser.newBrowserCDPSession();
  let [renderers, isOn] = [[], true];
  const list = async () => {
    const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
    renderers = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
  };
  const signal = (ids, name) => {
    for (const id of ids) {
      try {
        process.kill(id, name);
      } catch (error) {
        if (error.code !== "ESRCH") throw error;
      }
    }
  };
  async function follow() {
    while (isOn) await list().then(() => sleep(100));
  }
  async function ration() {
    // Timers are late by varying amounts, so each pause is what is owed so far.
    for (let owed = 0; isOn;) {
      const resumed = performance.now();
      await sleep(SLICE_MILLIS);
      const [stopped, ids] = [performance.now(), renderers];
      owed += (stopped - resumed) * (SLOWDOWN - 1);
      signal(ids, "SIGSTOP");
      await sleep(Math.max(0, owed));
      signal(ids, "SIGCONT");
      owed -= performance.now() - stopped;
    }
  }
  await list();
  const loops = Promise.all([follow(), ration()]);
  return async () => {
    isOn = false;
    await loops;
  };
}
