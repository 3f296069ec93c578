import type { RouterRoute } from "hono/types";
import { z } from "zod";
import { isSame } from "../../db/model/values";
import { ProblemDetails } from "./problems";
import { type RouteSpec, specOf } from "./route";

type Json = Record<string, unknown>;
type Convert = (schema: z.ZodType, io: "input" | "output") => z.core.JSONSchema.JSONSchema;

/** A default that is made anew each time, such as an id, is no value for a client to fill in. */
function dropChangingDefault(made: { zodSchema: z.core.$ZodType; jsonSchema: z.core.JSONSchema.BaseSchema }): void {
  const { zodSchema, jsonSchema } = made;
  if (zodSchema instanceof z.ZodDefault && !isSame(zodSchema.def.defaultValue, jsonSchema.default))
    delete jsonSchema.default;
}

/** Converts schemas, and gathers the named ones in `components`. */
function converter(components: Json): Convert {
  return (schema, io) => {
    const text = JSON.stringify(z.toJSONSchema(schema, { io, unrepresentable: "any", override: dropChangingDefault }));
    const {
      $schema: _dialect,
      $defs,
      ...converted
    } = JSON.parse(text.replaceAll('"#/$defs/', '"#/components/schemas/'));
    Object.assign(components, $defs);
    return converted;
  };
}

/** `GET /tasks/:id/history` is `get_tasks_id_history`. */
function operationId(method: string, path: string): string {
  return `${method}${path}`.toLowerCase().replace(/[^a-z\d]+/g, "_");
}

function operation(method: string, path: string, spec: RouteSpec, convert: Convert): Json {
  const query = spec.query && convert(spec.query, "input");
  const content = (schema: z.ZodType, io: "input" | "output", type = "application/json"): Json => ({
    [type]: { schema: convert(schema, io) },
  });
  const anyFile = { "*/*": {} };
  const takesFile = "takesFile" in spec || spec.maxUploadBytes;
  const body = takesFile ? anyFile : spec.json && content(spec.json, "input");
  const status = spec.status ?? 200;
  const answer = {
    ...(spec.answers ? content(spec.answers, "output") : method === "GET" && status === 200 && anyFile),
    ...(spec.query?.shape.format?.safeParse("csv").success && { "text/csv": {} }),
  };
  return {
    operationId: operationId(method, path),
    tags: [path.split("/")[1]],
    summary: spec.summary,
    "x-needs": spec.needs,
    security: spec.needs === "nothing" ? [] : [{ bearer: [] }],
    parameters: [
      ...[...path.matchAll(/:(\w+)/g)].map(([, name]) => ({
        name,
        in: "path",
        required: true,
        schema: { type: "string" },
      })),
      ...Object.entries(query?.properties ?? {}).map(([name, schema]) => ({
        name,
        in: "query",
        required: query?.required?.includes(name) ?? false,
        schema,
      })),
    ],
    requestBody: body && { content: body },
    responses: {
      [status]: { description: "Success", content: Object.keys(answer).length ? answer : undefined },
      default: { description: "A problem", content: content(ProblemDetails, "output", "application/problem+json") },
    },
  };
}

export const OpenApiDocument = z.looseObject({ openapi: z.string() });

export function openApiDocument(routes: readonly RouterRoute[], base: string): z.infer<typeof OpenApiDocument> {
  const schemas: Json = {};
  const convert = converter(schemas);
  const paths: Record<string, Json> = {};
  for (const { method, path, handler } of routes) {
    const spec = specOf(handler);
    if (!spec) continue;
    const template = path.replace(/:(\w+)/g, "{$1}");
    paths[template] = { ...paths[template], [method.toLowerCase()]: operation(method, path, spec, convert) };
  }
  return {
    openapi: "3.1.0",
    info: {
      title: "Revel API",
      version: "1",
      description: "Signing in is at /auth/v1, in the protocol of Supabase Auth. A script uses an API token instead.",
    },
    servers: [{ url: base }],
    paths,
    components: { schemas, securitySchemes: { bearer: { type: "http", scheme: "bearer" } } },
  };
}
