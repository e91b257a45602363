// What the editor says is what happens. These run the editor's own code for saving, merging and downloading
// against the API, the operator and kubectl, on drawn inputs.

import { proxyClassYaml, readProxyClasses, toYaml } from "@taildeck/reconcile/class/yaml";
import { proxyClasses } from "@taildeck/reconcile/crds";
import { arbitrarySpec } from "@taildeck/reconcile/internal/class/testing/arbitrary";
import { services, statefulSets } from "@taildeck/reconcile/kubernetes";
import { isEqual, omit } from "es-toolkit";
import { get, set } from "es-toolkit/compat";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { mergeDrafts } from "../../../apps/console/src/proxy-classes/draft/merge.ts";
import { fileOf } from "../../../apps/console/src/proxy-classes/draft/rewrite.ts";
import {
  saveRequest,
  saveReviewed,
  whyNotSave,
} from "../../../apps/console/src/proxy-classes/review/save.ts";
import { loadBalancer, proxyClass, usingClass } from "../../support/builders.ts";
import { eventually } from "../../support/eventually.ts";
import { admin, cluster, preview } from "./fixture.ts";

const seed = Number(process.env.EDITOR_SEED ?? 1);
const oneOf = fc.constantFrom;

const name = "drawn";
const users = [];
const stored = () => cluster.get(proxyClasses, name);
const proxies = () => cluster.list(statefulSets, "tailscale", "tailscale.com/parent-resource-ns=drawn");

async function attach(service) {
  users.push(service);
  await cluster.create(loadBalancer(`drawn/${service}`, usingClass(name)));
}

/** Every edit of the spec changes the StatefulSets' annotations, which shows when the operator has applied it. */
function settled() {
  return eventually(async () => {
    const [live, running] = await Promise.all([stored(), proxies()]);
    const metadata = { annotations: live.spec.statefulSet.annotations };
    expect(running).toMatchObject(users.map(() => ({ metadata })));
    const detail = await admin.proxyClasses.get.query({ name });
    expect([detail.yaml, detail.userCount]).toEqual([proxyClassYaml(live), users.length]);
    expect((await preview(detail.yaml)).affected).toEqual([]);
    return new Map(running.map(({ metadata, spec }) => [metadata.name, spec.template]));
  });
}

/** What someone else does meanwhile. Those that edit the class return what must still be in it afterwards. */
const interferences = {
  nothing: async () => {},
  async "labels the class"(key) {
    const patch = { metadata: { labels: { [key]: "theirs" } } };
    await cluster.patch(proxyClasses, name, patch);
    return patch;
  },
  async "edits the spec"(key) {
    const patch = { spec: { statefulSet: { annotations: { [key]: "theirs" } } } };
    await cluster.patch(proxyClasses, name, patch);
    return patch;
  },
  "attaches a Service": (key) => attach(key),
  async "removes a Service"(key) {
    await (users.length > 1 ? cluster.delete(services, `drawn/${users.shift()}`) : attach(key));
  },
};

const deliveries = {
  once: (write) => write,
  "without a reply": (write) => (reviewed) =>
    write(reviewed).finally(() => Promise.reject(new TypeError("fetch failed"))),
  never: () => () => Promise.reject(new TypeError("fetch failed")),
  twice: (write) => (reviewed) => Promise.all([write(reviewed), write(reviewed)]),
};

/** Each pair of an interference and a moment is played from each start. The rest of a round is drawn. */
const rounds = fc.sample(
  fc.tuple(
    ...Object.keys(interferences).flatMap((interference) =>
      ["before the review", "during the review"].flatMap((moment) =>
        ["the edit page", "kubectl get"].map((start) =>
          fc.record({
            interference: oneOf(interference),
            moment: oneOf(moment),
            start: oneOf(start),
            delivery: oneOf("once", ...Object.keys(deliveries)),
            part: oneOf("statefulSet.pod.labels", "statefulSet.pod.tailscaleContainer.resources", "metrics"),
            spec: arbitrarySpec,
          }),
        ),
      ),
    ),
  ),
  { seed, numRuns: 1 },
);

