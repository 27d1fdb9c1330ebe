// npm runs this to build an install from a git URL. That build runs pnpm, so skip under pnpm to avoid recursion.
if (!process.env.npm_config_user_agent?.startsWith("pnpm")) await import("./setup.mjs");
