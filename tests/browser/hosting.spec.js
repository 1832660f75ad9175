// Loading, installing, playing offline and updating.
import { execFileSync } from "node:child_process";
import { appendFile, cp, readFile, readdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expectAccessible } from "./axe.js";
import { WIN, expect, test } from "./fixtures.js";
import { DIST } from "./server.js";

const REPOSITORY = fileURLToPath(new URL("../..", import.meta.url));

async function copyOfBuild() {
  const root = test.info().outputPath("site");
  await cp(DIST, root, { recursive: true });
  return root;
}

function seal(root) {
  execFileSync("sh", ["scripts/seal.sh"], {
    cwd: REPOSITORY,
    env: { ...process.env, TRUNK_STAGING_DIR: root },
  });
}

/** A build whose page has an element `#next-build`. */
async function nextBuild() {
  const root = await copyOfBuild();
  await appendFile(join(root, "index.html"), '<template id="next-build"></template>');
  seal(root);
  return root;
}

/** A build whose program has not arrived. It is a new one, or the HTTP cache would have it. */
async function halfDeployedBuild() {
  const root = await copyOfBuild();
  const wasm = (await readdir(root)).find((file) => file.endsWith(".wasm"));
  await appendFile(join(root, wasm), "next");
  seal(root);
  await rm(join(root, wasm));
  return root;
}

test.use({ installs: true });

test("a failed load shows a message @firefox", async ({ game, page, site }) => {
  site.missing = /\.wasm$/;
  await page.goto(site.url);
  await expect(page.getByRole("alert")).toContainText("could not load");
  await expectAccessible(game, "the failure");
  site.missing = null;
  await page.getByRole("alert").getByRole("link").click();
  await game.expectAt("A1");
});

test("a browser that lacks a feature is told so, over everything else", async ({ game, page }) => {
  await game.open();
  // Such a browser passes over this rule.
  await page.evaluate(() => {
    const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
    rules.find((rule) => rule.conditionText?.includes("selector(:has(")).deleteRule(0);
  });
  await page.getByText("It needs Safari or iOS 16.4").click({ trial: true });
});

test("the manifest stays under the sub-path, and its icons are the size that it says", async ({
  game,
  page,
  site,
}) => {
  await game.open();
  const address = await page.locator("link[rel=manifest]").evaluate((link) => link.href);
  const manifest = await (await fetch(address)).json();
  expect(manifest).toMatchObject({ name: "Hunt the Wumpus", display: "standalone" });
  expect(new URL(manifest.start_url, address).href).toBe(site.url);
  expect(new URL(manifest.scope, address).href).toBe(site.url);
  for (const sizes of ["192x192", "512x512"]) {
    const icon = new URL(manifest.icons.find((icon) => icon.sizes === sizes).src, address).href;
    const measured = await page.evaluate(async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      return `${image.naturalWidth}x${image.naturalHeight}`;
    }, icon);
    expect(measured).toBe(sizes);
  }
});

test("after one load the game plays with the server stopped @firefox", async ({ game, site }) => {
  // With no HTTP cache, only the service worker can answer.
  site.headers = { "cache-control": "no-store" };
  await game.deal();
  await game.type(WIN[0]);
  await game.keptOffline();
  site.stop();
  await game.open("?on-a-train");
  await game.reload();
  await game.type("hint");
  await expect(game.reply).toContainText("Ask again");
  await game.type(...WIN.slice(1));
  await expect(game.tally).toHaveText("average 1000 · 1 game");
  await game.choose("Logic lab");
  await expect(game.status).toContainText("86%");
  await game.button("Back to the game").click();
  await game.button("Puzzle").click();
  await expect(game.reply).toContainText("Clue 1");
});

test("a new build is offered, keeps the game, and replaces only the old build's cache @firefox", async ({
  game,
  page,
  site,
  openTab,
}) => {
  await game.deal();
  await game.type(WIN[0]);
  await game.keptOffline();
  const otherTab = await openTab();
  await page.bringToFront();
  const cacheNames = () => page.evaluate(() => caches.keys());
  const [oldCache] = await cacheNames();
  await page.evaluate(async () => void (await caches.open("neighbour")));
  await expect(game.button("Update")).toBeHidden();

  site.root = await nextBuild();
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect(game.button("Update")).toBeVisible();
  await expectAccessible(game, "the offer of an update");
  await game.reload();
  await expect(page.locator("#next-build")).toHaveCount(0);
  await game.button("Update").click();
  await expect(page.locator("#next-build")).toHaveCount(1);
  await game.expectAt("B1");
  await expect(game.button("Update")).toBeHidden();
  await expect.poll(cacheNames).not.toContain(oldCache);
  expect(await cacheNames()).toContain("neighbour");
  await expect(otherTab.button("Update")).toBeVisible();

  site.stop();
  await game.reload();
  await game.type(...WIN.slice(1));
  await expect(game.tally).toHaveText("average 1000 · 1 game");
});

