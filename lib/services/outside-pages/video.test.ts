import { expect, test } from "vitest";
import type { Article } from "./read-page";
import { readVideo } from "./video";

const video = { id: "aaaaaaaaaaa", start: 90 };
const page: Article = {
  url: "https://video.example",
  siteName: "",
  title: "Vigil",
  description: "Candles",
  image: "https://video.example/aaaaaaaaaaa/large.jpg",
  language: "de",
  published: new Date("2024-10-01"),
};
const refused = () => Promise.reject(new Error("refused"));

test("a video is described by its own page", async () => {
  expect(await readVideo(video, { page: async () => page, json: refused })).toMatchObject({
    siteName: "YouTube",
    title: "Vigil",
    language: "",
    published: page.published,
  });
});

test("behind a consent page or a refusal, its summary gives the title", async () => {
  const wall = async () => ({ ...page, title: "Before you continue", image: "" });
  for (const blocked of [wall, refused]) {
    expect(await readVideo(video, { page: blocked, json: async () => ({ title: "Vigil" }) })).toMatchObject({
      title: "Vigil",
      image: "https://i.ytimg.com/vi/aaaaaaaaaaa/hqdefault.jpg",
      published: null,
    });
  }
  expect((await readVideo(video, { page: wall, json: async () => ({}) })).title).toBe("");
});
