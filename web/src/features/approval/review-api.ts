// The calls of the client's page. They keep clear of data/http.ts, which would load a session.
import type { Media } from "../../../../db/model/posts";
import type { Answer, Review, ReviewPost } from "../../../../db/model/reviews";
import type { ProblemDetails } from "../../../../worker/lib/problems";

export type Refusal = Partial<ProblemDetails> & { detail: string };
export type Outcome<Data> = { data: Data; refusal?: undefined } | { data?: undefined; refusal: Refusal };

export interface ReviewApi {
  read: () => Promise<Outcome<Review>>;
  answer: (answer: Answer) => Promise<Outcome<ReviewPost>>;
  mediaUrl: (media: Media) => string;
}

const base = "/api/v1";

async function call<Data>(url: string, init?: RequestInit): Promise<Outcome<Data>> {
  try {
    const response = await fetch(url, init);
    const body = await response.json();
    return response.ok ? { data: body } : { refusal: body };
  } catch {
    return { refusal: { detail: "Check your connection and try again." } };
  }
}

export function reviewApi(token: string): ReviewApi {
  const url = `${base}/reviews/${token}`;
  const headers = { "Content-Type": "application/json" };
  return {
    read: () => call(url),
    answer: (answer) => call(`${url}/answers`, { method: "POST", headers, body: JSON.stringify(answer) }),
    mediaUrl: ({ file_id }) => `${url}/media?file_id=${file_id}`,
  };
}

export function logoUrl(id: string): string {
  return `${base}/pictures/${id}`;
}
