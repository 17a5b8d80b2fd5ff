import { expect } from "@playwright/test";
import axe from "axe-core";

import { openTables, test } from "./page";

const ADDRESSES = [
  "dice/odds",
  'dice/odds?expressions=["2d6%2B*","5%2B1d20>=15"]',
  "dice/roll",
  "dice/simulate",
  "d20/checks",
  "d20/builds",
  "pokemon/battle",
  "pokemon/catch",
  "pokemon/levels",
];

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 360],
] as const) {
  test(`every view passes axe and fits ${width} px, in ${colorScheme}`, async ({ page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await page.goto("./");
    await page.evaluate(axe.source);

    for (const address of ADDRESSES) {
      await test.step(address, async () => {
        await page.goto(`./#/${address}`);
        await openTables(page);
        const { violations } = await page.evaluate<axe.AxeResults>(
          "axe.run({ resultTypes: ['violations'] })",
        );
        const faults = violations.flatMap(({ id, nodes }) =>
          nodes.map(({ html }) => `${id}: ${html}`),
        );
        expect.soft(faults).toEqual([]);
        expect.soft(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
        await expect(page.locator(".plot + details table")).toHaveCount(
          await page.locator("canvas").count(),
        );
      });
    }
  });
}
