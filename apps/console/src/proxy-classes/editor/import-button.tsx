import { yamlLimits } from "@taildeck/reconcile/browser";
import { Upload } from "lucide-react";
import { useRef } from "react";
import { Button } from "@/ui/button.tsx";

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
