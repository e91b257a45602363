import { X } from "lucide-react";
import { Dialog as Radix } from "radix-ui";
import { type ReactNode, useState } from "react";
import { Button, IconButton } from "./button.tsx";
import { cn } from "./cn.ts";

interface ModalProps {
  onClose: () => void;
  className: string;
  children: ReactNode;
}

/** A modal is open for as long as it is rendered. Closing it returns focus to whatever had it. */
export function Modal({ onClose, className, children }: ModalProps) {
  const [opener] = useState(() => document.activeElement);
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className="fixed inset-0 z-40 bg-scrim" />
        <Radix.Content
          aria-describedby={undefined}
          onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus()}
          className={cn("fixed z-40 flex flex-col shadow-float outline-none", className)}
        >
          {children}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

export const ModalTitle = Radix.Title;

export const floatingPanel =
  "inset-x-3 top-[7vh] mx-auto max-h-[86vh] overflow-hidden rounded-xl border bg-card motion-safe:animate-appear";

interface DialogProps {
  title: string;
  onClose: () => void;
  wide?: boolean;
  /** With this label, the footer starts with a button that closes the dialog. */
  cancel?: string;
  footer?: ReactNode;
  children: ReactNode;
}

export function Dialog({ title, onClose, wide, cancel, footer, children }: DialogProps) {
  return (
    <Modal onClose={onClose} className={cn(floatingPanel, wide ? "max-w-5xl" : "max-w-lg")}>
      <div className="flex items-center justify-between gap-4 border-b py-2.5 pr-3 pl-5">
        <ModalTitle className="truncate font-semibold text-[15px]">{title}</ModalTitle>
        <IconButton icon={X} label="Close" onClick={onClose} />
      </div>
      <div className="space-y-4 overflow-y-auto p-5">{children}</div>
      {footer && (
        <div className="flex flex-wrap items-center justify-end gap-2 border-t bg-sunken px-5 py-3">
          {cancel && <Button onClick={onClose}>{cancel}</Button>}
          {footer}
        </div>
      )}
    </Modal>
  );
}
