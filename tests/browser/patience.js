// The game ignores a second tap that comes too soon in the same place. A test means every click.

const DOUBLE_TAP_MILLIS = 500;
const FINGER_REACH = 60;
const lastTaps = new WeakMap();
const isPatient = new WeakSet();

/** Makes `click` and `tap` wait, on every locator, until they cannot be taken for a slip. */
export function tapPatiently(page) {
  const locators = Object.getPrototypeOf(page.locator("body"));
  if (isPatient.has(locators)) return;
  isPatient.add(locators);
  for (const name of ["click", "tap", "dblclick"]) {
    const hasty = locators[name];
    locators[name] = async function (options) {
      const box = await this.boundingBox();
      const last = lastTaps.get(this.page());
      const place = box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
      const viewport = this.page().viewportSize();
      // What has to be scrolled to may end up anywhere.
      const isInSight = place && box.y >= 0 && box.y + box.height < viewport.height * 0.9;
      const isApart =
        isInSight &&
        last?.place &&
        Math.max(Math.abs(place.x - last.place.x), Math.abs(place.y - last.place.y)) > FINGER_REACH;
      if (last && !isApart)
        await this.page().waitForTimeout(Math.max(0, last.at + DOUBLE_TAP_MILLIS - Date.now()));
      await hasty.call(this, options);
      lastTaps.set(this.page(), { at: Date.now(), place: isInSight ? place : null });
    };
  }
}