test("an update asks first while anything is unsaved", async ({ game, page, site }) => {
  await game.deal();
  await game.keptOffline();
  await game.fillStorage();
  await game.type(...WIN);
  site.root = await nextBuild();
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect(game.button("Update")).toBeVisible();
  await expect(page.getByText("Your game will be kept.")).toBeHidden();
  const questions = [];
  page.once("dialog", (dialog) => questions.push(dialog.message()) && dialog.dismiss());
  await game.button("Update").click();
  expect(questions).toEqual([expect.stringContaining("has not saved")]);
  await expect(game.tally).toHaveText("average 1000 · 1 game");
  page.once("dialog", (dialog) => dialog.accept());
  await game.button("Update").click();
  await expect(page.locator("#next-build")).toHaveCount(1);
});

test("a half-deployed build is not offered, and the old one plays on @firefox", async ({
  game,
  page,
  site,
}) => {
  await game.deal();
  await game.keptOffline();
  site.root = await halfDeployedBuild();
  const state = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((changed) => installing.addEventListener("statechange", changed));
    return installing.state;
  });
  expect(state).toBe("redundant");
  await game.reload();
  await game.type("east");
  await game.expectAt("B1");
  await expect(game.button("Update")).toBeHidden();
});

test("a file under on-demand/ is fetched only when asked for, and then outlasts an update", async ({
  game,
  page,
  site,
}) => {
  const fetchBig = () =>
    page.evaluate(() => fetch("on-demand/big.txt").then((response) => response.text()));
  site.root = await copyOfBuild();

  await writeFile(join(site.root, "on-demand/big.txt"), "big");
  seal(site.root);
  await game.open();
  await game.keptOffline();
  expect(site.requests.join()).not.toContain("big.txt");
  expect(await fetchBig()).toBe("big");

  const next = test.info().outputPath("next");
  await cp(site.root, next, { recursive: true });
  await appendFile(join(next, "index.html"), '<template id="next-build"></template>');
  seal(next);
  site.root = next;
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await game.button("Update").click();
  await expect(page.locator("#next-build")).toHaveCount(1);
  expect(await fetchBig()).toBe("big");
  expect(site.requests.filter((path) => path.includes("big.txt"))).toHaveLength(1);
});

test("Python is fetched only for the workshop, and then lasts offline and through an update", async ({
  game,
  page,
  site,
}) => {
  test.slow();
  const fetches = (name) => site.requests.filter((request) => request.includes(name)).length;
  await game.open();
  await game.keptOffline();
  expect(fetches("workshop/")).toBe(0);
  await game.choose("Workshop");
  await game.workshopKeptOffline();

  const next = await copyOfBuild();
  await appendFile(join(next, "on-demand/workshop/worker.js"), "// The next release.");
  seal(next);
  const before = fetches("python-");
  site.root = next;
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await Promise.all([page.waitForEvent("load"), game.button("Update").click()]);
  site.stop();
  await page.reload();
  await game.button("Grade").click();
  await expect(game.figure("your mean")).toHaveText("9.0", { timeout: 90_000 });
  expect(fetches("python-")).toBe(before);
});

test("a temporary server, such as ./run's, leaves nothing behind, and clears an earlier install", async ({
  game,
  page,
  site,
}) => {
  const leftBehind = () =>
    page.evaluate(async () => [
      await caches.keys(),
      (await navigator.serviceWorker.getRegistrations()).length,
    ]);
  await game.deal();
  await game.type("east");
  await game.keptOffline();
  site.root = await nextBuild();
  const [, name] = (await readFile(join(REPOSITORY, "Trunk.toml"), "utf8")).match(
    /^headers = \{ (\S+)/m,
  );
  site.headers = { [name]: "yes" };
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect.poll(leftBehind).toEqual([[], 0]);
  await page.evaluate(async () => void (await fetch("boot.js")));
  expect(await leftBehind()).toEqual([[], 0]);

  // Only an install asks for the page by its file's name.
  const fetches = () => site.requests.filter((request) => request.endsWith("index.html")).length;
  const before = fetches();
  await game.open("?again");
  await expect(page.locator("#next-build")).toHaveCount(1);
  await game.expectAt("B1");
  await expect.poll(fetches).toBeGreaterThan(before);
  await expect.poll(leftBehind).toEqual([[], 0]);
});

test("the page links to the licences of all that the site holds", async ({ game, page }) => {
  await game.open("#settings");
  const [notices] = await Promise.all([
    page.waitForEvent("popup"),
    page.getByRole("link", { name: "Licences" }).click(),
  ]);
  for (const part of [
    "Fraunces Project Authors",
    "  yew 0.",
    "@codemirror/view@",
    "Mozilla Public License Version 2.0",
    "PYTHON SOFTWARE FOUNDATION LICENSE",
  ])
    await expect(notices.locator("body")).toContainText(part);
});
