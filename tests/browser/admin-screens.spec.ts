import { LANGUAGES } from "@/lib/common/language";
import { AdminTour } from "@/tests/support/admin-tour";
import { makeBusy } from "@/tests/support/busy-site";
import { expectAccessible, test } from "@/tests/support/fixtures";

test.describe.configure({ mode: "parallel" });
test.use({ viewport: { width: 320, height: 700 }, contextOptions: { reducedMotion: "reduce" } });

/** every-page.spec.ts scans these. */
const except = "body > header, body > footer";

for (const lang of LANGUAGES) {
  test(`every admin screen is accessible when full of long words, in ${lang} @full`, async ({
    page,
    ownSite,
    mail,
    signIn,
  }) => {
    test.slow();
    const site = await ownSite(mail.settings);
    const busy = await makeBusy(site, mail, lang);
    await signIn("owner", site);
    const tour = new AdminTour(page, site.url, lang, busy, (name) =>
      test.step(name, () => expectAccessible(page, { except })),
    );
    await tour.pages();
    await tour.forms();
    await tour.dialogs();
    await tour.moderation();
    await tour.signedOut();
  });
}
