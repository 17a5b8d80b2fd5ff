import { expect } from "@playwright/test";

import { cells, field, openTables, stat, test } from "./page";

test("sets the three modes side by side", async ({ page }) => {
  await page.goto("./#/d20");
  // DC 15 at +5 needs a 10: 11 faces of 20.
  await expect(stat(page, "Normal")).toContainText("55.00%");
  await expect(stat(page, "Advantage")).toContainText("319/400");
  await expect(stat(page, "Disadvantage")).toContainText("30.25%");
  await expect(page.locator(".result tbody tr")).toHaveCount(20);
  await expect(cells(page, "every target", "11")).toHaveText([
    "50.00%",
    "75.00%",
    "25.00%",
    "25.00%",
  ]);

  await page.getByText("Target on the die").click();
  await field(page, "Target").fill("20");
  await expect(stat(page, "Advantage")).toContainText("9.75%");
  await field(page, "Target").fill("25");
  await expect(field(page, "Target")).toHaveAccessibleDescription(/from 1 to 20/);
  await field(page, "Target").fill("1.5");
  await expect(field(page, "Target")).toHaveAccessibleDescription(/whole number/);
});

test("compares two builds", async ({ page }) => {
  await page.goto("./#/d20/builds");
  const [first, second] = [1, 2].map((n) => page.getByRole("region", { name: `Build ${n}` }));
  await first.getByLabel("Preset").selectOption("Hexing warlock");
  await first.getByLabel("Damage").fill("3");
  await second.getByLabel("Preset").selectOption("Fireball wizard");
  await field(page, "AC").fill("18");
  await field(page, "Hit points").fill("6");

  // Two attacks at +7 each hit AC 18 half of the time, and both must hit to deal 6.
  await expect(stat(page, "Hexing warlock")).toContainText("3.00");
  // 8d6 averages 28, and 13.75 when halved and rounded down; +2 saves against DC 15 on 8 faces.
  await expect(stat(page, "Fireball wizard")).toContainText("223/10");
  await openTables(page);
  await expect(cells(page, "Damage by AC", "13")).toHaveText(["4.50", "22.30"]);
  await expect(cells(page, "Chance to kill", "1").first()).toHaveText("25.00%");
  await expect(cells(page, "Chance to kill", "2").first()).toHaveText("68.75%");

  await second.getByLabel("Damage").fill("8d6+*");
  await expect(second.getByLabel("Damage")).toHaveAttribute("aria-invalid", "true");
  await expect(second.locator("mark")).toHaveText("*");
});

test("answers for every preset", async ({ page }) => {
  await page.goto("./#/d20/builds");
  const presets = page.getByLabel("Preset").first();
  await expect(presets).toBeVisible();
  const names = await presets.locator("option:enabled").allTextContents();
  expect(names.length).toBeGreaterThan(5);
  for (const name of names) {
    await presets.selectOption(name);
    await expect(page.locator(".stats dt").first()).toHaveText(name);
  }
});
