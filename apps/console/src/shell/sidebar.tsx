import { useQuery } from "@tanstack/react-query";
import { groupBy } from "es-toolkit";
import { LogOut, Monitor, Moon, Sun } from "lucide-react";
import { usePathname } from "next/navigation";
import { useTheme } from "next-themes";
import { api } from "@/api/client.ts";
import { FailureNotice } from "@/api/loaded.tsx";
import { usePickedTailnet } from "@/api/tailnets.ts";
import { listPageOf } from "@/kinds/routes.ts";
import { hrefOf, sections } from "@/kinds/sections.ts";
import { describeAccount } from "@/session/account.ts";
import { useSession, useSignOut } from "@/session/session.tsx";
import { IconButton } from "@/ui/button.tsx";
import { Segmented } from "@/ui/inputs.tsx";
import { Link } from "@/ui/link.tsx";
import { Logo } from "@/ui/logo.tsx";

const themes = [
  { value: "light", label: "Light", icon: Sun },
  { value: "dark", label: "Dark", icon: Moon },
  { value: "system", label: "System", icon: Monitor },
];

export function Sidebar({ onNavigate }: { onNavigate?: () => void }) {
  const { clusterName } = useSession();
  const { theme = "system", setTheme } = useTheme();
  const tailnet = usePickedTailnet();
  const current = `/${usePathname().replace("new-proxy-class", "proxy-classes").split("/")[1]}`;
  const down = useQuery(api.services.list.queryOptions({ tailnet, limit: 1 })).data?.counts.Down;

  return (
    <div className="flex h-full flex-col gap-3 overflow-y-auto px-3 pb-3">
      <div className="flex h-14 shrink-0 items-center gap-2.5 px-2">
        <Logo size={26} />
        <div className="min-w-0">
          <p className="font-semibold text-[15px] leading-5 tracking-tight">Taildeck</p>
          {clusterName && <p className="truncate text-muted text-xs">{clusterName}</p>}
        </div>
      </div>
      <nav aria-label="Main" className="flex-1 space-y-5">
        {Object.entries(groupBy(sections, ({ group }) => group)).map(([group, members]) => (
          <div key={group} className="space-y-0.5">
            <p className="px-2.5 pb-1 font-medium text-muted text-xs">{group}</p>
            {members.map((section) => (
              <Link
                key={section.path}
                href={hrefOf(section, tailnet)}
                onClick={onNavigate}
                aria-current={section.path === current ? "page" : undefined}
                className="group flex h-8 items-center gap-2.5 rounded-md border border-transparent px-2.5 font-medium text-sm text-soft hover:bg-hover aria-[current]:border-line aria-[current]:bg-card aria-[current]:text-ink aria-[current]:shadow-card"
              >
                <section.icon className="size-4 text-muted group-aria-[current]:text-accent" />
                {section.label}
                {section.path === listPageOf("Service") && Boolean(down) && (
                  <span className="ml-auto rounded-full bg-down-tint px-1.5 text-down text-xs tabular-nums leading-5">
                    {down} down
                  </span>
                )}
              </Link>
            ))}
          </div>
        ))}
      </nav>
      <div className="flex items-center justify-between pl-2.5 text-muted text-xs">
        Theme
        <Segmented label="Theme" value={theme} options={themes} onChange={setTheme} iconsOnly />
      </div>
      <Account />
    </div>
  );
}

function Account() {
  const session = useSession();
  const { name, origin } = describeAccount(session);
  const signOut = useSignOut();
  return (
    <>
      <FailureNotice title="You are still signed in" error={signOut.error} />
      <div className="flex items-center gap-2.5 border-t pt-3 pl-1.5">
        <span
          aria-hidden
          className="grid size-7 shrink-0 place-items-center rounded-full bg-accent-tint font-semibold text-accent text-xs uppercase"
        >
          {[...name][0]}
        </span>
        <div className="wrap-anywhere min-w-0 flex-1">
          <p className="line-clamp-3 font-medium text-sm leading-4.5" title={session.username}>
            {name}
          </p>
          <p className="text-muted text-xs">{origin}</p>
        </div>
        <IconButton icon={LogOut} label="Sign out" onClick={() => signOut.mutate()} />
      </div>
    </>
  );
}
