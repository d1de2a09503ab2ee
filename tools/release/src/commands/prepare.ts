import { buildRoot } from "../root-build.js";

buildRoot();
