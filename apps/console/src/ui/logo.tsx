import Image from "next/image";

/** Next serves app/icon.svg at this path. */
export function Logo({ size }: { size: number }) {
  return <Image src="/icon.svg" alt="" width={size} height={size} loading="eager" />;
}
