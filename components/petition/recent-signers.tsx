import type { ReactElement } from "react";
import { WhenNear } from "@/components/ui/when-near";
import type { Signer } from "@/lib/features/campaign/petition/schema";

export function RecentSigners({
  heading,
  signers,
}: {
  heading: string;
  signers: Signer[];
}): ReactElement | null {
  if (signers.length === 0) return null;
  return (
    <section className="mt-14">
      <h2 className="heading part-heading mb-5">{heading}</h2>
      {/* One name with a rare letter would have every visitor load another font at the start. */}
      <WhenNear>
        <ul className="lazy-render grid grid-cols-1 gap-x-8 gap-y-3 sm:grid-cols-2">
          {signers.map(({ name, city }, index) => (
            <li key={index} className="break-inside-avoid overflow-clip">
              <p className="font-serif text-xl">
                <bdi>{name}</bdi>
              </p>
              <p className="text-[0.9375rem] text-ink-soft">
                <bdi>{city}</bdi>
              </p>
            </li>
          ))}
        </ul>
      </WhenNear>
    </section>
  );
}
