"use client";

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Logo } from "@/shell/logo.tsx";
import { Badge } from "@/ui/badge.tsx";
import { buttonStyle } from "@/ui/button.tsx";
import { Card, PageHeading } from "@/ui/card.tsx";
import { ErrorNotice, Loading } from "@/ui/notice.tsx";
import { Fields, type Schema, TypeOf } from "./fields.tsx";

const DOCUMENT = "/v1/openapi.json";

type Json = { content: { "application/json": { schema: Schema } } };

interface Operation {
  summary: string;
  parameters: { name: string; required: boolean; schema: Schema }[];
  requestBody?: Json;
  responses: { 200: Json };
}

interface OpenApi {
  info: { description: string };
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Record<string, Schema> };
}

function Route({ method, path, operation }: { method: string; path: string; operation: Operation }): ReactNode {
  const { summary, parameters, requestBody, responses } = operation;
  const properties = Object.fromEntries(parameters.map(({ name, schema }) => [name, schema]));
  return (
    <Card className="grid grid-cols-1 gap-3 p-4">
      <h2 className="font-mono font-semibold">
        <Badge tone={method === "get" ? "info" : "good"}>{method.toUpperCase()}</Badge> {path}
      </h2>
      <p>{summary}</p>
      <Fields schema={{ properties, required: parameters.flatMap(({ name, required }) => (required ? name : [])) }} />
      {requestBody && <Fields schema={requestBody.content["application/json"].schema} />}
      <p className="text-muted">
        Answers with <TypeOf schema={responses[200].content["application/json"].schema} />
      </p>
    </Card>
  );
}

/** Renders the OpenAPI document as an API reference. The page needs no sign-in. */
export function Reference(): ReactNode {
  const { data, error } = useQuery({
    queryKey: [DOCUMENT],
    queryFn: async (): Promise<OpenApi> => (await fetch(DOCUMENT)).json(),
  });
  return (
    <main className="mx-auto grid max-w-4xl grid-cols-1 gap-4 px-4 py-8">
      <Logo />
      <PageHeading
        title="API reference"
        lead="Send your key as Authorization: Bearer, and each body as JSON. Anything but a 200 has an Error as its body."
        action={
          <a href={DOCUMENT} className={buttonStyle({ variant: "outline" })}>
            OpenAPI 3.1
          </a>
        }
      />
      {error ? <ErrorNotice error={error} /> : !data && <Loading />}
      {Object.entries(data?.paths ?? {}).flatMap(([path, methods]) =>
        Object.entries(methods).map(([method, operation]) => (
          <Route key={method + path} {...{ method, path, operation }} />
        )),
      )}
      {Object.entries(data?.components.schemas ?? {}).map(([name, schema]) => (
        <Card key={name} title={name}>
          <div id={name} className="scroll-mt-16 p-4">
            <Fields schema={schema} />
          </div>
        </Card>
      ))}
    </main>
  );
}
