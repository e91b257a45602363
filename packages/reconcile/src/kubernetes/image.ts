/** An image's name with the registry that Docker and containerd assume when it names none. */
export function withRegistry(image: string): string {
  const [first = "", ...path] = image.split("/");
  if (path.length === 0) return `docker.io/library/${image}`;
  return /[.:]|^localhost$/.test(first) ? image : `docker.io/${image}`;
}
