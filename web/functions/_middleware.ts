// public/_routes.json sends only /api/* and /auth/v1/* here; everything else is a static file.
export const onRequest: PagesFunction<{ WORKER: Fetcher }> = ({ request, env }) => env.WORKER.fetch(request);
