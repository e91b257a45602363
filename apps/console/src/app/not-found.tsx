"use client";

import { Compass } from "lucide-react";
import { LinkButton } from "@/ui/button.tsx";
import { Empty } from "@/ui/empty.tsx";

export default function NotFound() {
  return (
    <main className="grid min-h-dvh place-items-center">
      <Empty
        icon={Compass}
        title="There is no such page"
        action={<LinkButton href="/">Go to the overview</LinkButton>}
      />
    </main>
  );
}
