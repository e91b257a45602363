import Image from "next/image";
import icon from "@/app/icon.svg";

export function Logo({ size }: { size: number }) {
  return <Image src={icon} alt="" width={size} height={size} loading="eager" />;
}
