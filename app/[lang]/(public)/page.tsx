import { Candles } from "@/components/memories/candles";
import { Demand } from "@/components/home/demand";
import { Hero } from "@/components/home/hero";
import { News } from "@/components/home/news";
import { Story } from "@/components/home/story";
import { Today } from "@/components/home/today";
import { Voices } from "@/components/home/voices";
import { OldestQuestion } from "@/components/questions/question-list";
import { findOldestOpen } from "@/lib/features/campaign/questions/queries";
import { readHome } from "@/lib/features/content/home/queries";
import { titled } from "@/lib/features/content/site/metadata";
import { publicPage } from "./section";

export const generateMetadata = titled("home", "layout.inMemoryOf");

export default publicPage(async ({ site }) => {
  const { portrait, demand, tally, events, updates, slides, candles, latest, links } = await readHome(site);
  const question = site.has("questions") && (await findOldestOpen());
  const renderedAt = new Date().getTime();
  return (
    <>
      <Hero site={site} portrait={portrait} renderedAt={renderedAt} />
      {demand && <Demand site={site} demand={demand} tally={tally} />}
      <Today site={site} renderedAt={renderedAt} events={events} update={updates[0]} />
      {question && <OldestQuestion site={site} question={question} />}
      <Story site={site} slides={slides} />
      <Candles site={site} {...candles} />
      <Voices site={site} latest={latest} />
      <News site={site} links={links} />
    </>
  );
});
