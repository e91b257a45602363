"use client";

import { Bug } from "lucide-react";
import { Button } from "@/ui/button.tsx";
import { Empty } from "@/ui/empty.tsx";

export default function PageError({ error }: { error: Error }) {
  return (
    <Empty
      icon={Bug}
      title="This page could not be shown"
      action={<Button onClick={() => location.reload()}>Reload</Button>}
    >
      {error.message}
    </Empty>
  );
}
