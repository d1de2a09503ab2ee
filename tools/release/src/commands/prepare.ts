// Builds the package `runwire` in place. scripts/prepare.js decides when that is wanted.
import { buildRoot } from "../root-build.js";

buildRoot();
