import { z } from "zod";
import { optionalResource } from "../kubernetes/resources.ts";
import {
  conditions,
  envVar,
  fixedTailnet,
  imagePullSecrets,
  keepsTailnet,
  listKeyedBy,
  type ObjectOf,
  objectSchema,
  replicaCount,
  stringMap,
  tags,
  tailscaleApiVersion,
} from "./fields.ts";
import * as kubernetes from "./kubernetes.generated.ts";
import { affinity, tolerations } from "./placement.ts";

const tailnetIsFixed = "a Recorder's tailnet cannot be changed; create another Recorder";

const container = z
  .object({
    image: z
      .string()
      .describe(
        "The recorder's image. By default docker.io/tailscale/tsrecorder at the operator's pinned tag.",
      ),
    imagePullPolicy: z.enum(["Always", "Never", "IfNotPresent"]).describe("When the node pulls the image."),
    env: z
      .array(envVar)
      .describe("Variables to add. Those that say where recordings go come later, and win."),
    resources: kubernetes.resourceRequirements.describe("Requests and limits. There are none by default."),
    securityContext: kubernetes.securityContext.describe("Security settings for the container."),
  })
  .partial();

const serviceAccount = z
  .object({
    name: z
      .string()
      .max(253)
      .regex(/^[a-z0-9]([a-z0-9-.]{0,61}[a-z0-9])?$/)
      .describe("Its name, by default the Recorder's. The operator creates it, so it must not exist yet."),
    annotations: stringMap.describe("Its annotations, such as the IAM role that may write to the bucket."),
  })
  .partial();

const pod = z
  .object({
    labels: stringMap.describe("Labels for the Pods."),
    annotations: stringMap.describe("Annotations for the Pods."),
    affinity,
    nodeSelector: stringMap.describe("Runs the Pods only on nodes that have all of these labels."),
    tolerations,
    securityContext: kubernetes.podSecurityContext.describe("Security settings for the whole Pod."),
    imagePullSecrets,
    serviceAccount: serviceAccount.describe("The ServiceAccount that the Pods run as."),
    container: container.describe("The container that runs the recorder."),
  })
  .partial();

const s3 = z
  .object({
    endpoint: z.string().describe("The host of an S3-compatible API, such as s3.us-east-1.amazonaws.com."),
    bucket: z.string().describe("The bucket that recordings go to. It must exist."),
    credentials: z
      .object({
        secret: z
          .object({ name: z.string().describe("The Secret's name.").optional() })
          .describe(
            "A Secret in the operator's namespace. Its keys, such as AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, become variables.",
          )
          .optional(),
      })
      .describe("Leave this out if the ServiceAccount or the node has a role for the bucket."),
  })
  .partial();

const recorderSpec = z
  .object({
    enableUI: z.boolean().describe("Serves a page on the tailnet that lists and plays the recordings."),
    storage: z
      .object({ s3: s3.describe("Keeps them in a bucket.").optional() })
      .describe("Where recordings go. By default into the Pod, which loses them when it is replaced."),
    replicas: replicaCount(
      "How many recorders run. More than one needs S3. Adding replicas restarts all of them.",
      1,
    ),
    statefulSet: z
      .object({
        labels: stringMap.describe("Labels for the StatefulSet itself."),
        annotations: stringMap.describe("Annotations for the StatefulSet itself."),
        pod: pod.describe("The recorder's Pods. A change here restarts them."),
      })
      .partial()
      .describe("Overrides for the StatefulSet. No ProxyClass applies."),
    tags: tags.describe(
      "The tags that new devices get. tag:k8s by default, whatever the operator's proxy tags.",
    ),
    tailnet: fixedTailnet(tailnetIsFixed),
  })
  .partial();

const recorderDevice = z.object({
  hostname: z.string().describe("The name that it gave the tailnet."),
  tailnetIPs: z.array(z.string()).describe("Its tailnet addresses.").optional(),
  url: z.string().describe("Where its page is, if enableUI is set.").optional(),
});

export const recorderSchema = objectSchema(
  "A device that records Tailscale SSH and kubectl sessions.",
  recorderSpec.meta({
    description: "How to run the recorder.",
    "x-kubernetes-validations": [
      {
        rule: "self.replicas <= 1 || (has(self.storage) && has(self.storage.s3))",
        message: "several replicas need one place for their recordings; set spec.storage.s3",
      },
      keepsTailnet(tailnetIsFixed),
    ],
  }),
  {
    conditions: conditions.describe(
      "RecorderReady says whether the spec is applied, TailscaleProxyRunning whether the devices run.",
    ),
    devices: listKeyedBy("hostname", recorderDevice).describe("The replicas that have logged in."),
  },
);

export type Recorder = ObjectOf<typeof recorderSchema>;

export const recorders = optionalResource<Recorder>(tailscaleApiVersion, "Recorder", "recorders");
