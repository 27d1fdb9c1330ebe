import { toSearchEntries } from "@counterfoil/core/audit";
import workerpool from "workerpool";

workerpool.worker({ toSearchEntries });
