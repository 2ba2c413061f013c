/** `URL.parse`, which phones from before 2024 lack. */
export function parseUrl(address: string, base?: string): URL | null {
  try {
    return new URL(address, base);
  } catch {
    return null;
  }
}

export const emailLink = (email: string): string => `mailto:${encodeURIComponent(email).replace("%40", "@")}`;
