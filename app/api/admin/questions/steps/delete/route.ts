import { steps } from "@/lib/features/campaign/questions/record";
import { deleting } from "@/lib/services/records/endpoints";

export const POST = deleting(steps);
