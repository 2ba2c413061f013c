import type { Locator, Page } from "playwright/test";
import { SECTIONS } from "@/lib/i18n/routes";
import { dayIn } from "@/lib/common/dates";
import { expect, expectAccessible, open, test } from "@/tests/support/fixtures";
import { inDays } from "@/tests/support/lived-in";
import { setPortrait } from "@/tests/support/photos";
import { moderate, post, unique } from "@/tests/support/support-messages";
import { DATES, PETITION, text, TEXTS } from "@/tests/support/texts";
import { statement, UPDATES } from "@/tests/support/updates";

test.use({ viewport: { width: 360, height: 720 } });

const DATES_PATH = "/api/admin/site/dates";

const ALERT = "/api/admin/alert";

const EXAMPLES = ["plaza (muestra)", "escrito (muestra)", "mensaje de muestra", "Noticias de Muestra"];

const whole = (locator: Locator) => expect(locator).toBeInViewport({ ratio: 1 });

async function expectFirstScreen(page: Page, { portrait }: { portrait: number }) {
  await page.evaluate(() => document.fonts.ready.then(() => undefined));
  const hero = page.locator("main > header");
  await whole(hero.getByRole("img"));
  expect((await hero.getByRole("img").boundingBox())?.width).toBeGreaterThan(portrait);
  await whole(hero.getByRole("link", { name: /petition|petición/ }));
  const name = await hero.getByRole("heading", { level: 1 }).innerText();
  const above = await page.locator("body > aside, body > header, main > header").allInnerTexts();
  expect([name, "2024"].map((words) => above.join().split(words).length - 1)).toEqual([1, 1]);
}

test("a phone's first screen has the face, the name and dates once, and the one thing to do", async ({
  page,
}) => {
  for (const address of ["/en", "/es"]) {
    await open(page, address);
    await expectFirstScreen(page, { portrait: 230 });
    await whole(page.locator("main > header").getByText(/^(He died|Murió)/));
  }
});

