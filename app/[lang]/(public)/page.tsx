import { Candles } from "@/components/memories/candles";
import { Demand } from "@/components/home/demand";
import { Hero } from "@/components/home/hero";
import { News } from "@/components/home/news";
import { Memories, Outcome } from "@/components/home/remembered";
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
  const { portrait, demand, tally, events, updates, slides, candles, latest, links, memories, said } =
    await readHome(site);
  const renderedAt = new Date().getTime();
  // A memorial first, with nothing that needs keeping up.
  if (site.closing && said)
    return (
      <>
        <Hero site={site} portrait={portrait} renderedAt={renderedAt} />
        <Story site={site} slides={slides} />
        <Memories site={site} memories={memories} />
        <Voices site={site} latest={latest} />
        <Candles site={site} {...candles} />
        <Today site={site} renderedAt={renderedAt} events={events} update={updates[0]} />
        <Outcome site={site} closing={site.closing} said={said} />
      </>
    );
  const question = site.has("questions") && (await findOldestOpen());
  return (
    <>
      <Hero site={site} portrait={portrait} renderedAt={renderedAt} />
      {demand && tally && <Demand site={site} demand={demand} tally={tally} />}
      <Today site={site} renderedAt={renderedAt} events={events} update={updates[0]} />
      {question && <OldestQuestion site={site} question={question} />}
      <Story site={site} slides={slides} />
      <Candles site={site} {...candles} />
      <Voices site={site} latest={latest} />
      <News site={site} links={links} />
    </>
  );
});
