import { setTimeout as sleep } from "node:timers/promises";
import { codeOf } from "@/lib/server/log";
import type { Sql } from "@/lib/server/long-transaction";
import { LEDGER } from "@/lib/server/migrate";
import { allTables, quoted } from "./catalog";

/** Well under the second after which PostgreSQL looks for a deadlock, and fails whoever has waited that long. */
const TRY_MILLISECONDS = 300;
const TIMED_OUT = "57014";

/**
 * Locks every table until the long transaction ends. Requests take tables in many orders, so a try that meets one
 * halfway lets go of all, and that request finishes.
 */
export async function lockSite(sql: Sql): Promise<void> {
  // Waits for a backup that is under way, without holding up the site.
  await sql.query(`LOCK TABLE ${LEDGER}`);
  const tables = (await allTables(sql)).map(({ name }) => quoted(name)).join();
  for (;;) {
    try {
      await sql.query(`SAVEPOINT locking; SET LOCAL statement_timeout = ${TRY_MILLISECONDS};
        LOCK TABLE ${tables}; SET LOCAL statement_timeout = 0; RELEASE locking`);
      return;
    } catch (error) {
      if (codeOf(error as Error) !== TIMED_OUT) throw error;
      await sql.query("ROLLBACK TO locking; RELEASE locking");
      await sleep(TRY_MILLISECONDS);
    }
  }
}
