// The least that can take a submission: node:http and pg, making the product's business writes.
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { openBusiness } from './business.js';

const business = await openBusiness(process.argv[2]);
const server = createServer(async (request, response) => {
  const input = await json(request);
  const client = await business.pool.connect();
  await client.query('begin');
  const id = await business.submit(input, client);
  await business.create([id], client);
  await client.query('commit');
  client.release();
  response.end(JSON.stringify({ id }));
});
server.listen(0, '127.0.0.1', () => process.send(`http://127.0.0.1:${server.address().port}`));
process.on('disconnect', () => process.exit());
