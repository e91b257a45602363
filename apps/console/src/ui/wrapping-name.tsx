import { Fragment } from "react";

/** Lets a long name wrap after its punctuation, so that it does not break in the middle of a word. */
export function WrappingName({ name }: { name: string }) {
  return [...name.matchAll(/[^:@./_]*[:@./_]*/g)].map(({ 0: part, index }) => (
    <Fragment key={index}>
      {index > 0 && <wbr />}
      {part}
    </Fragment>
  ));
}
