import { yamlLimits } from "@taildeck/reconcile/browser";
import { useMutation } from "@tanstack/react-query";
import { Download, Upload } from "lucide-react";
import { useRef } from "react";
import { client } from "@/api/client.ts";
import { Button } from "@/ui/button.tsx";
import { downloadYaml } from "../draft/download.ts";
import { fileOf } from "../draft/rewrite.ts";

export interface ImportedFile {
  name: string;
  text: string;
}

interface ImportButtonProps {
  onImport: (file: ImportedFile) => void;
  onRefuse: (why: string) => void;
}

export function ImportButton({ onImport, onRefuse }: ImportButtonProps) {
  const input = useRef<HTMLInputElement>(null);

  async function read(file: File): Promise<void> {
    if (file.size > yamlLimits.bytes)
      onRefuse(`${file.name} is larger than 1 MiB, which is the limit. Split it.`);
    else
      await file.text().then(
        (text) => onImport({ name: file.name, text }),
        () => onRefuse(`${file.name} could not be read. Choose it again.`),
      );
  }

  return (
    <>
      <Button onClick={() => input.current?.click()}>
        <Upload />
        Import
      </Button>
      <input
        ref={input}
        type="file"
        accept=".yaml,.yml,.json"
        hidden
        onChange={async ({ target }) => {
          if (target.files?.[0]) await read(target.files[0]);
          // Clearing the value lets the same file be chosen again.
          target.value = "";
        }}
      />
    </>
  );
}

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
