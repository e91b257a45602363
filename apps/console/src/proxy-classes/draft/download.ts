export function downloadYaml(filename: string, yaml: string): void {
  const href = URL.createObjectURL(new Blob([yaml], { type: "application/yaml" }));
  Object.assign(document.createElement("a"), { href, download: filename }).click();
  URL.revokeObjectURL(href);
}
