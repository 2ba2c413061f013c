import { inSection } from "@/app/[lang]/(public)/section";
import { CalendarPage, EVENTS_LISTED } from "@/components/calendar/calendar-page";
import { listUpcoming } from "@/lib/features/campaign/calendar/queries";
import { examplesFor } from "@/lib/features/content/home/examples";
import { titled } from "@/lib/features/content/site/metadata";

export const generateMetadata = titled("standouts", "calendar.heading");

export default inSection("standouts", async ({ site }) => (
  <CalendarPage
    site={site}
    upcoming={await listUpcoming(EVENTS_LISTED)}
    example={examplesFor(site).events[0]}
  />
));
