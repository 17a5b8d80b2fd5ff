import { readFile } from "node:fs/promises";

import { expect } from "@playwright/test";

import { cells, field, stat, test } from "./page";

const ODDS = "Chance of each total";

test("compares expressions as they are typed", async ({ page }) => {
  await page.goto("./");
  // Of the 1,296 rolls of four dice, 21 keep three sixes, and the totals add up to 15,869.
  await expect(stat(page, "4d6kh3")).toContainText("15869/1296");
  await expect(cells(page, ODDS, "18")).toHaveText(["0.46%", "1.62%"]);
  await page.getByRole("switch", { name: "Exact fractions" }).check();
  await expect(cells(page, ODDS, "18")).toHaveText(["0.46%1/216", "1.62%7/432"]);

  await field(page, "Expression 1").fill("2d6");
  await field(page, "Expression 2").fill("1d12");
  await page.getByText("At least").click();
  await expect(cells(page, ODDS, "7")).toHaveText(["58.33%7/12", "50.00%1/2"]);
  await page.getByText("At most").click();
  await expect(cells(page, ODDS, "1")).toHaveText(["0%0", "8.33%1/12"]);
});

test("reads outcomes in words, variables and dialects", async ({ page }) => {
  await page.goto("./");
  await page.getByRole("button", { name: "Blades in the Dark" }).click();
  // Two or three sixes come up in 16 of 216 rolls.
  await expect(cells(page, "Outcomes of expression 1", "critical")).toHaveText(["7.41%"]);

  await field(page, "Expression 1").fill("1d4+@str");
  await page.getByText("Variables").click();
  await page.getByRole("button", { name: "Add a variable" }).click();
  await field(page, "Name of variable 1").fill("str");
  await field(page, "Value of variable 1").fill("3");
  await expect(stat(page, "1d4+@str")).toContainText("11/2");

  // Roll20 reads `>` as "or more".
  await field(page, "Expression 1").fill("3d6>5");
  await field(page, "Dialect").selectOption("Roll20");
  await expect(stat(page, "3d6>5")).toContainText("1.00");
});

test("marks errors and warnings beside their field", async ({ page }) => {
  await page.goto("./");
  const first = field(page, "Expression 1");
  await first.fill("1d6[🔥]+*2");
  await expect(first).toHaveAttribute("aria-invalid", "true");
  await expect(first).toHaveAccessibleDescription(/expected a number/i);
  await expect(page.locator("mark")).toHaveText("*");
  await expect(stat(page, "4d6kh3")).toContainText("12.24");

  await first.fill("5+1d20>=15");
  await expect(page.locator(".warning mark")).toHaveText(">=15");
  await expect(first).not.toHaveAttribute("aria-invalid", "true");
});

test("rolls from buttons, and keeps five rolls to copy or save", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("./#/dice/roll");
  const history = page.locator(".history li");
  await expect(history).toHaveText([/^2d6 \(\d \+ \d\) = \d+$/]);

  await page.getByRole("button", { name: "D8" }).click();
  await page.getByRole("button", { name: "3", exact: true }).click();
  await field(page, "Modifier").pressSequentially("-2");
  await expect(field(page, "Or any notation")).toHaveValue("3d8-2");
  for (let number = 2; number <= 7; number++) {
    await page.getByRole("button", { name: "Roll the dice" }).click();
    await expect(history.first()).toHaveAttribute("value", String(number));
  }
  await expect(history).toHaveCount(5);

  const faces = (await page.locator(".die .shape").allTextContents()).map(Number);
  expect(faces.filter((face) => face >= 1 && face <= 8)).toHaveLength(3);
  const total = faces[0] + faces[1] + faces[2] - 2;
  await expect(page.locator(".tray dd")).toHaveText(String(total));
  await expect(history.first()).toHaveText(`3d8-2 (${faces.join(" + ")}) = ${total}`);

  const lines = `${(await history.allTextContents()).join("\n")}\n`;
  await page.getByRole("button", { name: "Copy", exact: true }).click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(lines);
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save" }).click();
  expect(await readFile(await (await download).path(), "utf8")).toBe(lines);
});

test("simulates beside the exact odds, and repeats from a seed", async ({ page }) => {
  await page.goto("./#/dice/simulate?expr=1d6&trials=600&seed=7");
  await expect(cells(page, "Observed and theoretical", "3").nth(1)).toHaveText("16.67%");
  const counts = page.locator(".result tbody td:last-child");
  const first = await counts.allTextContents();
  expect(first.map(Number).reduce((sum, count) => sum + count)).toBe(600);
  await page.reload();
  await expect(counts).toHaveText(first);
});
