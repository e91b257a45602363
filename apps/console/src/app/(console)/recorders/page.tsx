export { RecordersPage as default } from "@/recorders/pages.tsx";

export const metadata = { title: "Recorders" };
