"use client";

import { QueryClientProvider } from "@tanstack/react-query";
import { setNonce } from "get-nonce";
import { ThemeProvider } from "next-themes";
import { NuqsAdapter } from "nuqs/adapters/next/app";
import { Tooltip } from "radix-ui";
import { type ReactNode, useEffect } from "react";
import { queryClient } from "@/api/client.ts";

export function Providers({ nonce, children }: { nonce: string; children: ReactNode }) {
  // Dialogs and the editor add style elements, which the content security policy admits by this nonce.
  useEffect(() => setNonce(nonce), [nonce]);
  return (
    <ThemeProvider nonce={nonce}>
      <NuqsAdapter>
        <QueryClientProvider client={queryClient}>
          <Tooltip.Provider delayDuration={200}>{children}</Tooltip.Provider>
        </QueryClientProvider>
      </NuqsAdapter>
    </ThemeProvider>
  );
}
