import { config } from "zod/v4/core";

// Left alone, zod tries to compile its parsers with `eval`, which the content security policy refuses.
config({ jitless: true });
