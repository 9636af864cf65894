// A small touch screen, with the processor slowed four times.

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

/** @param {import("@playwright/test").Page} page */
export async function slowDown(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return devtools;
}

/** @param {import("@playwright/test").Browser} browser */
export async function slowPhone(browser) {
  const page = await browser.newPage({ ...PHONE, serviceWorkers: "block" });
  return { page, devtools: await slowDown(page) };
}
