// A seeded monkey, which types, taps and slips.

export const LINES = [
  ...Array(4).fill(["north", "east", "south", "west", "go to NUMBER", "new", "yes"]).flat(),
  "forward",
  "turn left",
  "back",
  "shoot",
  "shoot north",
  "shoot NUMBER NUMBER",
  "NUMBER",
  "take gold",
  "drop gold",
  "go home",
  "climb",
  "go to ROOM",
  "enter ROOM",
  "next",
  "classic",
  "explore",
  "mark ROOM pit",
  "why ROOM",
  "check my notes",
  "hint",
  "odds",
  "map",
  "look",
  "score",
  "help",
  "again",
  "undo",
  "retry",
  "review",
  "share",
  "quit",
  "no",
  "no guess",
  "no guess",
  "by hand",
  "automatic",
  "east, take it, go home and climb",
  "",
  "nroth",
  "go to Z99",
  "why 0,0",
  "shoot 99999999999999999999",
  "<b>é🦇</b>",
  "east ".repeat(300),
];

/** Runs in the page before the game does: seeded dice for the monkey, and for the game's own deals. */
export function loadDice(seed) {
  window.dice = (state) => (sides) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * sides);
  };
  if (!location.protocol.startsWith("http")) return;
  const loads = Number(localStorage.getItem("monkey:loads")) + 1;
  localStorage.setItem("monkey:loads", loads);
  const roll = window.dice(seed * 1000 + loads);
  crypto.getRandomValues = (bytes) => bytes.set(bytes.map(() => roll(256))) ?? bytes;
}

/**
 * Runs in the page. Takes `count` actions, and returns the first fault with what led to it.
 * One that `stays` leaves the header and the ways back alone.
 */
export async function rampage({ seed, count, lines, stays }) {
  const roll = window.dice(seed);
  const any = (items) => items[roll(items.length)];
  const { port1, port2 } = new MessageChannel();
  const rendered = () =>
    new Promise((resolve) => ((port1.onmessage = resolve), port2.postMessage(null)));
  const trail = [];
  window.slips = 0;
  const nameOf = (control) => control.getAttribute("aria-label") ?? control.textContent;
  let [heard, mishap] = [null, null];
  document.onclick = (event) => (heard = event.target);

  /** A mouse's click, or with `after` one that follows so many milliseconds later. */
  function click(target, { x, y }, after) {
    // These clicks bear times of their own, all before any real one.
    window.clock = (window.clock ?? -1e9) + (after ?? 1000);
    const details = { bubbles: true, cancelable: true, clientX: x, clientY: y, detail: 1 };
    heard = null;
    for (const event of [
      new PointerEvent("pointerdown", { ...details, pointerType: "mouse" }),
      new MouseEvent("mousedown", details),
      new MouseEvent("click", details),
    ])
      target.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: window.clock }));
  }

  let lastClick = null;
  function press(target) {
    const box = target.getBoundingClientRect();
    const place = { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
    lastClick = { place, name: nameOf(target) };
    const isInGame = target.closest("main:has(#command)") !== null;
    click(target, place);
    const line = document.getElementById("command");
    if (isInGame && line && document.activeElement !== line)
      mishap = `After a click on “${lastClick.name}”, typing would not reach the command line.`;
  }

  /** Clicks again where the last click was, and says so if something new there has acted. */
  function slip() {
    const { place, name } = lastClick;
    const control = document.elementFromPoint(place.x, place.y)?.closest("button, [role=gridcell]");
    if (!control || nameOf(control) === name) return null;
    window.slips++;
    click(control, place, 60 + roll(300));
    return heard && `“${nameOf(control)}” acted on the second half of a tap on “${name}”.`;
  }

  /** Changes a character or two of what a field holds, and enters that. */
  function scribble(field) {
    const at = roll(field.value.length + 1);
    const stray = any([..."0123456789?BSWHY.,~|(\n", "", "P1,2", " & W2,2"]);
    field.value = field.value.slice(0, at) + stray + field.value.slice(at + roll(2));
    const action = `enter ${JSON.stringify(field.value)}`;
    if (field.form) field.form.requestSubmit();
    else
      for (const name of ["input", "change"])
        field.dispatchEvent(new Event(name, { bubbles: true }));
    return action;
  }

  function act() {
    const scope = document.querySelector("dialog[open]") ?? document.getElementById("app");
    const [input, rooms] = [
      scope.querySelector("#command"),
      scope.querySelectorAll("[role=gridcell]"),
    ];
    const name = (room) => room.getAttribute("aria-label").split(", ")[0];
    const chance = roll(100);
    if (input && chance < 60) {
      const line = any(lines)
        .replace("ROOM", () => name(any(rooms)))
        .replaceAll("NUMBER", () => 1 + roll(20));
      input.value = line;
      input.form.requestSubmit();
      return `type ${line}`;
    }
    const fields = scope.querySelectorAll(
      "textarea, :is(.text-field, .model) input, [type=number]",
    );
    if (fields.length > 0 && chance < 15) return scribble(any(fields));
    if (rooms.length > 0 && chance >= 80) {
      const near = scope.querySelectorAll("[aria-label*='next door']");
      const room = any(near.length > 0 && roll(3) > 0 ? near : rooms);
      if (roll(8) > 0) press(room);
      else room.dispatchEvent(new MouseEvent("contextmenu", { bubbles: true, cancelable: true }));
      return `tap ${name(room)}`;
    }
    const allowed = (control) =>
      control.checkVisibility() &&
      !/^(Reset|Export|Download|Print .*)$/.test(control.textContent) &&
      !(stays && (control.closest("header") || /^Back to/.test(nameOf(control))));
    const control = any([...scope.querySelectorAll("button:enabled, select")].filter(allowed));
    if (!control) return "wait";
    if (control.matches("button")) {
      press(control);
      return `press ${control.textContent || control.getAttribute("aria-label")}`;
    }
    const option = any(control.options);
    option.selected = true;
    control.dispatchEvent(new Event("change", { bubbles: true }));
    return `choose ${option.text}`;
  }

  function fault() {
    if (mishap) return mishap;
    if (!document.getElementById("failure").hidden)
      return document.getElementById("cause").textContent;
    const mode = sessionStorage.getItem("wumpus:mode");
    if (
      mode === "practice" ||
      !document.getElementById("command")?.placeholder.includes("new cave")
    )
      return null;
    const { id, replay } = JSON.parse(localStorage.getItem(`wumpus:play:${mode}`));
    // The page may not have drawn the next game yet.
    return replay.moves === "" || localStorage.getItem(`wumpus:game:${id}`)
      ? null
      : `Game ${id} has ended and is not on record.`;
  }

  while (trail.length < count) {
    lastClick = null;
    trail.push(act());
    await rendered();
    if (lastClick && roll(2) === 0) mishap ??= slip();
    // After a slow render Yew yields. Only then does it close an emptied dialog and note the tab's mode.
    for (
      let turns = 0;
      turns < 100 && (document.querySelector("dialog[open]:empty") || fault());
      turns++
    )
      await new Promise((resolve) => setTimeout(resolve));
    if (fault())
      return {
        fault: fault(),
        after: trail
          .slice(-15)
          .map((action) => action.slice(0, 40))
          .join(" | "),
      };
  }
  return null;
}
