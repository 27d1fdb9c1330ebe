import { wordsOfEach } from "@counterfoil/core/audit";
import workerpool from "workerpool";

workerpool.worker({ wordsOfEach });
