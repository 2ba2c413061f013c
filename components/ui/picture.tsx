import type { ComponentProps, ReactElement } from "react";
import { pictureSrcSet, pictureUrl, type ShownPicture } from "@/lib/common/pictures";

interface Props extends ComponentProps<"img"> {
  picture: Pick<ShownPicture, "name" | "width" | "height" | "alt">;
  sizes: string;
}

export function Picture({ picture, ...props }: Props): ReactElement {
  return (
    <img
      src={pictureUrl(picture.name)}
      srcSet={pictureSrcSet(picture)}
      width={picture.width}
      height={picture.height}
      alt={picture.alt.text}
      lang={picture.alt.lang}
      loading="lazy"
      {...props}
    />
  );
}
