import { useRouter } from "next/navigation";
import { useHotkeys } from "react-hotkeys-hook";
import { usePickedTailnet } from "@/api/tailnets.ts";
import { hrefOf, type Section, sections } from "@/kinds/sections.ts";
import { Dialog } from "@/ui/dialog.tsx";
import { Kbd } from "@/ui/layout.tsx";

export function GoToShortcut({ section }: { section: Section }) {
  const router = useRouter();
  const href = hrefOf(section, usePickedTailnet());
  useHotkeys(`g>${section.key}`, () => router.push(href), { useKey: true }, [href]);
  return null;
}

const shortcuts = [
  { action: "Search", keys: ["/"] },
  ...sections.map(({ label, key }) => ({ action: `Go to ${label}`, keys: ["g", key] })),
  { action: "Suggest fields in the YAML editor", keys: ["Ctrl", "Space"] },
  { action: "Close a dialog", keys: ["Esc"] },
  { action: "Show this list", keys: ["?"] },
];

export function ShortcutsDialog({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title="Keyboard shortcuts" onClose={onClose}>
      <dl className="space-y-2.5 text-sm">
        {shortcuts.map(({ action, keys }) => (
          <div key={action} className="flex justify-between">
            <dt>{action}</dt>
            <dd className="flex gap-1">
              {keys.map((key) => (
                <Kbd key={key}>{key}</Kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
