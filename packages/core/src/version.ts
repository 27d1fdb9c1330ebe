/** The latest release. The packages' manifests say the same. */
export const VERSION = "0.1.0";
