import { wordsOfEach } from "@counterfoil/core/history/words";
import workerpool from "workerpool";

workerpool.worker({ wordsOfEach });
