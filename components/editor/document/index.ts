export { readText } from "./read";
export { writePlainWords, writeText } from "./write";
