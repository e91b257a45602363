import { config } from "zod/v4/core";

// By default, zod compiles its parsers with `eval`, which the content security policy refuses.
config({ jitless: true });
