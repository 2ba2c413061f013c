import { expect, type Locator, type Page } from "playwright/test";

const MOST_STOPS = 60;

/** Runs in the browser. Whether the focus has a ring, and is not under the top bar or out of the window. */
function showsFocus(element: Element) {
  // A hidden file input lends its ring to its label.
  const ringed = element.closest("label:has([type=file])") ?? element;
  const { left, top, width, height } = ringed.getClientRects()[0] ?? new DOMRect();
  const inSight = ringed.contains(
    document.elementFromPoint(left + width / 2, top + Math.min(height / 2, 10)),
  );
  return inSight && getComputedStyle(ringed).outlineStyle !== "none";
}

/** A visitor with no pointer, who reaches each control by Tab and must see where the focus is. */
export function keyboardOf(page: Page) {
  async function reach(control: Locator) {
    await expect(control).toBeEnabled();
    for (let stops = 0; stops < MOST_STOPS; stops++) {
      if (await control.evaluate((element) => element === document.activeElement)) break;
      await page.keyboard.press("Tab");
    }
    await expect(control).toBeFocused();
    await expect
      .poll(() => control.evaluate(showsFocus), { message: `${control} shows its focus` })
      .toBe(true);
  }

  return {
    reach,
    async press(control: Locator, key = "Enter") {
      await reach(control);
      await page.keyboard.press(key);
    },
    /** Types into fields, by their labels. */
    async type(within: Locator, values: Record<string, string>) {
      for (const [name, value] of Object.entries(values)) {
        await reach(within.getByRole("textbox", { name }));
        await page.keyboard.insertText(value);
      }
    },
  };
}
