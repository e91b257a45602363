import { SignIn } from "@/session/sign-in.tsx";

export const metadata = { title: "Sign in" };

export default function Route() {
  return <SignIn />;
}
