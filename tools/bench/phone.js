/**
 * A small touch screen, with the processor slowed four times.
 * @param {import("@playwright/test").Browser} browser
 */
export async function slowPhone(browser) {
  const page = await browser.newPage({
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    serviceWorkers: "block",
  });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return { page, devtools };
}
