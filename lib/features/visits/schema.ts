export interface VisitTotals {
  /** The sum of each day's distinct visitors. */
  count: number;
  views: number;
}

export interface DayVisits {
  day: string;
  visitors: number;
}
