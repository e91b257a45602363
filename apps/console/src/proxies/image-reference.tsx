/** The image's name and tag tell versions apart, so a long reference wraps before them instead of losing them. */
export function ImageReference({ reference }: { reference: string }) {
  const nameStart = reference.lastIndexOf("/") + 1;
  return (
    <code className="wrap-anywhere line-clamp-3 text-xs" title={reference}>
      {reference.slice(0, nameStart)}
      <wbr />
      {reference.slice(nameStart)}
    </code>
  );
}
