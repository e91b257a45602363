import { useMutation } from "@tanstack/react-query";
import { Download } from "lucide-react";
import { client } from "@/api/client.ts";
import { Button } from "@/ui/button.tsx";
import { downloadYaml } from "../draft/download.ts";
import { fileOf } from "../draft/rewrite.ts";

interface DownloadButtonProps {
  text: string;
  disabledReason: string | undefined;
  /** Receives why the download was refused, or undefined after a download that succeeded. */
  onRefuse: (why?: string) => void;
}

/** Downloads the draft, unless kubectl could not apply it. */
export function DownloadButton({ text, disabledReason, onRefuse }: DownloadButtonProps) {
  const download = useMutation({
    async mutationFn() {
      const file = fileOf(text);
      if (!file) return onRefuse("Not downloaded: correct the errors first.");
      // While the cluster is out of reach, a download is the only way to keep the draft.
      const preview = await client.proxyClasses.preview.mutate({ yaml: file.yaml }).catch(() => undefined);
      const refusal = preview?.errors.find(({ reason }) => reason === "RefusedByKubernetes");
      if (refusal) return onRefuse(`Not downloaded, because kubectl could not apply it. ${refusal.message}`);
      onRefuse();
      downloadYaml(file.filename, file.yaml);
    },
  });
  return (
    <Button disabled={download.isPending} disabledReason={disabledReason} onClick={() => download.mutate()}>
      <Download />
      Download
    </Button>
  );
}
