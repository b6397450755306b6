import { defineConfig, type Plugin } from 'vite';

const policy = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "worker-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** In the page, so that it holds on any static host. The development server needs inline styles and a socket. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: policy } },
  ],
};

export default defineConfig({
  base: './',
  plugins: [contentSecurityPolicy],
  resolve: { tsconfigPaths: true },
  worker: { format: 'es' },
  // The large chunks are the worker's, and load on demand.
  build: { chunkSizeWarningLimit: 4000, modulePreload: false },
});
