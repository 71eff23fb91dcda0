// Finds what a player could not see or reach on small screens with large text.
import assert from "node:assert/strict";

const screens = ["802x293", "750x342", "390x664", "320x568"];

/** Runs in the page. What matches `needed` must show at once; the rest may be scrolled to, if something says so. */
function faultsOnPage(needed) {
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const overlaid = root.querySelector(".table-result");
  const all = "button, a, input, select, h1, h2, td, .mark, .presence, .prompt";
  const faults = [];
  if (needed && !root.querySelector(needed)) faults.push(`${needed} is missing`);
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");

  function faultOf(element) {
    const box = element.getBoundingClientRect();
    const unseen = box.width <= 1 || !element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    const atOnce = needed && element.matches(needed);
    if (unseen) return atOnce && "is hidden";
    const outside = (frame) => box.top < frame.top - 1 || box.bottom > frame.bottom + 1;
    const beside = (frame) => box.left < frame.left - 1 || box.right > frame.right + 1;
    const shortensNames = element.matches(".plate-name, input, [data-card]");
    if (!shortensNames && element.clientWidth && element.scrollWidth > element.clientWidth + 2)
      return "has its text cut";
    for (let parent = element.parentElement; parent !== document.body; parent = parent.parentElement) {
      const { overflow, backgroundAttachment } = getComputedStyle(parent);
      if (overflow === "visible") continue;
      const frame = parent.getBoundingClientRect();
      if (beside(frame)) return "is cut at the side";
      if (!outside(frame)) continue;
      if (atOnce || !/auto|scroll/.test(overflow)) return "is out of sight";
      return !backgroundAttachment.includes("local") && `is scrolled away with no sign in .${parent.className}`;
    }
    const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
    if (beside(screen)) return "is off the screen";
    if (outside(screen))
      return (atOnce || document.documentElement.scrollHeight <= innerHeight) && "is below the screen";
    if (getComputedStyle(element).pointerEvents === "none" || element.matches("input")) return false;
    const [first] = element.getClientRects();
    const top = document.elementFromPoint(first.left + first.width / 2, first.top + first.height / 2);
    return !element.contains(top) && !top.contains(element) && `is covered by ${top.tagName}.${top.className}`;
  }

  for (const element of (overlaid ?? root).querySelectorAll(needed ? `${all}, ${needed}` : all)) {
    const fault = faultOf(element);
    if (fault) faults.push(`"${(element.ariaLabel ?? element.textContent).slice(0, 30)}" ${fault}`);
  }
  return faults;
}

/** Looks at the page as it stands on each screen. With $SCREENSHOTS naming a folder, it leaves pictures there. */
export function inspect(t, page, name, needed) {
  return t.test(name, async () => {
    await page
      .locator(needed ?? "h1")
      .first()
      .waitFor({ state: "attached", timeout: 10_000 });
    await page.locator(".tap-shield").waitFor({ state: "detached" });
    await page.evaluate(async () => {
      document.documentElement.style.fontSize = "130%";
      await document.fonts.ready;
    });
    const faults = [];
    for (const screen of screens) {
      const [width, height] = screen.split("x").map(Number);
      await page.setViewportSize({ width, height });
      faults.push(...(await page.evaluate(faultsOnPage, needed)).map((fault) => `${screen}: ${fault}`));
      if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}-${screen}.png` });
    }
    assert(faults.length === 0, faults.join("\n"));
  });
}
