packages:
  - apps/*
  - packages/*
  - e2e

catalog:
  "@kubernetes/client-node": 2.0.2
  "@remix-run/node-fetch-server": 1.1.0
  "@trpc/client": 11.25.2
  "@trpc/server": 11.25.2
  cockatiel: 4.0.0
  es-toolkit: 1.54.0
  ipaddr.js: 2.5.0
  p-limit: 7.3.3
  pino: 10.4.0
  rolldown: 1.5.1
  selfsigned: 5.5.0
  undici: 8.14.1
  yaml: 2.9.1
  zod: 4.6.7

# Their install scripts download binaries that Taildeck does not use.
ignoredBuiltDependencies:
  - "@prisma/engines"
  - prisma
  - sharp
