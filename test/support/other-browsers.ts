/** Firefox and WebKit as Debian builds them, behind the few operations that their tests need. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import getPort from "get-port";
import puppeteer from "puppeteer-core";
import { Builder, By, Key } from "selenium-webdriver";
import { expect, onTestFinished } from "vitest";
import { locate } from "./needs.ts";

export async function firefox() {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: locate("firefox") });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (script) => page.evaluate(script),
    click: async (xpath) => (await page.$(`xpath/${xpath}`)).click(),
    type: (text) => page.keyboard.type(text),
    enter: () => page.keyboard.press("Enter"),
    async alt(letter) {
      await page.keyboard.down("Alt");
      await page.keyboard.press(letter);
      await page.keyboard.up("Alt");
    },
  };
}

export async function webkit() {
  const screen = spawn(locate("xvfb"), ["-displayfd", "1", "-screen", "0", "1280x1000x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  onTestFinished(() => void screen.kill());
  const DISPLAY = `:${String((await once(screen.stdout, "data"))[0]).trim()}`;
  const port = await getPort();
  const server = spawn(locate("webkit"), [`--port=${port}`], { env: { ...process.env, DISPLAY }, stdio: "ignore" });
  onTestFinished(() => void server.kill());
  const url = `http://127.0.0.1:${port}`;
  await expect.poll(async () => (await fetch(`${url}/status`)).ok).toBe(true);
  const driver = await new Builder().usingServer(url).withCapabilities({ browserName: "MiniBrowser" }).build();
  onTestFinished(() => driver.quit());
  const type = (text) => driver.actions().sendKeys(text).perform();
  return {
    goto: (address) => driver.get(address),
    evaluate: (script) => driver.executeScript(`return ${script}`),
    async click(xpath) {
      const element = await driver.findElement(By.xpath(xpath));
      // The driver itself does not scroll up to an element.
      await driver.executeScript("arguments[0].scrollIntoView({ block: 'center' })", element);
      await element.click();
    },
    type,
    enter: () => type(Key.RETURN),
    alt: (letter) => driver.actions().keyDown(Key.ALT).sendKeys(letter).keyUp(Key.ALT).perform(),
  };
}
