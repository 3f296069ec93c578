import { expect, test } from "vitest";
import { api } from "../../worker/api";
import { openApiDocument } from "../../worker/lib/openapi";
import { specOf } from "../../worker/lib/route";
import { callerOf } from "./support/agency";
import { startWorker } from "./support/worker";

test("every route is declared, and the document describes each with schemas that resolve", async () => {
  const document = await callerOf(await startWorker()).get("/openapi.json");
  expect(document.openapi).toBe("3.1.0");
  for (const { method, path, handler } of api.routes) {
    expect(specOf(handler), `${method} ${path}`).toBeDefined();
    expect(document.paths[path.replace(/:(\w+)/g, "{$1}")][method.toLowerCase()].summary).toBeTruthy();
  }
  for (const [, reference] of JSON.stringify(document).matchAll(/"\$ref":"([^"]+)"/g)) {
    expect(document.components.schemas).toHaveProperty([reference.replace("#/components/schemas/", "")]);
  }
  expect(document.paths["/tasks"].post.requestBody.content["application/json"].schema.required).toEqual(["name"]);
  expect(document.paths["/tasks"].get.parameters.map(({ name }) => name)).toEqual(
    expect.arrayContaining(["status", "project_id", "cursor"]),
  );
  const ids = Object.values(document.paths).flatMap((path) => Object.values(path).map((each) => each.operationId));
  expect(new Set(ids).size).toBe(api.routes.length);
  expect(document.paths["/workspace/logo"].put.requestBody.content).toEqual({ "*/*": {} });
  expect(document.paths["/invoices/{id}/pdf"].get.responses[200].content).toEqual({ "*/*": {} });
  expect(document.paths["/tasks"].get.responses[200].content).toHaveProperty("text/csv");
  expect(document.components.schemas.Task.properties).toHaveProperty("due_date");
});

test("the document gives fixed defaults, and none that is made anew for each request", () => {
  const text = JSON.stringify(openApiDocument(api.routes, "/api/v1"));
  expect(text).toContain('"default":false');
  expect(text).not.toMatch(/"default":"[\da-f]{8}-/);
});
