"use client";

import { classTemplates } from "@taildeck/reconcile/browser";
import { useQuery } from "@tanstack/react-query";
import { ChartLine, FilePlus, FileUp, Layers, type LucideIcon, ShieldCheck } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { api, fetchOnce } from "@/api/client.ts";
import { Loaded } from "@/api/loaded.tsx";
import { routes } from "@/kinds/routes.ts";
import { sectionOf } from "@/kinds/sections.ts";
import { cn } from "@/ui/cn.ts";
import { Page, panel } from "@/ui/layout.tsx";
import { Link } from "@/ui/link.tsx";
import { applyEdit, removeField, setField, textNode } from "./draft/document.ts";
import { Editor } from "./editor/editor.tsx";

const blank = "apiVersion: tailscale.com/v1alpha1\nkind: ProxyClass\nmetadata:\n  name: my-class\nspec: {}\n";

const startingPoints = [
  ...classTemplates,
  { id: "blank", title: "Blank", description: "Overrides nothing until you say so.", yaml: blank },
  {
    id: "import",
    title: "Import",
    description: "Paste or upload YAML: one class or several, even as kubectl prints them.",
    yaml: "",
  },
];

const icons: Record<string, LucideIcon> = {
  unprivileged: ShieldCheck,
  "high-priority": Layers,
  metrics: ChartLine,
  import: FileUp,
};

export function NewClassPage() {
  const search = useSearchParams();
  const original = search.get("from");
  const start = startingPoints.find(({ id }) => id === search.get("template"));
  return (
    <Page
      title="New ProxyClass"
      parent={sectionOf("ProxyClass")}
      description={original ? `A copy of ${original}.` : (start?.description ?? "Choose where to start.")}
    >
      {original && <Duplicate name={original} />}
      {!original && start && <Editor key={start.id} id={`new ${start.id}`} yaml={start.yaml} />}
      {!original && !start && <Gallery />}
    </Page>
  );
}

function Duplicate({ name }: { name: string }) {
  const query = useQuery(api.proxyClasses.get.queryOptions({ name }, fetchOnce));
  return (
    <Loaded query={query} what="the class to copy">
      {({ yaml }) => <Editor id={`copy ${name}`} yaml={duplicateClassYaml(yaml, `${name}-copy`)} />}
    </Loaded>
  );
}

function Gallery() {
  return (
    <div className="grid gap-4 sm:grid-cols-2 xl:grid-cols-3">
      {startingPoints.map(({ id, title, description, yaml }) => {
        const Icon = icons[id] ?? FilePlus;
        return (
          <Link
            key={id}
            href={routes.newProxyClass({ template: id, view: yaml ? null : "yaml" })}
            className={cn(panel, "p-5 hover:border-accent")}
          >
            <span className="mb-3 grid size-9 place-items-center rounded-lg bg-accent-tint text-accent">
              <Icon className="size-4.5" />
            </span>
            <h2 className="font-semibold">{title}</h2>
            <p className="mt-1 text-muted text-sm">{description}</p>
          </Link>
        );
      })}
    </div>
  );
}

/** Copies a class under a new name. Labels and annotations are dropped, as GitOps tools claim objects by them. */
function duplicateClassYaml(yaml: string, name: string): string {
  return [
    setField(["metadata", "name"], textNode(name)),
    removeField(["metadata", "labels"]),
    removeField(["metadata", "annotations"]),
  ].reduce(applyEdit, yaml);
}
