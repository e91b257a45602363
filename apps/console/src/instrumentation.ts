export async function register(): Promise<void> {
  // Next also compiles this file for the edge runtime, and leaves the import out only in this very form.
  if (process.env.NEXT_RUNTIME === "nodejs") {
    const { runApi } = await import("@taildeck/api/process");
    const { openApiShortcut } = await import("./api-shortcut.ts");
    await runApi();
    openApiShortcut();
  }
}
