import { expect } from "@playwright/test";

import { cells, field, openTables, stat, test } from "./page";

test("gives rolls and knock-out odds for pasted sets", async ({ page }) => {
  await page.goto("./#/pokemon");
  const grid = page.getByRole("table", { name: "Matchups" }).getByRole("button");
  await expect(grid).toHaveCount(9);
  await grid.nth(1).click();
  await expect(page.locator(".summary")).toContainText(/Garchomp Fire Fang vs.*Corviknight/);

  await field(page, "Attacking team").fill("Garchomp\n- Earthquake");
  await field(page, "Defending team").fill("Mew @ Leftovers");
  // Stealth Rock leaves 299 of 341 HP and Leftovers give back 21, so only two rolls of 160 will do.
  await expect(stat(page, "First hit")).toContainText("135–160");
  await expect(stat(page, "Knocked out by turn 2")).toContainText("1/256");
  await expect(page.getByRole("list", { name: "What took part" }).getByRole("listitem")).toHaveText(
    ["Leftovers", "Stealth Rock"],
  );
  await expect(cells(page, "Stats", "HP")).toHaveText(["357", "341"]);

  await field(page, "Attacking team").fill("Garchomp\n- Earthquak");
  await expect(field(page, "Attacking team")).toHaveAccessibleDescription(
    /did you mean Earthquake/,
  );
  await expect(page.locator("mark")).toContainText("Earthquak");
});

test("ranks balls and plans a bag", async ({ page }) => {
  await page.goto("./#/pokemon/catch");
  await expect(stat(page, "Caught")).toContainText("92.99%");
  await expect(page.locator(".throws li")).toHaveText([
    "Quick Ball × 1",
    "Ultra Ball × 9",
    "Timer Ball × 5",
    "Ultra Ball × 1",
  ]);
  await expect(cells(page, "Balls ranked", "Master Ball")).toHaveText(["100%"]);

  await field(page, "Species").fill("pikac");
  await expect(page.getByRole("option", { name: "Pikachu" })).toBeVisible();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(stat(page, "Catch rate")).toContainText("190");

  await field(page, "Games").selectOption("gen1");
  await expect(field(page, "Ball 1")).toHaveAccessibleDescription(/no Quick Ball/);
});

test("counts the defeats to a level, and shows the curves", async ({ page }) => {
  await page.goto("./#/pokemon/levels");
  await expect(stat(page, "Defeats")).toContainText("57");
  await openTables(page);
  await expect(cells(page, "Defeats at each level", "20").last()).toHaveText("1,561");
  // Erratic, Fast, Fluctuating, Medium Fast, Medium Slow and Slow.
  await expect(cells(page, "Growth curves", "10")).toHaveText([
    "1,800",
    "800",
    "540",
    "1,000",
    "560",
    "1,250",
  ]);
});
