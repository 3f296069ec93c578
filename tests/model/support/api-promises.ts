// An OpenAPI document as flat lines, so that two versions can be compared as sets.

/** Each line is a field, a type or a value that the schema has; those with "!" are fields that it requires. */
function linesOf(schema, at, document, seen = []) {
  if (!schema || seen.includes(schema)) return [];
  const inner = (part, place) => linesOf(part, place, document, [...seen, schema]);
  if (schema.$ref) return inner(document.components.schemas[schema.$ref.split("/").at(-1)], at);
  const options = [schema.anyOf, schema.oneOf, schema.allOf].flat().filter(Boolean);
  // The kinds of a union are told apart by their constant field.
  const kindOf = (option) => Object.values(option.properties ?? {}).find((field) => "const" in field)?.const;
  return [
    at,
    ...options.flatMap((option) => inner(option, kindOf(option) ? `${at}(${kindOf(option)})` : at)),
    ...[schema.type ?? []].flat().map((type) => `${at} : ${type}`),
    ...(schema.enum ?? []).map((value) => `${at} = ${value}`),
    ...(schema.required ?? []).map((name) => `${at} ! ${name}`),
    ...Object.entries(schema.properties ?? {}).flatMap(([name, field]) => inner(field, `${at}.${name}`)),
    ...inner(schema.items, `${at}[]`),
    ...(typeof schema.additionalProperties === "object" ? inner(schema.additionalProperties, `${at}.*`) : []),
  ];
}

function promisesOf(document) {
  const [inputs, outputs] = [[], []];
  for (const [path, methods] of Object.entries(document.paths)) {
    for (const [method, { parameters = [], requestBody, responses }] of Object.entries(methods)) {
      const route = `${method.toUpperCase()} ${path}`;
      const contentOf = ({ content = {} } = {}, at) =>
        Object.entries(content).flatMap(([type, { schema }]) => [`${at} ${type}`, ...linesOf(schema, at, document)]);
      inputs.push(route, ...contentOf(requestBody, `${route} body`));
      for (const { name, required, schema } of parameters)
        inputs.push(...linesOf(schema, `${route} ?${name}`, document), ...(required ? [`${route} ! ${name}`] : []));
      for (const [status, response] of Object.entries(responses))
        if (status < 400) outputs.push(`${route} ${status}`, ...contentOf(response, `${route} ${status}`));
    }
  }
  return { inputs: new Set(inputs), outputs: new Set(outputs) };
}

/** What would stop a program that was written against `released`. */
export function breaksOf(released, current) {
  const [before, after] = [promisesOf(released), promisesOf(current)];
  const isDemand = (line) => line.includes(" ! ");
  return [
    ...[...before.inputs.difference(after.inputs)].filter((line) => !isDemand(line)).map((line) => `dropped: ${line}`),
    ...[...before.outputs.difference(after.outputs)].map((line) => `dropped: ${line}`),
    ...[...after.inputs.difference(before.inputs)]
      .filter((line) => isDemand(line) && before.inputs.has(line.split(" ! ")[0]))
      .map((line) => `now required: ${line}`),
  ];
}
