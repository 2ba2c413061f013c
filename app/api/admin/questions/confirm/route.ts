import { questions } from "@/lib/features/campaign/questions/record";
import { confirming } from "@/lib/services/records/endpoints";

export const POST = confirming(questions);
