import { expect } from "@playwright/test";

import { field, stat, test } from "./page";

test("the address holds the question", async ({ page }) => {
  await page.goto("./#/d20/checks");
  await field(page, "DC").fill("20");
  await field(page, "Modifier").clear();
  await field(page, "Modifier").pressSequentially("10");
  await expect(stat(page, "Normal")).toContainText("55.00%");

  await page.reload();
  await expect(field(page, "Modifier")).toHaveValue("10");
  await page.getByRole("tab", { name: "Dice" }).click();
  await expect(stat(page, "3d6")).toContainText("10.50");
  await page.goBack();
  await expect(field(page, "Modifier")).toHaveValue("10");
  await page.goBack();
  await expect(field(page, "DC")).toHaveValue("20");
  await expect(field(page, "Modifier")).not.toHaveValue("10");

  expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
});

test("a broken address gets a message and a working page", async ({ page }) => {
  for (const address of [
    "nowhere",
    'dice/odds?expressions=["2d',
    "dice/odds?expressions=[1]",
    "dice/odds?%E0=1",
  ]) {
    await page.goto(`./#/${address}`);
    await expect(page.getByRole("alert")).toContainText("could not be read");
    await expect(stat(page, "3d6")).toContainText("10.50");
    await field(page, "Expression 1").fill("1d4");
    await expect(stat(page, "1d4")).toContainText("2.50");
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
});

test("heavy work can be cancelled, and never replaces a newer answer", async ({ page }) => {
  // Real work would be over too soon on a fast machine, so this one job is made never to end.
  const endless =
    'addEventListener("message", ({ data }) => { while (data.question.trials === "999"); });';
  await page.route("**/worker-*.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: endless + (await response.text()) });
  });
  await page.goto("./#/dice/simulate?trials=999");
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(page.locator(".notice")).toContainText("Cancelled");
  await expect.poll(() => page.workers().length).toBe(0);

  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.getByRole("button", { name: "Cancel" })).toBeVisible();
  await field(page, "Trials").fill("10");
  await expect(stat(page, "Trials").locator(".figure")).toHaveText("10");
  // The slow job's Worker is gone, so nothing is left that could answer late.
  await expect.poll(() => page.workers().length).toBe(1);
  await expect(stat(page, "Trials").locator(".figure")).toHaveText("10");
});

test("users' text stays text", async ({ page }) => {
  const markup = "<img src=x>";
  await page.goto("./#/dice/roll");
  await field(page, "Or any notation").fill(`1d6[${markup}]`);
  await page.keyboard.press("Enter");
  await expect(page.locator(".history li").first()).toContainText(markup);
  await field(page, "Or any notation").fill(markup);
  await expect(page.locator(".excerpt")).toHaveText(markup);
  await expect(page.locator("main img")).toHaveCount(0);
});

test("the keyboard reaches the tabs and the form", async ({ page }) => {
  await page.goto("./");
  await expect(stat(page, "3d6")).toBeVisible();
  // The games, Copy link, the colours, the views, the kind of goal and the DC.
  for (const key of ["Tab", "ArrowRight", "Tab", "Tab", "Tab", "Tab", "Tab", "ArrowUp"]) {
    await page.keyboard.press(key);
  }
  await expect(field(page, "DC")).toHaveValue("16");
  await expect(stat(page, "Normal")).toContainText("50.00%");
});
