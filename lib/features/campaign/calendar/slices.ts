export { mapInSlices } from "@/lib/server/slices";
