// In milliseconds.

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const ago = (milliseconds: number): Date => new Date(Date.now() - milliseconds);
export const fromNow = (milliseconds: number): Date => new Date(Date.now() + milliseconds);
