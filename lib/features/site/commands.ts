import { db } from "@/lib/server/db";
import type { SettingKey } from "./schema";

export async function saveSetting(key: SettingKey, value: string): Promise<void> {
  await db().setting.upsert({ where: { key }, create: { key, value }, update: { value, sample: false } });
}
