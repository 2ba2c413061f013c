export interface HomeAddress {
  street: string;
  city: string;
  zip: string;
}

/** The browser opens this itself, so the visitor's address never reaches our server. */
export function legislatorSearchUrl(finderUrl: string, { street, city, zip }: HomeAddress): string {
  const url = new URL(finderUrl);
  url.searchParams.set("Address", street);
  url.searchParams.set("City", `${city.replace(/[,\s]+(MA|Massachusetts)\.?$/i, "")} MA`);
  url.searchParams.set("ZipCode", zip);
  return url.href;
}
