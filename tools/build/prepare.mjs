// npm runs this to build an install from a git URL. pnpm runs it too, from within that very build.
if (!process.env.npm_config_user_agent?.startsWith("pnpm")) await import("./setup.mjs");
