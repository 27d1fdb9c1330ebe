import type { ReactNode } from "react";

/** The subset of JSON Schema that our OpenAPI document uses. */
export interface Schema {
  $ref?: string;
  type?: string | string[];
  description?: string;
  enum?: string[];
  const?: string;
  anyOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
}

export function TypeOf({ schema }: { schema: Schema }): ReactNode {
  const name = schema.$ref?.split("/").at(-1);
  if (name) {
    return (
      <a href={`#${name}`} className="text-info underline underline-offset-2">
        {name}
      </a>
    );
  }
  const [inner, ...rest] = schema.anyOf ?? [];
  const other = rest.length > 1 ? { anyOf: rest } : rest[0];
  if (inner && other)
    return (
      <>
        <TypeOf schema={inner} /> or <TypeOf schema={other} />
      </>
    );
  if (schema.items)
    return (
      <>
        list of <TypeOf schema={schema.items} />
      </>
    );
  return schema.enum?.join(" | ") ?? schema.const ?? [schema.type].flat().join(" or ");
}

export function Fields({ schema }: { schema: Schema }): ReactNode {
  const { properties = {}, required = [] } = schema.items ?? schema.anyOf?.[0] ?? schema;
  if (Object.keys(properties).length === 0) return null;
  return (
    <dl className="grid grid-cols-1 gap-2">
      {Object.entries(properties).map(([name, field]) => (
        <div key={name} className="grid grid-cols-1 gap-x-4 sm:grid-cols-[12rem_minmax(0,1fr)]">
          <dt>
            <code className="font-medium text-[13px]">{name}</code>{" "}
            {!required.includes(name) && <span className="text-muted text-xs">optional</span>}
          </dt>
          <dd className="[&>dl]:mt-2 [&>dl]:border-l-2 [&>dl]:pl-3">
            <code className="mr-2 text-muted text-xs">
              <TypeOf schema={field} />
            </code>
            {field.description}
            <Fields schema={field} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
