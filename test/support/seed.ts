import { configureGlobal } from "fast-check";

// Every run tries the same inputs, so that a red run is the change's own doing. ANTREAN_SEED picks others.
configureGlobal({ seed: Number(process.env.ANTREAN_SEED ?? 1) });
