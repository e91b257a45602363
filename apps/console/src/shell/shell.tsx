"use client";

import { Keyboard, Menu, Search } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useHotkeys } from "react-hotkeys-hook";
import { LiveUpdates } from "@/api/live.tsx";
import { OperatorBanner } from "@/health/notices.tsx";
import { sections } from "@/kinds/sections.ts";
import { SignedIn } from "@/session/session.tsx";
import { Button, IconButton } from "@/ui/button.tsx";
import { Modal, ModalTitle } from "@/ui/dialog.tsx";
import { Kbd } from "@/ui/layout.tsx";
import { ConnectionLight, DisconnectedBanner } from "./connection.tsx";
import { SearchDialog } from "./search.tsx";
import { GoToShortcut, ShortcutsDialog } from "./shortcuts.tsx";
import { Sidebar } from "./sidebar.tsx";
import { TailnetPicker } from "./tailnet-picker.tsx";

export function Shell({ children }: { children: ReactNode }) {
  return (
    <SignedIn>
      <LiveUpdates>
        <a
          href="#main"
          className="fixed -top-20 left-3 z-50 rounded-md bg-card px-3 py-2 shadow-float focus:top-3"
        >
          Skip to content
        </a>
        <aside className="fixed inset-y-0 w-56 border-r max-lg:hidden">
          <Sidebar />
        </aside>
        <div className="min-h-dvh bg-page lg:ml-56">
          <TopBar />
          <main id="main" className="pb-16">
            <OperatorBanner />
            {children}
          </main>
        </div>
        <DisconnectedBanner />
        {sections.map((section) => (
          <GoToShortcut key={section.key} section={section} />
        ))}
      </LiveUpdates>
    </SignedIn>
  );
}

function TopBar() {
  const [open, setOpen] = useState<"menu" | "search" | "shortcuts">();
  const close = () => setOpen(undefined);
  // These shortcuts match the character and ignore modifiers, because keyboard layouts differ.
  const byCharacter = { useKey: true, ignoreModifiers: true, preventDefault: true };
  useHotkeys("/", () => setOpen("search"), byCharacter);
  useHotkeys("?", () => setOpen("shortcuts"), byCharacter);

  return (
    <header className="sticky top-0 z-20 h-14 border-b bg-page">
      <div className="mx-auto flex h-full max-w-7xl items-center gap-2 px-4 md:px-8">
        <IconButton icon={Menu} label="Open the menu" onClick={() => setOpen("menu")} className="lg:hidden" />
        <TailnetPicker />
        <Button
          onClick={() => setOpen("search")}
          className="max-w-80 flex-1 justify-start px-2.5 font-normal text-muted"
        >
          <Search />
          Search
          <span aria-hidden className="ml-auto max-sm:hidden">
            <Kbd>/</Kbd>
          </span>
        </Button>
        <div className="ml-auto flex items-center gap-3 max-sm:hidden">
          <ConnectionLight />
          <IconButton icon={Keyboard} label="Keyboard shortcuts" onClick={() => setOpen("shortcuts")} />
        </div>
      </div>
      {open === "search" && <SearchDialog onClose={close} />}
      {open === "shortcuts" && <ShortcutsDialog onClose={close} />}
      {open === "menu" && (
        <Modal onClose={close} className="inset-y-0 left-0 w-64 bg-frame">
          <ModalTitle className="sr-only">Menu</ModalTitle>
          <Sidebar onNavigate={close} />
        </Modal>
      )}
    </header>
  );
}
