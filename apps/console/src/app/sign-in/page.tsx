export { SignIn as default } from "@/session/sign-in.tsx";

export const metadata = { title: "Sign in" };
