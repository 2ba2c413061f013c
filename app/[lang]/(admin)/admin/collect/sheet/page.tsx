import { redirect } from "next/navigation";
import { adminPage } from "@/app/[lang]/(admin)/pages";
import { PrintButton } from "@/components/calendar/print-button";
import { Sheet } from "@/components/collecting/sheet";
import { Actions } from "@/components/ui/page";
import { showPetition } from "@/lib/features/campaign/collecting/queries";
import { titled } from "@/lib/features/content/site/metadata";

export const generateMetadata = titled("adminSheet", "collecting.sheet.title");

export default adminPage("adminSheet", async ({ site }) => {
  const { statement } = await showPetition();
  if (!statement || site.closing) redirect(site.path("adminCollect"));
  return (
    <div className="px-5 pt-4 pb-16 print:p-0">
      <Actions className="mx-auto mb-8 max-w-[8.5in]">
        <PrintButton>{site.words.calendar.flyer.print}</PrintButton>
      </Actions>
      <Sheet site={site} statement={statement} />
    </div>
  );
});
