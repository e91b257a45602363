import type { ProxyClassDetail } from "@taildeck/api/shapes";
import { useMutation } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { useState } from "react";
import { api } from "@/api/client.ts";
import { FailureNotice } from "@/api/loaded.tsx";
import { listPageOf } from "@/kinds/routes.ts";
import { Button } from "@/ui/button.tsx";
import { Dialog } from "@/ui/dialog.tsx";
import { Input } from "@/ui/inputs.tsx";
import { Notice } from "@/ui/notice.tsx";
import { ClassUsers, isInUse } from "./users.tsx";

interface DeleteDialogProps {
  proxyClass: ProxyClassDetail;
  onExport: () => void;
  onClose: () => void;
}

export function DeleteDialog({ proxyClass, onExport, onClose }: DeleteDialogProps) {
  const { name, gitOps, secretValues } = proxyClass;
  const router = useRouter();
  const [typed, setTyped] = useState("");
  const inUse = isInUse(proxyClass);
  const deletion = useMutation(
    api.proxyClasses.delete.mutationOptions({ onSuccess: () => router.push(listPageOf("ProxyClass")) }),
  );

  const footer = (
    <Button
      variant="danger"
      disabled={(inUse && typed !== name) || deletion.isPending || deletion.isSuccess}
      onClick={() => deletion.mutate({ name, confirm: inUse ? typed : undefined })}
    >
      Delete the class
    </Button>
  );
  return (
    <Dialog title={`Delete ${name}?`} onClose={onClose} cancel="Cancel" footer={footer}>
      {inUse ? (
        <>
          <Notice kind="warning" title="This class is in use">
            Its proxies keep running, but get no further change until the class is back or they name another.
          </Notice>
          <div className="rounded-lg border">
            <ClassUsers {...proxyClass} />
          </div>
        </>
      ) : (
        <p>Nothing uses this class.</p>
      )}
      <p>Its revisions are kept, so you can restore it from the list of ProxyClasses.</p>
      {secretValues.length > 0 && (
        <Notice
          kind="warning"
          title={`History does not hold the value of ${new Intl.ListFormat("en").format(secretValues)}`}
          action={<Button onClick={onExport}>Export first</Button>}
        >
          Values that look secret go with the class, and a restore will ask for them.
        </Notice>
      )}
      {gitOps && <Notice kind="warning" title={`${gitOps} manages this class, and may create it again`} />}
      {inUse && (
        <div className="space-y-1.5 text-sm">
          <label htmlFor="confirm-name" className="block">
            Type <code className="font-semibold">{name}</code> to confirm
          </label>
          <Input id="confirm-name" value={typed} onChange={(event) => setTyped(event.target.value)} />
        </div>
      )}
      <FailureNotice title="Not deleted" error={deletion.error} />
    </Dialog>
  );
}
