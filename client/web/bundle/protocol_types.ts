import { readFileSync, writeFileSync } from "node:fs";

/** The part of JSON Schema that proto/schema.json uses. */
interface Schema {
  $ref?: string;
  type?: string | string[];
  enum?: string[];
  const?: string;
  anyOf?: Schema[];
  items?: Schema;
  maxItems?: number;
  required?: string[];
  properties?: Record<string, Schema>;
  patternProperties?: Record<string, Schema>;
  "x-resend"?: string;
}

const schemaFile = new URL("../../../proto/schema.json", import.meta.url);
const typesFile = new URL("../src/session/protocol.generated.ts", import.meta.url);

/** `#/$defs/room_entry` is `RoomEntry`, and `ok.welcome` is `Welcome`. */
function typeName(definition: string): string {
  return definition.replace(/^.*[/.]/, "").replace(/(?:^|_)(.)/g, (_, first: string) => first.toUpperCase());
}

function objectType(schema: Schema, omitted: string[] = []): string {
  const fields = Object.entries(schema.properties ?? {})
    .filter(([name]) => !omitted.includes(name))
    .map(([name, field]) => `${name}${schema.required?.includes(name) ? "" : "?"}: ${typeOf(field)}`);
  return fields.length > 0 ? `{ ${fields.join("; ")} }` : "Record<never, never>";
}

function typeOf(schema: Schema): string {
  if (schema.$ref) return typeName(schema.$ref);
  if (schema.const) return JSON.stringify(schema.const);
  if (schema.enum) return schema.enum.map((value) => JSON.stringify(value)).join(" | ");
  if (schema.anyOf) return schema.anyOf.map(typeOf).join(" | ");
  if (schema.items) {
    const item = typeOf(schema.items);
    return schema.maxItems ? `[${Array(schema.maxItems).fill(item).join(", ")}]` : `Array<${item}>`;
  }
  if (schema.patternProperties) {
    return `Record<string, ${Object.values(schema.patternProperties).map(typeOf).join(" | ")}>`;
  }
  if (schema.type === "object") return objectType(schema);
  return [schema.type].flat().join(" | ").replace("integer", "number");
}

/** Writes the page's types for the protocol, from proto/schema.json. */
export function writeProtocolTypes(): void {
  const { $defs } = JSON.parse(readFileSync(schemaFile, "utf8")) as { $defs: Record<string, Schema> };
  const definitions = Object.entries($defs);
  const group = (prefix: string): [string, Schema][] =>
    definitions.flatMap(([name, schema]) =>
      name.startsWith(prefix) ? [[name.slice(prefix.length), schema]] : [],
    );
  const table = (name: string, rows: [string, Schema][], type: (schema: Schema) => string): string =>
    `export interface ${name} {\n${rows.map(([key, schema]) => `  ${key}: ${type(schema)};\n`).join("")}}`;

  const shapes = definitions.filter(([name]) => !/\.|^request$|^server_message$/.test(name));
  const events = group("server.").filter(([name]) => name !== "ok" && name !== "error");
  const resend = Object.fromEntries(group("request.").map(([name, schema]) => [name, schema["x-resend"]]));
  const lines = [
    "// Written by client/web/bundle/protocol_types.ts from proto/schema.json. Do not edit.",
    ...shapes.map(([name, schema]) => `export type ${typeName(name)} = ${typeOf(schema)};`),
    ...group("ok.").map(([name, ok]) => `export type ${typeName(name)} = ${objectType(ok, ["type", "re"])};`),
    `export type ErrorReply = ${typeOf($defs["server.error"] ?? {})};`,
    table("Requests", group("request."), (schema) => objectType(schema, ["type", "id"])),
    table("Replies", group("reply."), typeOf),
    table("Events", events, typeOf),
    `export const resend: Partial<Record<keyof Requests, string>> = ${JSON.stringify(resend)};`,
  ];
  writeFileSync(typesFile, lines.join("\n") + "\n");
}
