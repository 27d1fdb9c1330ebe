/** The latest release. Keep it equal to the version in each package.json. */
export const VERSION = "0.1.0";
