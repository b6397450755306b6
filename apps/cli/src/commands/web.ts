import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import { codeOf } from '../errors.js';
import { print } from '../output/print.js';

const HOST = '127.0.0.1';

/** The browser keeps a story by origin, so the default port is fixed. */
export async function web({ port = 4173 }: { port?: number }): Promise<void> {
  const files = sirv(join(__dirname, 'web'), { etag: true, maxAge: 0 });
  const server = createServer(files).listen(port, HOST);
  await once(server, 'listening').catch((error: unknown) => {
    throw codeOf(error) === 'EADDRINUSE'
      ? new Error(`port ${port} is in use; choose another with --port`)
      : error;
  });
  await print(`infodist is at http://${HOST}:${(server.address() as AddressInfo).port}/ (Ctrl+C stops it)\n`);
}