test("a review comes true or the save is refused, and no save loses another's change", async () => {
  await cluster.create(proxyClass(name, { statefulSet: { annotations: { round: "none" } } }));
  await attach("first");
  await settled();
  const outcomes = new Set();

  for (const [index, round] of (await rounds)[0].entries()) {
    const about = `seed ${seed}, round ${index}: ${JSON.stringify(omit(round, ["spec"]))}`;
    let theirs = {};
    async function interfere(moment) {
      if (moment !== round.moment) return;
      theirs = (await interferences[round.interference](`other-${index}`)) ?? {};
      await settled();
    }

    const read = await stored();
    let base = round.start === "the edit page" ? proxyClassYaml(read) : undefined;
    const draft = base ? parse(base) : read;
    set(draft.spec, round.part, get(round.spec, round.part));
    draft.spec.statefulSet.annotations.round = `r${index}`;
    // A change of users makes a review untrue only if the edit restarts Pods and arrives, so that is not left to chance.
    const isDecisive = round.moment === "during the review" && round.start === "the edit page";
    if (isDecisive) set(draft.spec, "statefulSet.pod.annotations.round", `r${index}`);
    const delivery = isDecisive && round.delivery === "never" ? "once" : round.delivery;
    let text = toYaml(draft);

    await interfere("before the review");
    let review = await preview(text);
    expect(review.errors, about).toEqual([]);
    if (base && whyNotSave(review, base)) {
      const { before } = review.classes[0];
      [text, base] = [mergeDrafts(text, base, before).text, before];
      review = await preview(text);
      outcomes.add("merged");
    }
    await interfere("during the review");

    const [classBefore, templatesBefore] = [proxyClassYaml(await stored()), await settled()];
    const write = deliveries[delivery](saveRequest(admin, text));
    const { saved } = whyNotSave(review, base) ? { saved: [] } : await saveReviewed(admin, review, write);
    const isSaved = saved.length > 0;
    const restarted = [...(await settled())]
      .filter(([proxy, template]) => !isEqual(template, templatesBefore.get(proxy)))
      .map(([proxy]) => proxy);

    const promised = review.affected.filter(({ restarts }) => restarts).map((proxy) => proxy.name);
    const after = await stored();
    expect(after, about).toMatchObject(theirs);
    expect(proxyClassYaml(after), about).toBe(isSaved ? review.classes[0].after : classBefore);
    expect(restarted.sort(), about).toEqual(isSaved ? promised.sort() : []);
    if (round.interference === "nothing") expect(isSaved, about).toBe(delivery !== "never");
    outcomes.add(isSaved ? `saved, ${restarted.length > 0 ? "with" : "without"} restarts` : "refused");
  }
  expect([...outcomes]).toEqual(expect.arrayContaining(["merged", "refused", "saved, with restarts"]));
});

const awkwardText = fc.oneof(
  fc.string({ unit: "grapheme", maxLength: 8 }),
  fc.string({ unit: oneOf(..."\n\t -:#?|>'\"\\a1.\u0085\u2028"), maxLength: 6 }),
  oneOf("on", "1_000", "0o17", "1:30", "2030-01-01", "=", "<<", "~", "---", "a\n---\nb"),
);

const unquoteQuantities = (text) => text.replace(/((?:cpu|memory)"?: )"([^"]+)"/g, "$1$2");
const serverFields = { uid: "00000000-0000-0000-0000-000000000000", resourceVersion: "1", generation: 3 };

/** Ways in which people write a class. The editor accepts them all. */
const spellings = [
  (object) => toYaml(object),
  (object) => unquoteQuantities(toYaml(object)),
  (object) => `\ufeff# A comment.\n${toYaml(object)}`.replaceAll("\n", "\r\n"),
  (object) => `%YAML 1.2\n---\n${toYaml(object)}...\n`,
  (object) => toYaml({ kind: "List", items: [object] }),
  (object) => toYaml({ ...object, metadata: { ...object.metadata, ...serverFields }, status: {} }),
  (object) => toYaml(object).replace(/^spec:/m, "spec: &the.spec"),
  (object) =>
    unquoteQuantities(stringify(object, { collectionStyle: "flow", defaultStringType: "QUOTE_DOUBLE" })),
];

test("kubectl applies every download and export, and reads it as the editor did", async () => {
  const drawn = fc.record({
    spec: arbitrarySpec,
    cpu: oneOf("0.5", ".25", "1e0", "1.0", "2"),
    notes: fc.array(awkwardText, { minLength: 4, maxLength: 4 }),
  });
  const texts = (await fc.sample(drawn, { seed, numRuns: 4 * spellings.length })).map(
    ({ spec, cpu, notes }, index) => {
      const object = proxyClass(`file-${index}`, spec);
      set(spec, "statefulSet.pod.tailscaleInitContainer.resources", { limits: { cpu } });
      object.metadata.annotations = Object.fromEntries(notes.map((note, at) => [`note-${at}`, note]));
      return spellings[index % spellings.length](object);
    },
  );
  const classes = texts.map((text) => {
    const { drafts, errors } = readProxyClasses(text);
    expect(errors, text).toEqual([]);
    return drafts[0].proxyClass;
  });

  const readByKubectl = async (files) => {
    const command = ["apply", "--dry-run=server", "--output=json", "--filename=-"];
    const { items } = JSON.parse(await cluster.controlPlane.kubectl(command, files.join("---\n")));
    return items.map(proxyClassYaml);
  };
  const { classes: reviewed } = await preview(classes.map(proxyClassYaml).join("---\n"));
  const expected = reviewed.map(({ after }) => after);
  expect(await readByKubectl(texts.map((text) => fileOf(text).yaml))).toEqual(expected);

  // The API server gives back what it was sent, so a few exports stand for the rest.
  const exported = await Promise.all(
    classes.slice(0, 4).map(async (each) => {
      const { name } = each.metadata;
      await cluster.apply(proxyClassYaml(each));
      const { yaml } = await eventually(() => admin.proxyClasses.export.query({ name }));
      await cluster.remove(proxyClasses, name);
      return yaml;
    }),
  );
  expect(await readByKubectl(exported)).toEqual(expected.slice(0, 4));
});