test("Home shows what exists, follows the browser's clock, and is still whole with nothing @full", async ({
  page,
  ownSite,
}) => {
  const site = await ownSite();
  const editor = await site.as("editor");
  const main = page.getByRole("main");
  const visit = () => open(page, `${site.url}/es`);

  await test.step("the sample shows every part, each gives way to a real one, and none is stored", async () => {
    await visit();
    for (const words of EXAMPLES) await expect(main).toContainText(words);
    expect(await site.visitor().ok("/api/media/links")).toEqual([]);
    await post(site, { message: "El primero de verdad" }, "A");
    await visit();
    await expect(main).toContainText("El primero de verdad");
    await expect(main).not.toContainText("mensaje de muestra");
  });

  await test.step("a long name, which ends the examples", async () => {
    const name = "María de los Ángeles Guadalupe Ejemplo Prueba";
    await editor.ok(TEXTS, { texts: [text("name", name, name), PETITION] });
    await editor.ok(DATES_PATH, DATES);
    await setPortrait(editor);
    await visit();
    await expectFirstScreen(page, { portrait: 200 });
    for (const words of [...EXAMPLES, "Murió"]) await expect(main).not.toContainText(words);
  });

  await test.step("the longest sentence and the button share a small screen with the longest alert", async () => {
    const sentence = "La Sgto. Ejemplo murió después de un entrenamiento en Massachusetts. "
      .repeat(3)
      .slice(0, 160);
    const tooLong = await editor.call(TEXTS, { texts: [text("howTheyDied", "", `${sentence}.`)] });
    expect([tooLong.status, Object.keys(tooLong.body.fields)]).toEqual([400, ["texts.0.es"]]);
    await editor.ok(TEXTS, {
      texts: [text("howTheyDied", "", sentence), text("banner", "", "Pedimos respuestas.")],
    });
    const es = "La audiencia se cambió para mañana miércoles, en el Ayuntamiento. ".repeat(4).slice(0, 200);
    await editor.ok(ALERT, { text: { es }, url: "/es/medios", until: `${inDays(1)}T23:00Z` });
    for (const alerted of [true, false]) {
      if (!alerted) await editor.ok(`${ALERT}/end`, {});
      await visit();
      for (const height of [640, 720]) {
        await page.setViewportSize({ width: 360, height });
        await expectFirstScreen(page, { portrait: 95 });
        await whole(main.getByText(sentence));
        if (alerted) await whole(page.getByText(es));
      }
      if (alerted) await expectAccessible(page);
    }
  });

  await test.step("the demand, a statement, the news, and only approved messages", async () => {
    await post(site, { message: "Nadie lo revisó" });
    const id = await post(site, { message: "Estamos con ustedes" }, "A");
    await editor.ok(UPDATES, statement());
    await editor.ok(
      UPDATES,
      statement({ day: "2025-04-01", title: { en: "Draft", es: "Borrador" }, published: false }),
    );
    await editor.ok("/api/media/links", { url: "https://example.org/a", title: "La familia pregunta" });
    await editor.ok("/api/admin/petition/numbers", { goal: 500, paperCount: 120 });
    await visit();
    for (const words of [
      "Pedimos",
      "120",
      "Un año de preguntas",
      "La familia pregunta",
      "Estamos con ustedes",
    ])
      await expect(main).toContainText(words);
    await expect(main).not.toContainText(/Nadie lo revisó|Borrador/);
    await moderate(site, id, "R");
    expect(await site.visitor().text("/es")).not.toContain("Estamos con ustedes");
  });

  await test.step("an event comes near, and gives way to the next, in a page drawn before", async () => {
    await editor.ok(DATES_PATH, { ...DATES, timeZone: "UTC" });
    const [eve, first, second, trial] = [2, 3, 5, 9].map(inDays);
    for (const [titleEs, startDate] of [
      ["La audiencia", first],
      ["La vigilia", second],
    ])
      await editor.ok("/api/admin/post_event", { titleEs, startDate, startTime: "17:00", endTime: "18:00" });
    const pinned = {
      titleEs: "El juicio",
      startDate: trial,
      startTime: "09:00",
      endTime: "12:00",
      pinned: true,
    };
    await editor.ok("/api/admin/post_event", pinned);
    const seen = {
      [`${eve}T12:00Z`]: /Mañana\s*La audiencia(?!.*La vigilia).*Reserva la fecha\s*El juicio/,
      [`${first}T13:00Z`]: /Hoy\s*La audiencia/,
      [`${first}T17:30Z`]: /Ahora mismo\s*La audiencia/,
      [`${first}T18:00Z`]: /Próximo evento\s*La vigilia/,
      [`${trial}T11:00Z`]: /^(?!.*La vigilia).*Ahora mismo\s*El juicio(?!.*El juicio)/,
      [`${trial}T12:00Z`]: /^(?!.*El juicio)/,
    };
    for (const [time, words] of Object.entries(seen)) {
      await page.clock.setFixedTime(time);
      await visit();
      await expect(main).toContainText(words);
    }
    await expectAccessible(page);
  });

  await test.step("the birthday and the anniversary are marked on their day, if the family wishes", async () => {
    const year = parseInt(dayIn(DATES.timeZone, Date.now())) + 1;
    const on = async (time: string) => {
      await page.clock.setFixedTime(`${year}-${time}`);
      await visit();
      return expect(page.locator("main > header"));
    };
    await editor.ok(DATES_PATH, { ...DATES, markBirthday: true, markAnniversary: false });
    await (await on("02-03T23:59-06:00")).toContainText(`Hoy cumpliría ${year - 1999} años`);
    await (await on("02-04T00:00-06:00")).not.toContainText("Hoy");
    await (await on("10-01T12:00-05:00")).not.toContainText("Hoy");
    await editor.ok(DATES_PATH, { ...DATES, markAnniversary: true });
    await (await on("10-01T12:00-05:00")).toContainText(`Hoy hace ${year - 2024} años`);
    const unborn = await editor.call(DATES_PATH, { ...DATES, birthDate: "", markBirthday: true });
    expect([unborn.status, Object.keys(unborn.body.fields)]).toEqual([400, ["birthDate"]]);
  });

  await test.step("nothing is shown from a section that is switched off", async () => {
    await post(site, {}, "A");
    await editor.ok("/api/admin/site/publish", { publish: true });
    for (const section of SECTIONS) await editor.ok("/api/admin/site/sections", { section, on: false });
    await visit();
    await expect(main.getByRole("heading", { level: 1 })).toBeVisible();
    await expect(main.getByRole("link")).toHaveCount(0);
    await expect(main).not.toContainText(/Con ustedes|preguntas|La familia|vigilia|audiencia/);
  });
});

test("a shared message is on the first screen of its link, once", async ({ page, site }) => {
  const message = unique("Los acompañamos hoy y siempre, con todo nuestro cariño. ");
  await open(page, `/es/subscribirse/${await post(site, { message }, "A")}`);
  await whole(page.getByRole("main").getByText(message));
});

test("the petition leads with the face and the demand, and a wide screen has the form beside them", async ({
  page,
}) => {
  await open(page, "/es/petición");
  const lead = page.locator("main header");
  await whole(lead.getByRole("img"));
  await whole(lead.getByText(/^Pedimos/));
  await page.setViewportSize({ width: 1280, height: 720 });
  await whole(lead.getByText(/^Pedimos/));
  await whole(page.locator("#sign").getByLabel("Apellido"));
});

test("a story ends with the petition while it can be signed", async ({ page, site }) => {
  const editor = await site.as("editor");
  const sign = page.getByRole("main").getByRole("link", { name: "Sign the petition" });
  for (const story of ["about", "memories", "timeline", "gallery"]) {
    await page.goto(`/en/${story}`);
    await expect(sign).toHaveAttribute("href", "/en/petition");
  }
  await editor.ok("/api/admin/site/sections", { section: "signing", on: false });
  try {
    await page.goto("/en/about");
    await expect(page.getByRole("main").getByRole("link", { name: "Add your Support" })).toBeVisible();
    await expect(sign).toHaveCount(0);
  } finally {
    await editor.ok("/api/admin/site/sections", { section: "signing", on: true });
  }
});
