// The API for ProxyClasses. The parts share classes/scene.ts, and the first needs it untouched.
import "./classes/preview-property.ts";
import "./classes/authoring.ts";
import "./classes/editor-property.ts";
